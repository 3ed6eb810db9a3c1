import { Button } from '../../../components/commands.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { lerp } from '../../../engine/maths.ts';
import { ticksIn } from '../../../engine/time.ts';
import { setVector, type Vector } from '../../../engine/vector.ts';
import { isDown } from '../../../rules/player/controls.ts';
import { hullEntry } from '../../../rules/player/hull.ts';
import { hasHandsFree } from '../../../rules/player/kit.ts';
import { soldierEye } from '../../../rules/player/presence.ts';
import { enemyInSights, lineOfSight, spot } from '../../../rules/player/sighting.ts';
import { isCutBySmoke } from '../../../rules/smoke.ts';
import { type BattleWorld, distanceBetween, enemyOf, isFielded } from '../../../rules/world.ts';
import type { EquipmentOf } from '../../../schema/equipment.ts';
import { castRay } from '../../../space/collision.ts';

type Designator = EquipmentOf<'designator'>;

/** The dot outlasts the tick that made it by one, so that whatever looks between two ticks finds it. */
const DOT_TICKS = 2;

export function designate(world: BattleWorld, soldier: number, type: Designator): void {
  const { kit, laser, tick } = world;
  const { burst: dot } = world.scratch.player;
  kit.isWorking[soldier] = Number(isDown(world, soldier, Button.fire) && hasHandsFree(world, soldier));
  kit.target[soldier] = NOBODY;
  if (!kit.isWorking[soldier] || !findDot(world, soldier, type, dot)) return;
  laser.side[0] = world.soldier.side[soldier];
  laser.type[0] = type.index;
  laser.dotUntil[0] = tick + DOT_TICKS;
  laser.x[0] = dot.x;
  laser.y[0] = dot.y;
  laser.z[0] = dot.z;
  const target = enemyBeside(world, soldier, dot, type.marksWithin);
  if (target === NOBODY) return;
  kit.target[soldier] = laser.target[0] = world.entities.refOf(target);
  laser.litUntil[0] = tick + DOT_TICKS;
  laser.targetUntil[0] = tick + ticksIn(type.markSeconds);
  spot(world, soldier, target);
}

/** Where the beam meets the ground, an obstacle, a vehicle or an enemy man. False if in none, or in smoke. */
function findDot(world: BattleWorld, soldier: number, { range }: Designator, dot: Vector): boolean {
  const { from, to, rayHit } = world.scratch.player;
  const { ids, count } = world.lists.vehicles;
  const enemy = enemyInSights(world, soldier, range, 0);
  soldierEye(world, soldier, from);
  lineOfSight(world, soldier, to);
  setVector(to, from.x + to.x * range, from.y + to.y * range, from.z + to.z * range);
  let share = castRay(world.field, from, to, rayHit) ? rayHit.share : Infinity;
  if (world.squad.has[enemy]) share = Math.min(share, distanceBetween(world, soldier, enemy) / range);
  for (let i = 0; i < count; i++) share = Math.min(share, hullEntry(world, ids[i], from, to));
  if (share > 1) return false;
  setVector(dot, lerp(from.x, to.x, share), lerp(from.y, to.y, share), lerp(from.z, to.z, share));
  return !isCutBySmoke(world, from, dot);
}

function enemyBeside(world: BattleWorld, soldier: number, dot: Vector, range: number): number {
  const { nearby } = world.scratch.player;
  const count = world.grids.bySide[enemyOf(world.soldier.side[soldier])].nearest(
    dot.x,
    dot.z,
    range,
    1,
    nearby,
  );
  const isLevel = count > 0 && Math.abs(world.transform.y[nearby[0]] - dot.y) <= range;
  return isLevel && isFielded(world, nearby[0]) ? nearby[0] : NOBODY;
}
