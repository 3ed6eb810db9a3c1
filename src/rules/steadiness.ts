import { isUnderFire } from './damage.ts';
import { type BattleWorld, isMoving } from './world.ts';

/** The share of its accuracy that a unit keeps: a squad loses some when suppressed, a ground vehicle when moving. */
export function steadinessOf(world: BattleWorld, shooter: number): number {
  const { suppression, onTheMove } = world.content.combat;
  if (world.squad.has[shooter]) return isUnderFire(world, shooter) ? suppression.accuracy : 1;
  return isMoving(world, shooter) && !world.aircraft.has[shooter] ? onTheMove.vehicleAccuracy : 1;
}
