import { DeathCause, Life } from '../../components/soldier.ts';
import { NOBODY } from '../../engine/entities.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { isAirborne } from '../../rules/aircraft.ts';
import { sightOf, vehicleOf } from '../../rules/crew/aboard.ts';
import { vacateSeat } from '../../rules/crew/seats.ts';
import { killPlayer } from '../../rules/player/health.ts';
import { type BattleWorld, isAlive, isMoving } from '../../rules/world.ts';

/** The player goes where his vehicle goes, and dies with it. */
export function ridingSystem(world: BattleWorld, soldiers: Readonly<Batch>): void {
  for (let i = 0; i < soldiers.count; i++) {
    const soldier = soldiers.ids[i];
    const vehicle = vehicleOf(world, soldier);
    carry(world, soldier, vehicle);
    if (!isAlive(world, vehicle)) {
      const killer = destroyerOf(world, vehicle);
      killPlayer(world, soldier, killer === NOBODY ? DeathCause.crashed : DeathCause.shot, killer);
    }
    if (world.soldier.life[soldier] !== Life.deployed) vacateSeat(world, soldier);
  }
}

function carry(world: BattleWorld, soldier: number, vehicle: number): void {
  const { transform, motion } = world;
  const eye = sightOf(world, vehicle, world.scratch.player.from);
  transform.x[soldier] = eye.x;
  transform.y[soldier] = eye.y - world.posture.eyeHeight[soldier];
  transform.z[soldier] = eye.z;
  motion.x[soldier] = motion.x[vehicle];
  motion.y[soldier] = motion.y[vehicle];
  motion.z[soldier] = motion.z[vehicle];
  if (isMoving(world, vehicle) || isAirborne(world, vehicle)) world.seat.movedTick[soldier] = world.tick;
}

/** The unit that destroyed it in this tick, or nobody. */
function destroyerOf({ events, unit }: BattleWorld, vehicle: number): number {
  for (let i = 0; i < events.count; i++) {
    const { type, subject, object } = events.at(i);
    if (type === 'destroyed' && subject === vehicle && unit.has[object]) return object;
  }
  return NOBODY;
}
