import { Button } from '../../components/commands.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { moveToward, radians } from '../../engine/maths.ts';
import { TICK_SECONDS, TICKS_PER_SECOND, ticksIn } from '../../engine/time.ts';
import { armamentOf, mountOf, roundsLeft, sightOf, vehicleOf } from '../../rules/crew/aboard.ts';
import { isDown, wasPressed } from '../../rules/player/controls.ts';
import { guide, launchedFrom, launchProjectile } from '../../rules/player/launch.ts';
import { scatter } from '../../rules/player/scatter.ts';
import { spotByEye } from '../../rules/player/sighting.ts';
import type { BattleWorld } from '../../rules/world.ts';
import type { Armament } from '../../schema/crew.ts';
import { layGun, seek } from './guns/laying.ts';

/** The guns of the player's vehicle follow his look, and fire a projectile for each shot. */
export function gunsSystem(world: BattleWorld, soldiers: Readonly<Batch>): void {
  const { seat } = world;
  for (let i = 0; i < soldiers.count; i++) {
    const soldier = soldiers.ids[i];
    const vehicle = vehicleOf(world, soldier);
    const armament = armamentOf(world, soldier);
    const onSight = Number(isDown(world, soldier, Button.aim));
    seat.aimShare[soldier] = moveToward(
      seat.aimShare[soldier],
      onSight,
      TICK_SECONDS / world.content.crew.sightSeconds,
    );
    if (wasPressed(world, soldier, Button.spot)) spotByEye(world, soldier);
    if (!armament) continue;
    layGun(world, soldier, vehicle, armament);
    seek(world, soldier, vehicle, armament);
    if (isDown(world, soldier, Button.fire) && canFire(world, soldier, vehicle, armament))
      fire(world, soldier, vehicle, armament);
    reload(world, soldier, vehicle, armament);
  }
}

function canFire(world: BattleWorld, soldier: number, vehicle: number, { lock }: Armament): boolean {
  const selected = world.seat.armament[soldier];
  return (
    world.tick >= world.weapon.readyTick[mountOf(vehicle, selected)] &&
    roundsLeft(world, vehicle, selected) > 0 &&
    (!lock || world.seat.lockShare[soldier] === 1)
  );
}

function fire(world: BattleWorld, soldier: number, vehicle: number, armament: Armament): void {
  const { weapon, seat, tick } = world;
  const mount = mountOf(vehicle, seat.armament[soldier]);
  const shot = world.events.emit('crewFired', vehicle, soldier, armament.projectileType.index);
  sightOf(world, vehicle, shot.at);
  scatter(world, weapon.aimHeading[vehicle], weapon.aimPitch[vehicle], radians(armament.spread), shot.to);
  const row = launchProjectile(
    world,
    armament.projectileType,
    soldier,
    world.unit.side[vehicle],
    shot.at,
    shot.to,
  );
  launchedFrom(world, row, vehicle);
  if (armament.lock) guide(world, row, world.entities.resolve(seat.lockTarget[soldier]));
  // Within a burst, the fraction of a tick by which this shot was late is carried over.
  const dueTick = weapon.readyTick[mount] > tick - 1 ? weapon.readyTick[mount] : tick;
  weapon.readyTick[mount] = dueTick + TICKS_PER_SECOND / armament.roundsPerSecond;
  weapon.lastShotTick[vehicle] = tick;
  world.armoury.roundsSpent[mount]++;
}

/** When it is empty, or he asks. */
function reload(
  world: BattleWorld,
  soldier: number,
  vehicle: number,
  { reloadSeconds, rounds }: Armament,
): void {
  const { roundsSpent, reloadedTick } = world.armoury;
  const mount = mountOf(vehicle, world.seat.armament[soldier]);
  if (reloadSeconds === undefined || roundsSpent[mount] === 0) return;
  if (roundsSpent[mount] < rounds && !wasPressed(world, soldier, Button.reload)) return;
  roundsSpent[mount] = 0;
  world.weapon.readyTick[mount] = reloadedTick[mount] = world.tick + ticksIn(reloadSeconds);
}
