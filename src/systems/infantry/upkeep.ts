import { DeathCause } from '../../components/soldier.ts';
import { NOBODY } from '../../engine/entities.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { TICK_SECONDS, ticksIn } from '../../engine/time.ts';
import { isJet } from '../../rules/aircraft.ts';
import { vehicleOf } from '../../rules/crew/aboard.ts';
import { killPlayer } from '../../rules/player/health.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { isInsideMap } from '../../space/footing.ts';

/** Heals the soldier who is left in peace, and ends the one who stays off the map. */
export function upkeepSystem(world: BattleWorld, soldiers: Readonly<Batch>): void {
  for (let i = 0; i < soldiers.count; i++) {
    heal(world, soldiers.ids[i]);
    watchBounds(world, soldiers.ids[i]);
  }
}

function heal({ content, soldier, tick }: BattleWorld, id: number): void {
  const { hp, regainPerSecond, regainAfterSeconds } = content.soldier.health;
  if (tick < soldier.hurtTick[id] + ticksIn(regainAfterSeconds)) return;
  soldier.hp[id] = Math.min(hp, soldier.hp[id] + regainPerSecond * TICK_SECONDS);
}

function watchBounds(world: BattleWorld, id: number): void {
  const { desertionTick } = world.soldier;
  if (isInBounds(world, id)) desertionTick[id] = 0;
  else if (desertionTick[id] === 0)
    desertionTick[id] = world.tick + ticksIn(world.content.soldier.desertionSeconds);
  else if (world.tick >= desertionTick[id]) killPlayer(world, id, DeathCause.deserted, NOBODY);
}

/** A jet needs room to turn, and a gunner is not to blame for his pilot. */
function isInBounds(world: BattleWorld, id: number): boolean {
  const { x, z } = world.transform;
  const vehicle = vehicleOf(world, id);
  if (vehicle !== NOBODY && !world.driven.has[vehicle]) return true;
  const margin = vehicle !== NOBODY && isJet(world, vehicle) ? world.content.crew.wing.beyondMap : 0;
  return isInsideMap(world.field, x[id], z[id], margin);
}
