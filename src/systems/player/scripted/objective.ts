import { NEUTRAL } from '../../../components/unit.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { length2 } from '../../../engine/maths.ts';
import { bySide, isSafeFor, NO_POINT } from '../../../rules/points.ts';
import { isKnownToEnemy } from '../../../rules/sight.ts';
import { type BattleWorld, distanceTo } from '../../../rules/world.ts';
import type { Skill } from '../../../schema/players.ts';

// All of this is on a person's map and HUD: who holds each point, and the enemies that his side knows of.

/** So far inside a circle, he is still in it when he has run for cover. */
const SHARE_OF_RADIUS = 0.7;

/** Settles which point he is after, and where at it he means to be. With no points, he hunts. */
export function chooseGoal(world: BattleWorld, soldier: number, skill: Skill): void {
  const { mind, transform, field } = world;
  const point = bestPoint(world, soldier, skill);
  const isNew = mind.objective[0] !== point + 1;
  mind.objective[0] = point + 1;
  if (point === NO_POINT) {
    if (!hunt(world, soldier, transform.x[soldier], transform.z[soldier], Infinity))
      setGoal(world, transform.x[soldier], transform.z[soldier]);
    return;
  }
  const { x, z, radius } = field.points[point];
  if (isOutOfRounds(world, soldier) || !hunt(world, soldier, x, z, radius)) {
    if (isNew || length2(mind.goalX[0] - x, mind.goalZ[0] - z) > radius)
      takePost(world, soldier, skill, point);
  }
}

function isOutOfRounds({ gun }: BattleWorld, soldier: number): boolean {
  return gun.spare[soldier] === 0;
}

function bestPoint(world: BattleWorld, soldier: number, skill: Skill): number {
  const { changeFor } = world.content.players.points;
  let best = NO_POINT;
  let highest = -Infinity;
  for (let point = 0; point < world.field.points.length; point++) {
    const worth =
      worthOf(world, soldier, skill, point) + (world.mind.objective[0] === point + 1 ? changeFor : 0);
    if (worth <= highest) continue;
    highest = worth;
    best = point;
  }
  return best;
}

function worthOf(world: BattleWorld, soldier: number, skill: Skill, point: number): number {
  const { attacked, neutral, enemy, safe, perKilometre, perKnownEnemy } = world.content.players.points;
  const { x, z } = world.field.points[point];
  const side = world.soldier.side[soldier];
  const owner = world.points.owner[point];
  const walk = (distanceTo(world, soldier, x, z) / 1000) * perKilometre;
  const isSafe = isSafeFor(world, point, side);
  if (isOutOfRounds(world, soldier)) return (isSafe ? attacked : safe) - walk;
  if (!skill.readsTheMap) return (owner === side ? safe : enemy) - walk;
  const state = isSafe ? safe : owner === side ? attacked : owner === NEUTRAL ? neutral : enemy;
  return state - walk - world.points.knownEnemy[bySide(point, side)] * perKnownEnemy;
}

/** Sends him after the known squad that is nearest to him, of those near a place. False if there is none. */
function hunt(world: BattleWorld, soldier: number, x: number, z: number, range: number): boolean {
  const { intel } = world;
  const { ids, count } = world.lists.fieldedSquads;
  let quarry = NOBODY;
  let least = Infinity;
  for (let i = 0; i < count; i++) {
    const unit = ids[i];
    if (world.unit.side[unit] === world.soldier.side[soldier] || !isKnownToEnemy(world, unit)) continue;
    const metres = distanceTo(world, soldier, intel.x[unit], intel.z[unit]);
    if (metres >= least || length2(intel.x[unit] - x, intel.z[unit] - z) > range) continue;
    least = metres;
    quarry = unit;
  }
  if (quarry !== NOBODY) setGoal(world, intel.x[quarry], intel.z[quarry]);
  return quarry !== NOBODY;
}

/** Beside the nearest wall or crate that is well inside the circle; or, knowing no better, at the flag. */
function takePost(world: BattleWorld, soldier: number, skill: Skill, point: number): void {
  const { cover, points } = world.field;
  const { x, z, radius } = points[point];
  setGoal(world, x, z);
  let least = Infinity;
  for (
    let slot = cover.firstOfPoint[point];
    skill.usesCover && slot < cover.firstOfPoint[point + 1];
    slot++
  ) {
    const metres = distanceTo(world, soldier, cover.x[slot], cover.z[slot]);
    if (metres >= least || length2(cover.x[slot] - x, cover.z[slot] - z) > radius * SHARE_OF_RADIUS) continue;
    least = metres;
    setGoal(world, cover.x[slot], cover.z[slot]);
  }
}

function setGoal({ mind }: BattleWorld, x: number, z: number): void {
  mind.goalX[0] = x;
  mind.goalZ[0] = z;
}
