import { MOST_THREATS } from '../../../components/scripted-player.ts';
import { Stance } from '../../../components/squad.ts';
import { cos, length2, sin, TWO_PI } from '../../../engine/maths.ts';
import { ticksIn } from '../../../engine/time.ts';
import { setVector } from '../../../engine/vector.ts';
import { isInView } from '../../../rules/player/sighting.ts';
import { type BattleWorld, distanceTo } from '../../../rules/world.ts';
import { STANCES } from '../../../schema/fields.ts';
import { canStand, isOnRoad, isWayClear, surfaceAt } from '../../../space/footing.ts';
import { isFeared, nearestThreat, NO_THREAT, threatEye } from './threats.ts';

const BEARINGS = 12;
const SECONDS_BETWEEN_SEARCHES = 1;
/** A squad's other men stand about the one that he saw, and look over what only just hides him from that one. */
const SPARE_HEIGHT = 0.1;

/** What counts against a place, each as so many metres more to run. */
const Drawback = { eachThreat: 40, lyingDown: 4, noShot: 8, onRoad: 10, wayRound: 8 } as const;
/** For each metre that it lies further from his goal. */
const BACKWARD_DRAWBACK = 0.4;

function showsTo(world: BattleWorld, row: number, x: number, z: number, stance: number): boolean {
  const { from, to } = world.scratch.player;
  const { eyeHeight } = world.content.soldier.stances[STANCES[stance]];
  setVector(from, x, surfaceAt(world.field, x, z) + eyeHeight + SPARE_HEIGHT, z);
  return isInView(world, from, threatEye(world, row, to));
}

/** How many of the enemies that he fears would see him there. */
function threatsOn(world: BattleWorld, x: number, z: number, stance: number): number {
  let count = 0;
  for (let row = 0; row < MOST_THREATS; row++)
    if (isFeared(world, row) && showsTo(world, row, x, z, stance)) count++;
  return count;
}

/** Keeps the cover that he has while it serves, or else picks the best nearby. There may be none. */
export function seekCover(world: BattleWorld, soldier: number): void {
  const { mind, transform, tick } = world;
  const nearest = nearestThreat(world, soldier);
  if (tick < mind.coverUntil[0] || nearest === NO_THREAT) return;
  mind.coverUntil[0] = tick + ticksIn(SECONDS_BETWEEN_SEARCHES);
  if (mind.hasCover[0] && threatsOn(world, mind.coverX[0], mind.coverZ[0], mind.coverStance[0]) === 0) return;
  mind.hasCover[0] = 0;
  const x = transform.x[soldier];
  const z = transform.z[soldier];
  // A place that hides him from no more of them than lying down here does is not cover.
  const bar = Math.max(1, threatsOn(world, x, z, Stance.prone)) * Drawback.eachThreat;
  let least = consider(world, soldier, nearest, x, z, bar);
  const { distances } = world.content.players.cover;
  for (let ring = 0; ring < distances.length; ring++) {
    for (let i = 0; i < BEARINGS; i++) {
      const bearing = ((i + ring / 2) / BEARINGS) * TWO_PI;
      const metres = distances[ring];
      least = consider(world, soldier, nearest, x + sin(bearing) * metres, z + cos(bearing) * metres, least);
    }
  }
}

/** Takes a place for his cover if less than `least` counts against it. Gives the lesser of the two. */
function consider(
  world: BattleWorld,
  soldier: number,
  nearest: number,
  x: number,
  z: number,
  least: number,
): number {
  const { mind, field, transform, content } = world;
  const backward =
    length2(mind.goalX[0] - x, mind.goalZ[0] - z) - distanceTo(world, soldier, mind.goalX[0], mind.goalZ[0]);
  let drawback = distanceTo(world, soldier, x, z) + backward * BACKWARD_DRAWBACK;
  if (drawback >= least || !canStand(field, content.soldierMobility, x, z)) return least;
  const lying = threatsOn(world, x, z, Stance.prone);
  drawback += lying * Drawback.eachThreat;
  if (drawback >= least) return least;
  const stance = threatsOn(world, x, z, Stance.crouched) > lying ? Stance.prone : Stance.crouched;
  if (stance === Stance.prone) drawback += Drawback.lyingDown;
  if (!showsTo(world, nearest, x, z, Stance.standing)) drawback += Drawback.noShot;
  if (isOnRoad(field, x, z)) drawback += Drawback.onRoad;
  if (!isWayClear(field, content.soldierMobility, transform.x[soldier], transform.z[soldier], x, z))
    drawback += Drawback.wayRound;
  if (drawback >= least) return least;
  mind.hasCover[0] = 1;
  mind.coverX[0] = x;
  mind.coverZ[0] = z;
  mind.coverStance[0] = stance;
  return drawback;
}
