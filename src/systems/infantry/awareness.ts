import { NOBODY } from '../../engine/entities.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { ticksIn } from '../../engine/time.ts';
import { setAwareness } from '../../rules/player/alarm.ts';
import { canSeePlayer, Exposure, exposureTo } from '../../rules/player/exposure.ts';
import { paceOf, playerOnFoot, stanceOf } from '../../rules/player/presence.ts';
import { type BattleWorld, distanceBetween } from '../../rules/world.ts';

export const AWARENESS_HZ = 10;

/** Enemies notice the player, hold him while they see him, and forget him when they do not. */
export function awarenessSystem(world: BattleWorld, units: Readonly<Batch>): void {
  const player = playerOnFoot(world);
  if (player === NOBODY) return;
  for (let i = 0; i < units.count; i++) {
    const unit = units.ids[i];
    if (world.unit.side[unit] === world.soldier.side[player]) continue;
    setAwareness(world, unit, player, nextLevel(world, unit, player));
  }
}

function nextLevel(world: BattleWorld, unit: number, player: number): number {
  const { secondsToDetect, decayPerSecond, shot } = world.content.awareness;
  const distance = distanceBetween(world, unit, player);
  const level = world.awareness.level[unit];
  if (distance <= shot.range && hasJustFired(world, player)) return 1;
  if (world.tick < world.soldier.unseenUntil[player] && level < 1) return level;
  if (world.awareness.detected[unit] ? canSeePlayer(world, unit) : notices(world, unit, player, distance)) {
    return Math.min(1, level + 1 / (secondsToDetect * AWARENESS_HZ));
  }
  return Math.max(0, level - decayPerSecond / AWARENESS_HZ);
}

function hasJustFired({ content, gun, kit, tick }: BattleWorld, player: number): boolean {
  const hasFired = gun.shotsFired[player] > 0 || kit.loudTick[player] > 0;
  const lastTick = Math.max(gun.lastShotTick[player], kit.loudTick[player]);
  return hasFired && tick - lastTick <= ticksIn(content.awareness.shot.seconds);
}

function notices(world: BattleWorld, unit: number, player: number, distance: number): boolean {
  const { stanceRange, movement, partlyHidden } = world.content.awareness;
  const range = stanceRange[stanceOf(world, player)] * movement[paceOf(world, player)];
  if (distance > range) return false;
  const needed = distance > range * partlyHidden ? Exposure.open : Exposure.partlyHidden;
  return exposureTo(world, player, unit, needed) >= needed;
}
