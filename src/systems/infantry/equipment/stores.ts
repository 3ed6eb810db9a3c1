import { Button } from '../../../components/commands.ts';
import type { BattleEvent } from '../../../components/events.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { cos, radians, sin } from '../../../engine/maths.ts';
import { ticksIn } from '../../../engine/time.ts';
import { setVector } from '../../../engine/vector.ts';
import { isDown, wasPressed } from '../../../rules/player/controls.ts';
import { hasHandsFree, kitIndex } from '../../../rules/player/kit.ts';
import { guide, launchProjectile } from '../../../rules/player/launch.ts';
import { place } from '../../../rules/player/placed.ts';
import { soldierEye } from '../../../rules/player/presence.ts';
import { directionOf, enemyInSights } from '../../../rules/player/sighting.ts';
import type { BattleWorld } from '../../../rules/world.ts';
import type { CountedType, EquipmentOf, PlacedType } from '../../../schema/equipment.ts';
import { projectileNamed } from '../../../schema/soldier-arms.ts';
import { TARGET_CLASSES } from '../../../schema/units.ts';
import { supportAt } from '../../../space/collision.ts';
import { isWayClear } from '../../../space/footing.ts';
import { holdOn } from './lock.ts';

function isReady(world: BattleWorld, soldier: number): boolean {
  const { kit } = world;
  const at = kitIndex(soldier, kit.slot[soldier]);
  return kit.counts[at] > 0 && world.tick >= kit.readyTick[at] && hasHandsFree(world, soldier);
}

function spend(world: BattleWorld, soldier: number, type: CountedType): BattleEvent {
  const { kit, tick } = world;
  const at = kitIndex(soldier, kit.slot[soldier]);
  kit.counts[at]--;
  kit.readyTick[at] = tick + ticksIn(type.useSeconds);
  if (type.returnsAfterSeconds) kit.returnTick[at] = tick + ticksIn(type.returnsAfterSeconds);
  kit.usedTick[soldier] = tick;
  return world.events.emit('used', soldier, NOBODY, type.index);
}

export function useLauncher(world: BattleWorld, soldier: number, type: EquipmentOf<'launcher'>): void {
  const { kit, transform } = world;
  // A trigger that is held through a lock fires as it completes.
  const fires = type.lock
    ? seek(world, soldier, type.lock) && isDown(world, soldier, Button.fire)
    : wasPressed(world, soldier, Button.fire);
  if (!fires || !isReady(world, soldier)) return;
  const { at, to } = spend(world, soldier, type);
  soldierEye(world, soldier, at);
  directionOf(transform.heading[soldier], transform.pitch[soldier] + radians(type.loft), to);
  const projectile = projectileNamed(world.content, type.projectile);
  const row = launchProjectile(world, projectile, soldier, world.soldier.side[soldier], at, to);
  guide(world, row, world.entities.resolve(kit.target[soldier]));
  if (!type.isQuiet) kit.loudTick[soldier] = world.tick;
}

/** The seeker works only on the sights, with a missile in the tube. True while it is locked. */
function seek(
  world: BattleWorld,
  soldier: number,
  lock: NonNullable<EquipmentOf<'launcher'>['lock']>,
): boolean {
  const isSeeking = isDown(world, soldier, Button.aim) && isReady(world, soldier);
  const target = isSeeking
    ? enemyInSights(world, soldier, lock.range, radians(lock.cone), TARGET_CLASSES.indexOf(lock.on))
    : NOBODY;
  const wasLocked = world.kit.lockShare[soldier] === 1;
  const isLocked = holdOn(world, soldier, target, lock.seconds);
  if (isLocked && !wasLocked) world.events.emit('locked', soldier, target);
  return isLocked;
}

/** He sets it down before him, or at his feet if something is in the way. */
export function usePlaceable(world: BattleWorld, soldier: number, type: PlacedType): void {
  if (!wasPressed(world, soldier, Button.fire) || !isReady(world, soldier)) return;
  const { field, content } = world;
  const { x, y, z, heading } = world.transform;
  const { at } = spend(world, soldier, type);
  const { placesAhead } = content.soldier;
  setVector(
    at,
    x[soldier] + sin(heading[soldier]) * placesAhead,
    0,
    z[soldier] + cos(heading[soldier]) * placesAhead,
  );
  if (!isWayClear(field, content.soldierMobility, x[soldier], z[soldier], at.x, at.z))
    setVector(at, x[soldier], 0, z[soldier]);
  at.y = supportAt(field, at.x, at.z, 0, y[soldier] + field.rules.stepHeight);
  place(world, soldier, type, at);
}
