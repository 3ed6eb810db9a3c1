import { cos, radians, sin, tan } from '../../../engine/maths.ts';
import { unitsWithin } from '../../../rules/nearby.ts';
import { hullOf, UNIT_REACH } from '../../../rules/player/hull.ts';
import { type BattleWorld, typeOf } from '../../../rules/world.ts';
import { canStand, type Mobility } from '../../../space/footing.ts';
import { distanceToFootprint } from '../../../space/geometry.ts';

/**
 * Whether the player's ground vehicle is stopped from going `metres` along a heading, backwards if negative.
 * It is taken as two circles of its own width: one at its middle, and one at the end that leads.
 */
export function isBlocked(world: BattleWorld, vehicle: number, heading: number, metres: number): boolean {
  const { field, transform } = world;
  const { width, length } = typeOf(world, vehicle);
  const mobility = mobilityOf(world, vehicle);
  const stepX = sin(heading) * metres;
  const stepZ = cos(heading) * metres;
  const toEnd = (Math.sign(metres) * (length - width)) / 2;
  const endX = transform.x[vehicle] + sin(transform.heading[vehicle]) * toEnd;
  const endZ = transform.z[vehicle] + cos(transform.heading[vehicle]) * toEnd;
  if (!canStand(field, mobility, transform.x[vehicle] + stepX, transform.z[vehicle] + stepZ)) return true;
  // An end that has been swung into something must be able to get out of it.
  if (!canStand(field, mobility, endX + stepX, endZ + stepZ) && canStand(field, mobility, endX, endZ))
    return true;

  const { nearby } = world.scratch.player;
  const count = unitsWithin(world, endX, endZ, UNIT_REACH, nearby);
  for (let i = 0; i < count; i++) {
    if (nearby[i] === vehicle || !world.vehicle.has[nearby[i]]) continue;
    const hull = hullOf(world, nearby[i]);
    const gap = distanceToFootprint(hull, endX + stepX, endZ + stepZ);
    const isLevel = Math.abs(hull.bottom - transform.y[vehicle]) < length / 2;
    if (isLevel && gap < width / 2 && gap < distanceToFootprint(hull, endX, endZ)) return true;
  }
  return false;
}

/** The player takes wheels up steeper ground than a bot dares. */
function mobilityOf(world: BattleWorld, vehicle: number): Mobility {
  const { mobility, moves } = typeOf(world, vehicle);
  if (moves !== 'wheels') return mobility;
  const bolder = world.scratch.player.mobility;
  Object.assign(bolder, mobility);
  bolder.maxGradient = Math.max(mobility.maxGradient, tan(radians(world.content.crew.ground.wheeledSlope)));
  return bolder;
}
