import { Button } from '../../../components/commands.ts';
import { MOST_STEPS } from '../../../components/scripted-player.ts';
import { cos, length2, sin, TWO_PI } from '../../../engine/maths.ts';
import { noiseOf } from '../../../engine/random.ts';
import { unitsWithin } from '../../../rules/nearby.ts';
import { paceOf } from '../../../rules/player/presence.ts';
import { type BattleWorld, distanceTo, typeOf } from '../../../rules/world.ts';
import { isWayClear } from '../../../space/footing.ts';

const ARRIVED_METRES = 0.7;
const SAME_WAY_METRES = 1.5;
const STUCK_TURNS = 12;
const SIDESTEP_METRES = 5;
const TRAFFIC_METRES = 45;
const TRAFFIC_SECONDS = 2;
const TRAFFIC_CLEARANCE = 1.5;

/** Has him walk toward a place until he next thinks. False once he is there. */
export function walkTo(world: BattleWorld, soldier: number, x: number, z: number): boolean {
  const { mind } = world;
  const { stepX, stepZ, stepNext, stepCount, stuckTurns } = mind;
  if (distanceTo(world, soldier, x, z) <= ARRIVED_METRES) return false;
  const isOnItsWay = stepNext[0] < stepCount[0];
  if (isOnItsWay && distanceTo(world, soldier, stepX[stepNext[0]], stepZ[stepNext[0]]) <= ARRIVED_METRES)
    stepNext[0]++;
  stuckTurns[0] = paceOf(world, soldier) === 'still' ? stuckTurns[0] + 1 : 0;
  if (stuckTurns[0] > STUCK_TURNS) {
    const bearing = noiseOf(world.tick, soldier) * TWO_PI;
    sidestep(world, soldier, sin(bearing), cos(bearing));
    mind.taps[0] |= Button.jump;
    stuckTurns[0] = 0;
  } else if (stepNext[0] >= stepCount[0] || length2(x - mind.wayX[0], z - mind.wayZ[0]) > SAME_WAY_METRES) {
    findWay(world, soldier, x, z);
  }
  mind.isWalking[0] = 1;
  return true;
}

/** Round what stands between him and the first turn of the whole trip. */
function findWay(world: BattleWorld, soldier: number, x: number, z: number): void {
  const { mind, field, scratch } = world;
  const mobility = world.content.soldierMobility;
  const fromX = world.transform.x[soldier];
  const fromZ = world.transform.z[soldier];
  mind.wayX[0] = x;
  mind.wayZ[0] = z;
  if (isWayClear(field, mobility, fromX, fromZ, x, z)) return stepTo(world, x, z);
  const trip = scratch.planner.plan(mobility, fromX, fromZ, x, z);
  const isAtFirstTurn = distanceTo(world, soldier, trip.x[0], trip.z[0]) <= SAME_WAY_METRES;
  const turn = isAtFirstTurn ? Math.min(1, trip.count - 1) : 0;
  const way = scratch.planner.detour(mobility, fromX, fromZ, trip.x[turn], trip.z[turn]);
  mind.stepNext[0] = 0;
  mind.stepCount[0] = Math.min(way.count, MOST_STEPS);
  for (let i = 0; i < mind.stepCount[0]; i++) {
    mind.stepX[i] = way.x[i];
    mind.stepZ[i] = way.z[i];
  }
}

function stepTo({ mind }: BattleWorld, x: number, z: number): void {
  mind.stepX[0] = x;
  mind.stepZ[0] = z;
  mind.stepNext[0] = 0;
  mind.stepCount[0] = 1;
}

function sidestep(world: BattleWorld, soldier: number, towardX: number, towardZ: number): void {
  const { x, z } = world.transform;
  stepTo(world, x[soldier] + towardX * SIDESTEP_METRES, z[soldier] + towardZ * SIDESTEP_METRES);
}

/** Gets him out of the path of an engine that he can hear bearing down on him. False if there is none. */
export function dodgeTraffic(world: BattleWorld, soldier: number): boolean {
  const { transform, motion } = world;
  const { nearby } = world.scratch.player;
  const count = unitsWithin(world, transform.x[soldier], transform.z[soldier], TRAFFIC_METRES, nearby);
  for (let i = 0; i < count; i++) {
    const unit = nearby[i];
    const speed = length2(motion.x[unit], motion.z[unit]);
    if (!world.vehicle.has[unit] || world.aircraft.has[unit] || speed < 1) continue;
    const { width, length } = typeOf(world, unit);
    const awayX = transform.x[soldier] - transform.x[unit];
    const awayZ = transform.z[soldier] - transform.z[unit];
    const ahead = (awayX * motion.x[unit] + awayZ * motion.z[unit]) / speed;
    const right = (awayX * motion.z[unit] - awayZ * motion.x[unit]) / speed;
    const isInItsPath = Math.abs(right) < width / 2 + TRAFFIC_CLEARANCE;
    if (!isInItsPath || ahead < -length / 2 || ahead > length + speed * TRAFFIC_SECONDS) continue;
    const outward = (right < 0 ? -1 : 1) / speed;
    sidestep(world, soldier, motion.z[unit] * outward, -motion.x[unit] * outward);
    world.mind.isWalking[0] = 1;
    return true;
  }
  return false;
}
