import { NOBODY } from '../../../engine/entities.ts';
import { cos, HALF_PI, headingOf, PI, radians, sin } from '../../../engine/maths.ts';
import { setPlace } from '../../../engine/vector.ts';
import { isInLineOfSight } from '../../../rules/arena/fighters.ts';
import type { ArenaWorld, Style } from '../../../rules/arena/world.ts';
import { distanceBetween, distanceTo } from '../../../rules/world.ts';
import { isFloorBetween } from '../../../space/platform.ts';
import { Answer } from './answers.ts';

const STAND_STILL = NaN;
const SWERVES = [0, 35, -35, 70, -70, 105, -105, 140, -140, 180].map(radians);
const LOOK_AHEAD_METRES = 2;
/** Between waves he waits so near to the middle. */
const MIDDLE_METRES = 6;
/** Shares of the distance that he likes, beyond which he backs off or closes in. */
const TOO_NEAR = 0.55;
const TOO_FAR = 1.6;

/** The heading to walk on, or NaN to stand. */
export function chooseWay(
  world: ArenaWorld,
  id: number,
  target: number,
  answer: number,
  style: Style,
): number {
  const { transform } = world;
  if (target === NOBODY)
    return distanceTo(world, id, 0, 0) < MIDDLE_METRES ? STAND_STILL : routeTo(world, id, 0, 0);
  const toward = headingOf(transform.x[target] - transform.x[id], transform.z[target] - transform.z[id]);
  const metres = distanceBetween(world, id, target);
  if (answer & (Answer.sidestep | Answer.dodge)) return circle(world, id, toward, HALF_PI);
  if (metres > style.distance * TOO_FAR || !isInLineOfSight(world, id, target))
    return routeTo(world, id, transform.x[target], transform.z[target]);
  if (metres < style.distance * TOO_NEAR) return circle(world, id, toward, PI * 0.85);
  return style.keepsMoving ? circle(world, id, toward, HALF_PI) : STAND_STILL;
}

function routeTo(world: ArenaWorld, id: number, x: number, z: number): number {
  const { here, there, place, routes } = world.workshop;
  setPlace(here, world.transform.x[id], world.transform.z[id]);
  routes.waypoint(here, setPlace(there, x, z), world.content.soldier.radius, place);
  return clearWayNear(world, id, headingOf(place.x - here.x, place.z - here.z));
}

/** At an angle to his target, on the side that he has been going to until that is barred. */
function circle(world: ArenaWorld, id: number, toward: number, angle: number): number {
  const { circling } = world.duellist;
  circling[0] ||= 1;
  const isBarred = !isClear(world, id, toward + circling[0] * angle);
  if (isBarred && isClear(world, id, toward - circling[0] * angle)) circling[0] = -circling[0];
  return clearWayNear(world, id, toward + circling[0] * angle);
}

function clearWayNear(world: ArenaWorld, id: number, heading: number): number {
  for (let i = 0; i < SWERVES.length; i++)
    if (isClear(world, id, heading + SWERVES[i])) return heading + SWERVES[i];
  return headingOf(-world.transform.x[id], -world.transform.z[id]);
}

function isClear(world: ArenaWorld, id: number, heading: number): boolean {
  const { here, there } = world.workshop;
  setPlace(here, world.transform.x[id], world.transform.z[id]);
  setPlace(there, here.x + sin(heading) * LOOK_AHEAD_METRES, here.z + cos(heading) * LOOK_AHEAD_METRES);
  return isFloorBetween(world.arena.platform, here, there, world.content.soldier.radius);
}
