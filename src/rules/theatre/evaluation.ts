import { NEUTRAL } from '../../components/unit.ts';
import { NOBODY } from '../../engine/entities.ts';
import { yieldUnder } from './cities.ts';
import { enemyOf, piecesOf, type Position, powerOf, siteOf, typeOf } from './position.ts';

/** What is weighed: the whole board, or the corner of it that a search can change. */
export interface Scope {
  readonly pieces: readonly number[];
  readonly cities: readonly number[];
}

/** Each is one side's figure less the other's, before it is weighted. */
export interface Standing {
  military: number;
  economy: number;
  control: number;
  tactics: number;
}

function tacticsOf(position: Position, id: number, pieces: readonly number[]): number {
  const { piece, hexes, city, board, ground } = position;
  const { standing, perTerrainBonus, perSupporter, perThreat } = position.content.generals.evaluation;
  const { flies, worth } = typeOf(position, id);
  const hex = piece.hex[id];
  const site = hexes.city[hex];
  let tactics = flies ? 0 : (ground[hex].attackBonus + ground[hex].defenceBonus) * perTerrainBonus;
  if (site !== NOBODY) tactics += city.isBase[site] ? standing.base : standing.city;
  for (const other of pieces) {
    if (other === id || piece.health[other] === 0) continue;
    const distance = board.grid.distance(hex, piece.hex[other]);
    const { move, range } = typeOf(position, other);
    if (piece.side[other] === piece.side[id]) tactics += distance === 1 ? perSupporter : 0;
    else if (distance <= move + range[1]) tactics -= worth * perThreat;
  }
  return tactics;
}

export function standingOf(
  position: Position,
  side: number,
  { pieces, cities }: Scope = { pieces: piecesOf(position), cities: position.cities },
): Standing {
  const { piece, city, treasury } = position;
  const { perIncome, perMoney, holding } = position.content.generals.evaluation;
  const economy = (treasury.money[side] - treasury.money[enemyOf(side)]) * perMoney;
  const standing = { military: 0, economy, control: 0, tactics: 0 };
  for (const id of pieces) {
    if (piece.health[id] === 0) continue;
    const sign = piece.side[id] === side ? 1 : -1;
    standing.military += sign * powerOf(position, id) * typeOf(position, id).worth;
    standing.economy += sign * yieldUnder(position, id) * perIncome;
    standing.tactics += sign * tacticsOf(position, id, pieces);
  }
  for (const id of cities) {
    if (city.owner[id] === NEUTRAL) continue;
    const sign = city.owner[id] === side ? 1 : -1;
    standing.economy += sign * siteOf(position, id).income * perIncome;
    standing.control += sign * (city.isBase[id] ? holding.base : holding.city);
  }
  return standing;
}

/** How far ahead a side is. It guides the search, and decides a war that reaches the turn limit. */
export function evaluate(position: Position, side: number, scope?: Scope): number {
  const { weights } = position.content.generals.evaluation;
  const { military, economy, control, tactics } = standingOf(position, side, scope);
  return (
    military * weights.military +
    economy * weights.economy +
    control * weights.control +
    tactics * weights.tactics
  );
}
