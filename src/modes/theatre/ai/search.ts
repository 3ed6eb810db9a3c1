import { NOBODY } from '../../../engine/entities.ts';
import { defenceBonusAt } from '../../../rules/theatre/combat.ts';
import { evaluate, type Scope } from '../../../rules/theatre/evaluation.ts';
import { place, type Reach } from '../../../rules/theatre/movement.ts';
import { enemyOf, piecesNear, type Position, typeOf } from '../../../rules/theatre/position.ts';
import { type Action, actionsOf, perform } from './actions.ts';

export interface SearchLimits {
  readonly plies: number;
  readonly actions: number;
  readonly nodes: number;
}

const byScore = (a: Action, b: Action): number => b.score - a.score;

/** A piece's best actions. Of its plain moves only a sample is kept: the best, and none next to a better one. */
export function shortlist({ board }: Position, actions: Action[], most: number): Action[] {
  const kept: Action[] = [];
  const isPlain = ({ target, captures }: Action): boolean => target === NOBODY && !captures;
  for (const action of actions.sort(byScore)) {
    const isLike = (other: Action): boolean =>
      isPlain(other) && board.grid.distance(other.to, action.to) <= 1;
    if (isPlain(action) && kept.some(isLike)) continue;
    if (kept.push(action) === most) break;
  }
  return kept;
}

/**
 * Minimax over the fight around one piece. A ply is one action, by any of the nearest few pieces of a side,
 * so the cost of a search does not grow with the board.
 */
export class Search {
  nodes = 0;
  private readonly side: number;
  private readonly actors: number[][] = [];
  private readonly targets: number[][] = [];
  private readonly scope: Scope;

  /** `choices` are those of one piece, best first. Without `prunes` this is plain minimax. */
  constructor(
    private readonly position: Position,
    private readonly reach: Reach,
    private readonly choices: readonly Action[],
    private readonly limits: SearchLimits,
    private readonly prunes = true,
  ) {
    const { piece, board, hexes, content } = position;
    const { actorsASide, radius } = content.generals.search;
    const { piece: leader, to: centre } = choices[0];
    const away = (id: number): number =>
      id === leader
        ? -Infinity
        : board.grid.distance(centre, piece.hex[id]) -
          typeOf(position, id).move -
          typeOf(position, id).range[1];
    this.side = piece.side[leader];
    for (const side of [this.side, enemyOf(this.side)]) {
      const near = new Set([
        ...piecesNear(position, centre, radius, side),
        ...(side === this.side ? [leader] : []),
      ]);
      this.actors[side] = [...near].sort((a, b) => away(a) - away(b)).slice(0, actorsASide);
    }
    const struck = choices.map(({ target }) => target).filter((target) => target !== NOBODY);
    this.targets[this.side] = [...new Set([...this.actors[enemyOf(this.side)], ...struck])];
    this.targets[enemyOf(this.side)] = this.actors[this.side];
    const cities: number[] = [];
    board.grid.around(centre, radius, (hex) => hexes.city[hex] !== NOBODY && cities.push(hexes.city[hex]));
    this.scope = { pieces: this.targets.flat(), cities };
  }

  /** Once the budget is spent, the choices that are left go unsearched. */
  best(): { action: Action; value: number } {
    const { scoreWeight } = this.position.content.generals.search;
    let best = { action: this.choices[0], value: -Infinity };
    for (const action of this.choices) {
      if (this.nodes >= this.limits.nodes) break;
      // The score knows of the piece's task, which lies beyond the search's horizon.
      const bias = action.score * scoreWeight;
      const value = bias + this.after(action, this.limits.plies - 1, best.value - bias, Infinity);
      if (value > best.value + 1e-9) best = { action, value };
    }
    return best;
  }

  /** The value of the position after an action, which is then taken back. */
  private after(action: Action, plies: number, alpha: number, beta: number): number {
    const { position } = this;
    const { piece, hexes, city } = position;
    const { piece: id, target, to } = action;
    const from = piece.hex[id];
    const health = piece.health[id];
    const points = piece.capturePoints[id];
    const theirHealth = piece.health[target];
    const owner = city.owner[hexes.city[to]];

    perform(position, action);
    const value = this.valueOf(enemyOf(piece.side[id]), plies, alpha, beta);

    place(position, id, from);
    piece.health[id] = health;
    piece.capturePoints[id] = points;
    piece.health[target] = theirHealth;
    city.owner[hexes.city[to]] = owner;
    if (target !== NOBODY) hexes.piece[piece.hex[target]] = target;
    return value;
  }

  private valueOf(mover: number, plies: number, alpha: number, beta: number): number {
    this.nodes++;
    const actions = plies === 0 ? [] : this.actionsFor(mover);
    if (actions.length === 0) return evaluate(this.position, this.side, this.scope);
    const isOurs = mover === this.side;
    let best = isOurs ? -Infinity : Infinity;
    for (const action of actions) {
      const value = this.after(action, plies - 1, alpha, beta);
      best = isOurs ? Math.max(best, value) : Math.min(best, value);
      if (isOurs) alpha = Math.max(alpha, best);
      else beta = Math.min(beta, best);
      if (this.prunes && alpha >= beta) break;
    }
    return best;
  }

  /** Sorted, since pruning saves most when the best comes first. */
  private actionsFor(mover: number): Action[] {
    const { position, reach } = this;
    const { perTerrainBonus } = position.content.generals.scores;
    const cover = (id: number, hex: number): number =>
      defenceBonusAt(position, typeOf(position, id), hex) * perTerrainBonus;
    return this.actors[mover]
      .filter((id) => position.piece.health[id] > 0)
      .flatMap((id) =>
        shortlist(position, actionsOf(position, reach, id, this.targets[mover], cover), this.limits.actions),
      )
      .sort(byScore);
  }
}
