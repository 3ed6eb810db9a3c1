import { MemberState } from '../../components/squad.ts';
import { NOBODY } from '../../engine/entities.ts';
import { cos, length3, radians, sin, tan } from '../../engine/maths.ts';
import { ticksIn } from '../../engine/time.ts';
import { setVector, type Vector } from '../../engine/vector.ts';
import { SLOTS_PER_SQUAD } from '../../schema/units.ts';
import { castRay } from '../../space/collision.ts';
import { unitsWithin } from '../nearby.ts';
import { isViewClear, reveal } from '../sight.ts';
import { type BattleWorld, isFielded, typeOf } from '../world.ts';
import { memberEye } from './exposure.ts';
import { UNIT_REACH } from './hull.ts';
import { soldierEye } from './presence.ts';

export const ANY_CLASS = -1;

export function directionOf(heading: number, pitch: number, out: Vector): Vector {
  return setVector(out, sin(heading) * cos(pitch), sin(pitch), cos(heading) * cos(pitch));
}

/** The way that he looks, of length 1. */
export function lineOfSight({ transform }: BattleWorld, soldier: number, out: Vector): Vector {
  return directionOf(transform.heading[soldier], transform.pitch[soldier], out);
}

/** Neither the ground, an obstacle, a wood nor smoke is in the way. */
export function isInView(world: BattleWorld, eye: Vector, place: Vector): boolean {
  return isViewClear(world, eye, place) && !castRay(world.field, eye, place, world.scratch.player.rayHit);
}

/** The part of a unit that shows first: a man's head, or a vehicle's upper hull. False if there is no such man. */
export function landmarkOf(world: BattleWorld, unit: number, slot: number, out: Vector): boolean {
  const { transform } = world;
  if (world.squad.has[unit]) {
    if (world.slots.state[unit * SLOTS_PER_SQUAD + slot] !== MemberState.alive) return false;
    memberEye(world, unit, slot, out);
    return true;
  }
  setVector(out, transform.x[unit], transform.y[unit] + typeOf(world, unit).height * 0.7, transform.z[unit]);
  return slot === 0;
}

/** The tangent of the angle from a line to the edge of a ball; Infinity if the ball is behind. */
function offLine(eye: Vector, direction: Vector, centre: Vector, radius: number): number {
  const x = centre.x - eye.x;
  const y = centre.y - eye.y;
  const z = centre.z - eye.z;
  const ahead = x * direction.x + y * direction.y + z * direction.z;
  const aside = length3(x - direction.x * ahead, y - direction.y * ahead, z - direction.z * ahead);
  return ahead > 0 ? (aside - radius) / ahead : Infinity;
}

/** Of a side's enemies that are in view within `cone` radians of a line, the nearest to it; or nobody. */
export function enemyInCone(
  world: BattleWorld,
  side: number,
  eye: Vector,
  direction: Vector,
  range: number,
  cone: number,
  targetClass: number,
): number {
  const { sighted, landmark } = world.scratch.player;
  const count = unitsWithin(world, eye.x, eye.z, range, sighted);
  let best = NOBODY;
  let least = tan(cone);
  for (let i = 0; i < count; i++) {
    const unit = sighted[i];
    const type = typeOf(world, unit);
    if (!isFielded(world, unit) || world.unit.side[unit] === side) continue;
    if (targetClass !== ANY_CLASS && type.targetClass !== targetClass) continue;
    setVector(landmark, world.transform.x[unit], world.transform.y[unit], world.transform.z[unit]);
    if (offLine(eye, direction, landmark, UNIT_REACH) > least) continue;
    const radius = type.men > 0 ? world.content.soldier.members.standingHeight / 2 : type.length / 2;
    for (let slot = 0; slot < SLOTS_PER_SQUAD; slot++) {
      const off = landmarkOf(world, unit, slot, landmark)
        ? offLine(eye, direction, landmark, radius)
        : Infinity;
      if (off >= least || !isInView(world, eye, landmark)) continue;
      least = off;
      best = unit;
    }
  }
  return best;
}

/** The same, from the soldier's eye along his line of sight. It changes nothing. */
export function enemyInSights(
  world: BattleWorld,
  soldier: number,
  range: number,
  cone: number,
  targetClass = ANY_CLASS,
): number {
  const { from, direction } = world.scratch.player;
  soldierEye(world, soldier, from);
  lineOfSight(world, soldier, direction);
  return enemyInCone(world, world.soldier.side[soldier], from, direction, range, cone, targetClass);
}

export function isSpotted(world: BattleWorld, unit: number): boolean {
  return world.intel.spottedUntil[unit] > world.tick;
}

/** Marks an enemy for the player, and tells his commander. Only a fresh mark is announced. */
export function spot(world: BattleWorld, soldier: number, unit: number): void {
  if (!isSpotted(world, unit)) world.events.emit('spotted', soldier, unit);
  world.intel.spottedUntil[unit] = world.tick + ticksIn(world.content.soldier.spotting.seconds);
  reveal(world, unit);
}

export function spotByEye(world: BattleWorld, soldier: number): void {
  const { range, cone } = world.content.soldier.spotting;
  const enemy = enemyInSights(world, soldier, range, radians(cone));
  if (enemy) spot(world, soldier, enemy);
}
