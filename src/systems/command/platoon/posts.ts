import { cos, headingOf, length2, lerp, sin, square, TWO_PI } from '../../../engine/maths.ts';
import { setVector } from '../../../engine/vector.ts';
import { isOccupied } from '../../../rules/nearby.ts';
import { objectiveOf } from '../../../rules/platoon.ts';
import { isViewClear } from '../../../rules/sight.ts';
import { type BattleWorld, distanceTo, isAlive, typeOf, whimOf } from '../../../rules/world.ts';
import type { Patch } from '../../../space/battlefield.ts';
import { canStand, isOnRoad, surfaceAt, waterDepthAt } from '../../../space/footing.ts';

/** A squad takes up this much ground, so no two claim slots nearer together. */
const SQUAD_SPACING_METRES = 9;
const FIRE_SUPPORT_TRIES = 48;
/** A vehicle looks at the point's near edge, at this height, since its walls hide the middle. */
const WATCHED_HEIGHT = 2.5;

function setPost({ post }: BattleWorld, unit: number, x: number, z: number, isInside: boolean): void {
  post.isChosen[unit] = 1;
  post.isInside[unit] = isInside ? 1 : 0;
  post.x[unit] = x;
  post.z[unit] = z;
  post.coverSlot[unit] = 0;
  post.attempts[unit]++;
}

function isClaimed(world: BattleWorld, slot: number): boolean {
  const holder = world.entities.resolve(world.coverClaims.holder[slot]);
  return isAlive(world, holder) && world.post.coverSlot[holder] === slot + 1;
}

function isCrowded(world: BattleWorld, point: number, slot: number): boolean {
  const { firstOfPoint, x, z } = world.field.cover;
  for (let other = firstOfPoint[point]; other < firstOfPoint[point + 1]; other++) {
    if (length2(x[other] - x[slot], z[other] - z[slot]) < SQUAD_SPACING_METRES && isClaimed(world, other))
      return true;
  }
  return false;
}

/** A free cover slot: inside the circle if there is one, and on the whole on the squad's own side of it. */
export function chooseCoverPost(world: BattleWorld, id: number, squad: number): void {
  const { firstOfPoint, x, z } = world.field.cover;
  const point = world.order.point[id];
  const objective = objectiveOf(world, id);
  const isSearching = world.post.isChosen[squad] === 1;
  let least = Infinity;
  let chosen = -1;
  for (let slot = firstOfPoint[point]; slot < firstOfPoint[point + 1]; slot++) {
    const whim = whimOf(world, squad * 256 + world.post.attempts[squad], slot) * objective.radius;
    const run = isSearching ? 0 : distanceTo(world, squad, x[slot], z[slot]) / 2;
    const cost = whim + run + (isInside(objective, x[slot], z[slot]) ? 0 : 4 * objective.radius);
    if (cost >= least || isClaimed(world, slot) || isCrowded(world, point, slot)) continue;
    least = cost;
    chosen = slot;
  }
  if (chosen < 0) return chooseOpenPost(world, id, squad);
  setPost(world, squad, x[chosen], z[chosen], isInside(objective, x[chosen], z[chosen]));
  world.post.coverSlot[squad] = chosen + 1;
  world.coverClaims.holder[chosen] = world.entities.refOf(squad);
}

/** With room to spare, so that stopping a little short still counts toward the capture. */
function isInside(circle: Patch, x: number, z: number): boolean {
  return length2(x - circle.x, z - circle.z) <= circle.radius - SQUAD_SPACING_METRES / 2;
}

export function chooseOpenPost(world: BattleWorld, id: number, unit: number): void {
  const objective = objectiveOf(world, id);
  const bearing = whimOf(world, unit, world.post.attempts[unit]) * TWO_PI;
  const { massing } = world.spread;
  // A host does not fit on one ring, and spills out over the ground around.
  const spill = (Math.sqrt(massing) - 1) * Math.sqrt(whimOf(world, world.post.attempts[unit], unit));
  const metres = objective.radius * world.content.platoon.assault.openRingShare * (1 + spill);
  setPost(world, unit, objective.x + sin(bearing) * metres, objective.z + cos(bearing) * metres, true);
}

function canPark(world: BattleWorld, vehicle: number, x: number, z: number): boolean {
  const { field } = world;
  const { mobility, length } = typeOf(world, vehicle);
  return (
    canStand(field, mobility, x, z) &&
    !isOnRoad(field, x, z) &&
    waterDepthAt(field, x, z) === 0 &&
    !isOccupied(world, x, z, length)
  );
}

/** Tries places ever farther from the preferred one, toward home, until one sees the point. */
export function chooseFireSupportPost(world: BattleWorld, id: number, vehicle: number): void {
  const { nearest, farthest, preferred } = world.content.platoon.assault.fireSupport;
  const objective = objectiveOf(world, id);
  const home = world.field.bases[world.platoon.side[id]];
  const homeward = headingOf(home.x - objective.x, home.z - objective.z);
  const reach = Math.max(nearest, Math.min(farthest, typeOf(world, vehicle).groundRange));
  let fallbackX = objective.x + sin(homeward) * preferred;
  let fallbackZ = objective.z + cos(homeward) * preferred;
  for (let tried = 0, parkable = 0; tried < FIRE_SUPPORT_TRIES; tried++) {
    const latitude = (tried + 6) / (FIRE_SUPPORT_TRIES + 6);
    const bearing = homeward + (whimOf(world, vehicle, tried) - 0.5) * latitude * (TWO_PI / 2);
    const metres = lerp(preferred, lerp(nearest, reach, square(whimOf(world, tried, vehicle))), latitude);
    const x = objective.x + sin(bearing) * metres;
    const z = objective.z + cos(bearing) * metres;
    if (!canPark(world, vehicle, x, z)) continue;
    if (seesPoint(world, vehicle, x, z, objective)) return setPost(world, vehicle, x, z, false);
    if (parkable++ > 0) continue;
    fallbackX = x;
    fallbackZ = z;
  }
  setPost(world, vehicle, fallbackX, fallbackZ, false);
}

function seesPoint(world: BattleWorld, vehicle: number, x: number, z: number, point: Patch): boolean {
  const { field, scratch } = world;
  const share = point.radius / length2(x - point.x, z - point.z);
  const edgeX = lerp(point.x, x, share);
  const edgeZ = lerp(point.z, z, share);
  const eye = setVector(scratch.eye, x, surfaceAt(field, x, z) + typeOf(world, vehicle).height, z);
  return isViewClear(
    world,
    eye,
    setVector(scratch.otherEye, edgeX, surfaceAt(field, edgeX, edgeZ) + WATCHED_HEIGHT, edgeZ),
  );
}

/** An unarmed vehicle stays behind, but out of the road. */
export function parkNearby(world: BattleWorld, vehicle: number): void {
  const { transform } = world;
  for (
    let tried = 0;
    tried < FIRE_SUPPORT_TRIES && isOnRoad(world.field, transform.x[vehicle], transform.z[vehicle]);
    tried++
  ) {
    const bearing = whimOf(world, vehicle, tried) * TWO_PI;
    const metres = typeOf(world, vehicle).length + tried;
    const x = transform.x[vehicle] + sin(bearing) * metres;
    const z = transform.z[vehicle] + cos(bearing) * metres;
    if (canPark(world, vehicle, x, z)) return setPost(world, vehicle, x, z, false);
  }
  setPost(world, vehicle, transform.x[vehicle], transform.z[vehicle], false);
}
