import { SIDES } from '../schema/fields.ts';
import { type BattleWorld, isMoving, isUnderFire } from './world.ts';

/** The share of its accuracy that a unit keeps: a squad loses some when suppressed, a ground vehicle when moving. */
export function steadinessOf(world: BattleWorld, shooter: number): number {
  const { suppression, onTheMove, sideAccuracy } = world.content.combat;
  const skill = sideAccuracy[SIDES[world.unit.side[shooter]]];
  if (world.squad.has[shooter]) return isUnderFire(world, shooter) ? skill * suppression.accuracy : skill;
  return isMoving(world, shooter) && !world.aircraft.has[shooter] ? skill * onTheMove.vehicleAccuracy : skill;
}
