import { NOBODY } from '../../engine/entities.ts';
import { cos, headingOf, lerp, sin, square, TWO_PI } from '../../engine/maths.ts';
import { setVector, type Vector } from '../../engine/vector.ts';
import type { AbilityAction, AbilityType } from '../../schema/arena/abilities.ts';
import { castRay } from '../../space/collision.ts';
import { isOnFloor, PILLAR } from '../../space/platform.ts';
import { isInView, lineOfSight } from '../player/sighting.ts';
import { rangeBetween } from '../world.ts';
import { eyeOf, heightOf, partOf, radiusOf } from './fighters.ts';
import { seenTargetOf, targetOf } from './perception.ts';
import type { ArenaWorld } from './world.ts';

/** Of a target's height. */
const CHEST_SHARE = 0.72;
/** With nobody to aim at, an ability is aimed this far straight ahead. */
const AHEAD_METRES = 20;
/** A ray that ends this near to height 0 has met the floor, and not the top of a wall. */
const FLOOR_TOLERANCE = 0.01;

/** Where an ability used now would be aimed, or would take its user. False if there is no such place. */
export function findAim(world: ArenaWorld, id: number, { action }: AbilityType, out: Vector): boolean {
  const { blackboard, motion } = world;
  if (action.type === 'teleport') return findLanding(world, id, action, out);
  const seen = seenTargetOf(world, id);
  if (world.soldier.has[id]) aimAsPlayer(world, id, action, out);
  else if (targetOf(world, id) === NOBODY) aimAlong(world, id, world.transform.heading[id], out);
  else if (seen === NOBODY)
    setVector(
      out,
      blackboard.lastX[id],
      blackboard.lastY[id] + heightOf(world, id) / 2,
      blackboard.lastZ[id],
    );
  else {
    const seconds =
      action.type === 'projectile' ? (action.lead * rangeBetween(world, id, seen)) / action.speed : 0;
    partOf(world, seen, CHEST_SHARE, out);
    out.x += motion.x[seen] * seconds;
    out.z += motion.z[seen] * seconds;
  }
  return true;
}

/** He dashes the way that he is trying to move, or else backwards. Anything else goes where he looks. */
function aimAsPlayer(world: ArenaWorld, id: number, action: AbilityAction, out: Vector): void {
  const { moveRight, moveForward } = world.controls;
  if (action.type === 'dash') {
    const isStill = moveRight[id] === 0 && moveForward[id] === 0;
    const turn = isStill ? Math.PI : headingOf(moveRight[id], moveForward[id]);
    return aimAlong(world, id, world.transform.heading[id] + turn, out);
  }
  const { x, y, z } = lineOfSight(world, id, out);
  eyeOf(world, id, out);
  setVector(out, out.x + x * AHEAD_METRES, out.y + y * AHEAD_METRES, out.z + z * AHEAD_METRES);
}

function aimAlong(world: ArenaWorld, id: number, heading: number, out: Vector): void {
  partOf(world, id, CHEST_SHARE, out);
  out.x += sin(heading) * AHEAD_METRES;
  out.z += cos(heading) * AHEAD_METRES;
}

/** A random place in the ring around its target, with floor beneath it and the target in view. */
function findLanding(
  world: ArenaWorld,
  id: number,
  { ring, tries }: Extract<AbilityAction, { type: 'teleport' }>,
  out: Vector,
): boolean {
  const { transform, random } = world;
  const { eye, otherEye } = world.scratch;
  const target = targetOf(world, id);
  for (let attempt = 0; attempt < tries && target !== NOBODY; attempt++) {
    const heading = random.bots.between(0, TWO_PI);
    const distance = Math.sqrt(lerp(square(ring[0]), square(ring[1]), random.bots.next()));
    // Rounded as it will be stored, so that the place checked is the place landed on.
    const x = Math.fround(transform.x[target] + sin(heading) * distance);
    const z = Math.fround(transform.z[target] + cos(heading) * distance);
    if (!hasFloorBeneath(world, x, z) || !isOnFloor(world.arena.platform, x, z, radiusOf(world, id)))
      continue;
    setVector(out, x, 0, z);
    if (isInView(world, setVector(eye, x, heightOf(world, id), z), eyeOf(world, target, otherEye)))
      return true;
  }
  return false;
}

function hasFloorBeneath(world: ArenaWorld, x: number, z: number): boolean {
  const { eye: above, otherEye: below, player } = world.scratch;
  setVector(above, x, PILLAR.height + 1, z);
  setVector(below, x, -1, z);
  return castRay(world.field, above, below, player.rayHit) && Math.abs(player.rayHit.y) < FLOOR_TOLERANCE;
}
