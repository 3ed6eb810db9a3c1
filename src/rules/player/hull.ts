import { atan2, cos, length3, sin } from '../../engine/maths.ts';
import { setVector, type Vector } from '../../engine/vector.ts';
import { surfaceAt } from '../../space/footing.ts';
import { across, along, distanceToStep, xOn, zOn } from '../../space/geometry.ts';
import { type Box, boxEntry } from '../../space/solid.ts';
import { type BattleWorld, typeOf } from '../world.ts';

/** How far from where the neighbour grid has a unit any of it can be: a hull's end, or a man sent to cover. */
export const UNIT_REACH = 16;

/** A vehicle or its wreck, as an upright box. It is good until the next call. */
export function hullOf(world: BattleWorld, vehicle: number): Box {
  const { transform } = world;
  const { hull } = world.scratch.player;
  const { width, length, height } = typeOf(world, vehicle);
  hull.x = transform.x[vehicle];
  hull.z = transform.z[vehicle];
  hull.sine = sin(transform.heading[vehicle]);
  hull.cosine = cos(transform.heading[vehicle]);
  hull.halfWidth = width / 2;
  hull.halfLength = length / 2;
  hull.bottom = transform.y[vehicle];
  hull.top = hull.bottom + height;
  return hull;
}

/** The share of a line at which it meets a vehicle, tilted as it is drawn; or Infinity. */
export function hullEntry(world: BattleWorld, vehicle: number, from: Vector, to: Vector): number {
  const { localFrom, localTo } = world.scratch.player;
  const hull = hullOf(world, vehicle);
  const gap = distanceToStep(hull.x - from.x, hull.z - from.z, to.x - from.x, to.z - from.z);
  if (gap > length3(hull.halfWidth, hull.top - hull.bottom, hull.halfLength)) return Infinity;
  const flies = world.aircraft.has[vehicle] === 1;
  const pitch = flies ? world.transform.pitch[vehicle] : slopeUnder(world, hull, 0, hull.halfLength);
  const roll = flies ? -world.transform.roll[vehicle] : slopeUnder(world, hull, hull.halfWidth, 0);
  level(hull, pitch, roll, from, localFrom);
  level(hull, pitch, roll, to, localTo);
  return boxEntry(hull, localFrom, localTo);
}

/** The angle at which the ground rises toward a place on the hull, from the place opposite. */
function slopeUnder({ field }: BattleWorld, hull: Box, right: number, ahead: number): number {
  const high = surfaceAt(field, xOn(hull, right, ahead), zOn(hull, right, ahead));
  const low = surfaceAt(field, xOn(hull, -right, -ahead), zOn(hull, -right, -ahead));
  return atan2(high - low, 2 * (right + ahead));
}

/** Where a place would be if the vehicle were set level, and the place turned with it. */
function level(hull: Box, pitch: number, roll: number, place: Vector, out: Vector): void {
  const tiltedRight = across(hull, place.x, place.z);
  const tiltedAhead = along(hull, place.x, place.z);
  const rolledUp = (place.y - hull.bottom) * cos(pitch) - tiltedAhead * sin(pitch);
  const ahead = tiltedAhead * cos(pitch) + (place.y - hull.bottom) * sin(pitch);
  const right = tiltedRight * cos(roll) + rolledUp * sin(roll);
  const up = rolledUp * cos(roll) - tiltedRight * sin(roll);
  setVector(out, xOn(hull, right, ahead), hull.bottom + up, zOn(hull, right, ahead));
}
