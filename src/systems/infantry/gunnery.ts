import { Button } from '../../components/commands.ts';
import { GUN_SLOT } from '../../components/equipment.ts';
import { NOBODY } from '../../engine/entities.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { lerp, radians } from '../../engine/maths.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { isDown, wasPressed } from '../../rules/player/controls.ts';
import { hasHandsFree, sightsOf } from '../../rules/player/kit.ts';
import { launchProjectile } from '../../rules/player/launch.ts';
import { soldierEye, stanceOf } from '../../rules/player/presence.ts';
import { advanceShare } from '../../rules/player/progress.ts';
import { scatter } from '../../rules/player/scatter.ts';
import type { BattleWorld } from '../../rules/world.ts';
import type { GunType } from '../../schema/soldier-arms.ts';
import { kick, settle } from './gunnery/recoil.ts';
import { sway } from './gunnery/scope.ts';

/** In ticks. A slower gun comes back down between its shots. */
const LONGEST_GAP_IN_A_BURST = TICKS_PER_SECOND / 5;

/** The soldier's gun: sights, reloading, and a projectile for each shot. */
export function gunnerySystem(world: BattleWorld, soldiers: Readonly<Batch>): void {
  const { gun } = world;
  for (let i = 0; i < soldiers.count; i++) {
    const soldier = soldiers.ids[i];
    const type = world.content.gunTypes[gun.type[soldier]];
    const isInHand = world.kit.slot[soldier] === GUN_SLOT;
    if (isInHand) reload(world, soldier, type);
    aim(world, soldier, type);
    if (type.scope) sway(world, soldier, type.scope);
    const isReady = world.tick >= gun.readyTick[soldier];
    if (isReady && isInHand && isDown(world, soldier, Button.fire) && canFire(world, soldier))
      fire(world, soldier, type);
    else if (isReady || world.tick - gun.lastShotTick[soldier] > LONGEST_GAP_IN_A_BURST)
      settle(world, soldier, type);
  }
}

/** He reloads when asked, and unasked once the magazine is empty. */
function reload(world: BattleWorld, soldier: number, type: GunType): void {
  const { gun } = world;
  const rounds = Math.min(type.magazine - gun.magazine[soldier], gun.spare[soldier]);
  if (gun.reloadShare[soldier] === 0) {
    if (rounds === 0 || (gun.magazine[soldier] > 0 && !wasPressed(world, soldier, Button.reload))) return;
    world.events.emit('reloading', soldier, NOBODY, type.index);
  }
  gun.reloadShare[soldier] = advanceShare(gun.reloadShare[soldier], type.reloadSeconds);
  if (gun.reloadShare[soldier] < 1) return;
  gun.reloadShare[soldier] = 0;
  gun.magazine[soldier] += rounds;
  gun.spare[soldier] -= rounds;
}

function aim(world: BattleWorld, soldier: number, { spread }: GunType): void {
  const { gun } = world;
  const sights = sightsOf(world, soldier);
  const goal = Number(isDown(world, soldier, Button.aim) && hasHandsFree(world, soldier));
  if (sights)
    gun.aimShare[soldier] = goal
      ? advanceShare(gun.aimShare[soldier], sights.seconds)
      : 1 - advanceShare(1 - gun.aimShare[soldier], sights.seconds);
  const rest = stanceOf(world, soldier) === 'prone' ? spread.proneShare : 1;
  const steady = radians(lerp(spread.hip, spread.sights, gun.aimShare[soldier]));
  gun.spread[soldier] = steady * rest * (1 + gun.bloom[soldier]);
}

function canFire(world: BattleWorld, soldier: number): boolean {
  return world.gun.magazine[soldier] > 0 && hasHandsFree(world, soldier);
}

function fire(world: BattleWorld, soldier: number, type: GunType): void {
  const { gun, tick } = world;
  const shot = world.events.emit('playerFired', soldier, NOBODY, type.index);
  soldierEye(world, soldier, shot.at);
  scatter(
    world,
    world.transform.heading[soldier],
    world.transform.pitch[soldier],
    gun.spread[soldier],
    shot.to,
  );
  launchProjectile(world, type.projectileType, soldier, world.soldier.side[soldier], shot.at, shot.to);
  // Within a burst, the fraction of a tick by which this shot was late is carried over.
  const dueTick = gun.readyTick[soldier] > tick - 1 ? gun.readyTick[soldier] : tick;
  gun.readyTick[soldier] = dueTick + TICKS_PER_SECOND / type.roundsPerSecond;
  gun.magazine[soldier]--;
  gun.shotsFired[soldier]++;
  gun.lastShotTick[soldier] = tick;
  kick(world, soldier, type);
}
