import { NEUTRAL } from '../../../components/unit.ts';
import { canCapture } from '../../../rules/theatre/cities.ts';
import {
  citiesOf,
  enemyOf,
  piecesNear,
  piecesOf,
  type Position,
  powerOf,
} from '../../../rules/theatre/position.ts';
import type { WarStance } from '../../../schema/generals.ts';

const GRAVEST_THREAT = 100;

export interface Appraisal {
  readonly stance: WarStance;
  /** From 0 to 100. */
  readonly baseThreat: number;
  readonly caseForExpanding: number;
  readonly caseForAttacking: number;
}

/** From 0 to 100, which is an enemy on it who can take it. */
export function threatTo(position: Position, hex: number, side: number): number {
  const { threatRadius, threatPerPower } = position.content.generals.stances;
  let threat = 0;
  for (const id of piecesNear(position, hex, threatRadius, enemyOf(side))) {
    const distance = position.board.grid.distance(hex, position.piece.hex[id]);
    if (distance === 0 && canCapture(position, id, hex)) return GRAVEST_THREAT;
    threat += (powerOf(position, id) * threatPerPower * (threatRadius + 1 - distance)) / threatRadius;
  }
  return Math.min(threat, GRAVEST_THREAT);
}

export function basesOf(position: Position, side: number): number[] {
  const { city } = position;
  return citiesOf(position, side)
    .filter((id) => city.isBase[id])
    .map((id) => city.hex[id]);
}

export function appraise(position: Position, side: number): Appraisal {
  const { defendAbove, safeCity, safeBeyond, attack, pressFromRatio } = position.content.generals.stances;
  const strengthOf = (army: number): number =>
    piecesOf(position, army).reduce((sum, id) => sum + powerOf(position, id), 0);
  const isSafe = (id: number): boolean =>
    piecesNear(position, position.city.hex[id], safeBeyond, enemyOf(side)).length === 0;

  const ratio = strengthOf(side) / Math.max(1, strengthOf(enemyOf(side)));
  const baseThreat = Math.max(0, ...basesOf(position, side).map((hex) => threatTo(position, hex, side)));
  const caseForExpanding = citiesOf(position, NEUTRAL).filter(isSafe).length * safeCity;
  const caseForAttacking = ratio * attack;
  let stance: WarStance = ratio >= pressFromRatio ? 'press' : 'attack';
  if (caseForExpanding > caseForAttacking) stance = 'expand';
  if (baseThreat > defendAbove) stance = 'defend';
  return { stance, baseThreat, caseForExpanding, caseForAttacking };
}
