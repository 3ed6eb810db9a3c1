import type { WarOrder } from '../../../components/theatre-commands.ts';
import { NOBODY } from '../../../engine/entities.ts';
import type { Random } from '../../../engine/random.ts';
import { canAfford, pay } from '../../../rules/theatre/cities.ts';
import { defenceBonusAt } from '../../../rules/theatre/combat.ts';
import { Reach } from '../../../rules/theatre/movement.ts';
import {
  citiesOf,
  copyOf,
  enemyOf,
  piecesNear,
  piecesOf,
  type Position,
  typeOf,
} from '../../../rules/theatre/position.ts';
import type { PieceRole, PieceType } from '../../../schema/theatre.ts';
import { type Action, actionsOf, bestOf, ordersFor, perform, type PlaceScore } from './actions.ts';

/** Too small to change a judgement: it only keeps ties from always falling the same way. */
const TIE_BREAK = 0.01;

/** A turn being worked out on a copy of the board. */
export class Draft {
  readonly position: Position;
  readonly reach: Reach;
  readonly orders: WarOrder[] = [];
  /** What was done and how it scored, for the spectator. */
  readonly choices: { unit: string; kind: 'move' | 'attack' | 'capture'; score: number }[] = [];
  /** Our units by role, with those just recruited. */
  readonly army: Record<PieceRole, number> = { capture: 0, defend: 0, attack: 0, strike: 0 };

  constructor(
    board: Position,
    readonly side: number,
    readonly random: Random,
    private readonly misjudgement = 0,
  ) {
    this.position = copyOf(board);
    this.reach = new Reach(this.position);
    for (const id of piecesOf(board, side)) this.army[typeOf(board, id).role]++;
  }

  /** How far a piece would have to go. */
  distance(id: number, from: number, goal: number): number {
    const { board } = this.position;
    return typeOf(this.position, id).flies ? board.grid.distance(from, goal) : board.marchesTo(goal)[from];
  }

  /** The nearest of some hexes as the crow flies, or the piece's own if there are none. */
  nearest(id: number, goals: readonly number[]): number {
    const { board, piece } = this.position;
    const away = (goal: number): number => board.grid.distance(piece.hex[id], goal);
    return goals.reduce((best, goal) => (away(goal) < away(best) ? goal : best), goals[0] ?? piece.hex[id]);
  }

  /** Nearer the goal and better covered is better. A piece keeps off cities that others need. */
  scorePlace(id: number, hex: number, goal: number): number {
    const { position } = this;
    const { piece, hexes, city } = position;
    const { perStep, perTerrainBonus, blocking } = position.content.generals.scores;
    const type = typeOf(position, id);
    const site = hexes.city[hex];
    let score = (this.distance(id, piece.hex[id], goal) - this.distance(id, hex, goal)) * perStep;
    score += defenceBonusAt(position, type, hex) * perTerrainBonus;
    if (site === NOBODY) return score;
    const isInTheWay = city.owner[site] === this.side ? hex !== goal : type.role !== 'capture';
    return isInTheWay ? score - blocking : score;
  }

  /** Scored as well as this general can. */
  actionsOf(id: number, scorePlace: PlaceScore): Action[] {
    const { position, random } = this;
    const { move, range } = typeOf(position, id);
    const targets = piecesNear(position, position.piece.hex[id], move + range[1], enemyOf(this.side));
    const actions = actionsOf(position, this.reach, id, targets, scorePlace);
    for (const action of actions) action.score += random.next() * (this.misjudgement + TIE_BREAK);
    return actions;
  }

  /** Each piece acts once, those with the best prospects first. It chooses when its moment comes. */
  moveArmy(scorePlace: PlaceScore, choose: (actions: Action[]) => Action): void {
    const { position } = this;
    const prospects = piecesOf(position, this.side)
      .filter((id) => !position.piece.hasMoved[id] && !position.piece.hasActed[id])
      .map((id) => bestOf(this.actionsOf(id, scorePlace)))
      .sort((a, b) => b.score - a.score);
    for (const { piece } of prospects) {
      const action = choose(this.actionsOf(piece, scorePlace));
      const orders = ordersFor(position, action);
      const kind = action.captures ? 'capture' : action.target === NOBODY ? 'move' : 'attack';
      if (orders.length > 0)
        this.choices.push({ unit: typeOf(position, piece).id, kind, score: action.score });
      this.orders.push(...orders);
      perform(position, action);
    }
  }

  /** The hexes of our empty cities, nearest the enemy first. */
  recruitingHexes(): number[] {
    const { position, side } = this;
    const { city, hexes, piece, board } = position;
    const enemies = piecesOf(position, enemyOf(side)).map((id) => piece.hex[id]);
    return citiesOf(position, side)
      .map((id) => city.hex[id])
      .filter((hex) => hexes.piece[hex] === NOBODY)
      .map((hex) => ({ hex, away: Math.min(...enemies.map((enemy) => board.grid.distance(hex, enemy))) }))
      .sort((a, b) => a.away - b.away)
      .map(({ hex }) => hex);
  }

  /** The dearest first. */
  affordable(role?: PieceRole): PieceType[] {
    return this.position.content.pieceTypes
      .filter((type) => (role ?? type.role) === type.role && canAfford(this.position, this.side, type))
      .sort((a, b) => b.cost - a.cost);
  }

  recruit(hex: number, type: PieceType | undefined): void {
    if (!type) return;
    pay(this.position, this.side, type);
    this.army[type.role]++;
    this.orders.push({ kind: 'recruit', from: hex, to: type.index });
  }
}
