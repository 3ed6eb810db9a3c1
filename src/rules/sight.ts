import { square } from '../engine/maths.ts';
import { scramble } from '../engine/random.ts';
import { ticksIn } from '../engine/time.ts';
import { setVector, type Vector } from '../engine/vector.ts';
import { visibility } from '../space/sight.ts';
import { isCutBySmoke } from './smoke.ts';
import { type BattleWorld, typeOf } from './world.ts';

/** Where a unit looks from, and is seen at. */
export function eyeOf(world: BattleWorld, unit: number, out: Vector): Vector {
  const { transform } = world;
  const height = world.squad.has[unit] ? world.content.combat.sight.eyeHeight : typeOf(world, unit).height;
  return setVector(out, transform.x[unit], transform.y[unit] + height, transform.z[unit]);
}

export function isViewClear(world: BattleWorld, from: Vector, to: Vector): boolean {
  return (
    !isCutBySmoke(world, from, to) &&
    visibility(world.field, from, to) >= world.content.combat.sight.leastVisibility
  );
}

function hasMoved(world: BattleWorld, unit: number, placeIndex: number): boolean {
  const { transform, sightCache } = world;
  const movedSquared =
    square(transform.x[unit] - sightCache.places[placeIndex]) +
    square(transform.z[unit] - sightCache.places[placeIndex + 1]);
  return movedSquared >= square(world.content.combat.sight.movedMetres);
}

/** Line of sight between two units. Both of a pair share one answer, which is kept for a moment. */
export function canSee(world: BattleWorld, observer: number, other: number): boolean {
  const { sightCache, entities, transform, scratch } = world;
  const first = Math.min(observer, other);
  const second = Math.max(observer, other);
  const row = (scramble(Math.imul(first, 0x3ffff) + second) >>> 1) % sightCache.tick.length;
  const places = row * 4;
  const isKept =
    sightCache.first[row] === entities.refOf(first) &&
    sightCache.second[row] === entities.refOf(second) &&
    world.tick - sightCache.tick[row] < ticksIn(world.content.combat.sight.keepSeconds) &&
    !hasMoved(world, first, places) &&
    !hasMoved(world, second, places + 2);
  scratch.sightCounts.asked++;
  if (isKept) scratch.sightCounts.kept++;
  else {
    sightCache.first[row] = entities.refOf(first);
    sightCache.second[row] = entities.refOf(second);
    sightCache.tick[row] = world.tick;
    sightCache.places[places] = transform.x[first];
    sightCache.places[places + 1] = transform.z[first];
    sightCache.places[places + 2] = transform.x[second];
    sightCache.places[places + 3] = transform.z[second];
    const isClear = isViewClear(
      world,
      eyeOf(world, first, scratch.eye),
      eyeOf(world, second, scratch.otherEye),
    );
    sightCache.inSight[row] = isClear ? 1 : 0;
  }
  return sightCache.inSight[row] === 1;
}

/** Tells the other side where this entity is now. */
export function reveal(world: BattleWorld, id: number): void {
  const { intel, transform } = world;
  intel.knownUntil[id] = world.tick + ticksIn(world.content.commander.intel.memorySeconds);
  intel.x[id] = transform.x[id];
  intel.z[id] = transform.z[id];
}

export function isKnownToEnemy(world: BattleWorld, id: number): boolean {
  return world.intel.knownUntil[id] > world.tick;
}
