import { Life } from '../../components/soldier.ts';
import { ticksIn } from '../../engine/time.ts';
import { setPlace } from '../../engine/vector.ts';
import { drawPatrolPlace } from '../../rules/arena/legs.ts';
import { dueBefore, enemiesAlive, enemiesToCome, isStaged, Winner } from '../../rules/arena/progress.ts';
import { spawnMonster } from '../../rules/arena/start-up.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';
import { equipmentOf, kitIndex } from '../../rules/player/kit.ts';
import { playerOf } from '../../rules/player/presence.ts';

export const WAVES_HZ = 10;
const TURN_TICKS = ticksIn(1 / WAVES_HZ);
/** With nobody left to fight, the wave's clock runs this many times as fast. */
const HURRY = 4;
/** Time to see the last enemy, or the player, fall. */
const LAST_FALL_TICKS = ticksIn(3);

/** Sends in each wave when the last is beaten, and ends the fight. */
export function wavesSystem(world: ArenaWorld): void {
  const { arena, waves, soldier, gun } = world;
  const player = playerOf(world);
  gun.spare[player] = world.content.gunTypes[gun.type[player]].spare;
  if (isStaged(world)) return spawnDue(world, TURN_TICKS);
  const isBeaten = enemiesAlive(world) + enemiesToCome(world) === 0 && waves.clock[0] > 0;
  if (isBeaten && waves.current[0] === arena.waves.length - 1) {
    if (world.tick - lastFallOf(world) >= LAST_FALL_TICKS) end(world, Winner.player);
  } else if (soldier.life[player] === Life.dead) {
    if (world.tick - soldier.diedTick[player] >= LAST_FALL_TICKS) end(world, Winner.enemies);
  } else if (world.tick >= ticksIn(arena.rules.timeLimitSeconds)) end(world, Winner.enemies);
  else if (isBeaten) beginBreak(world, player);
  else {
    const ticks = waves.clock[0] > 0 && enemiesAlive(world) === 0 ? HURRY * TURN_TICKS : TURN_TICKS;
    if (waves.clock[0] <= 0 && waves.clock[0] + ticks > 0) world.events.emit('waveBegan', waves.current[0]);
    spawnDue(world, ticks);
  }
}

function spawnDue(world: ArenaWorld, ticks: number): void {
  const { arena, waves, workshop } = world;
  const from = waves.clock[0];
  waves.clock[0] += ticks;
  for (const spawner of arena.waves[waves.current[0]].spawners) {
    for (let next = dueBefore(spawner, from); next < dueBefore(spawner, from + ticks); next++) {
      const { place } = workshop;
      spawnMonster(
        world,
        spawner,
        next === 0 ? setPlace(place, spawner.x, spawner.z) : drawPatrolPlace(world, spawner, place),
      );
    }
  }
}

function beginBreak(world: ArenaWorld, player: number): void {
  const { waves, soldier, kit, content } = world;
  world.events.emit('waveBeaten', waves.current[0]++);
  waves.clock[0] = -ticksIn(world.arena.rules.breakSeconds);
  soldier.hp[player] = content.soldier.health.hp;
  equipmentOf(world, player).forEach((type, i) => {
    if ('count' in type) kit.counts[kitIndex(player, i + 1)] = type.count;
  });
}

function lastFallOf({ fallen, lists }: ArenaWorld): number {
  let last = 0;
  for (let i = 0; i < lists.fallen.count; i++) last = Math.max(last, fallen.diedTick[lists.fallen.ids[i]]);
  return last;
}

function end({ outcome, events }: ArenaWorld, winner: number): void {
  outcome.isOver[0] = 1;
  outcome.winner[0] = winner;
  events.emit('ended', 0, 0, winner);
}
