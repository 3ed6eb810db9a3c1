import { MOST_THREATS } from '../../../components/scripted-player.ts';
import { ticksIn } from '../../../engine/time.ts';
import { setVector, type Vector } from '../../../engine/vector.ts';
import { type BattleWorld, distanceTo, isAlive } from '../../../rules/world.ts';

export const NO_THREAT = -1;

/** With his memory full, the stalest makes way. */
export function noteThreat(world: BattleWorld, unit: number, eye: Vector): void {
  const { threats } = world;
  let row = threats.unit.indexOf(world.entities.refOf(unit));
  if (row < 0) {
    row = 0;
    for (let other = 1; other < MOST_THREATS; other++)
      if (threats.until[other] < threats.until[row]) row = other;
  }
  threats.unit[row] = world.entities.refOf(unit);
  threats.x[row] = eye.x;
  threats.y[row] = eye.y;
  threats.z[row] = eye.z;
  threats.until[row] = world.tick + ticksIn(world.content.players.sight.memorySeconds);
}

export function isFeared(world: BattleWorld, row: number): boolean {
  const { until, unit } = world.threats;
  return until[row] > world.tick && isAlive(world, world.entities.resolve(unit[row]));
}

export function threatEye({ threats }: BattleWorld, row: number, out: Vector): Vector {
  return setVector(out, threats.x[row], threats.y[row], threats.z[row]);
}

/** Its row, or `NO_THREAT`. */
export function nearestThreat(world: BattleWorld, soldier: number): number {
  const { x, z } = world.threats;
  let nearest = NO_THREAT;
  let least = Infinity;
  for (let row = 0; row < MOST_THREATS; row++) {
    const metres = isFeared(world, row) ? distanceTo(world, soldier, x[row], z[row]) : Infinity;
    if (metres >= least) continue;
    least = metres;
    nearest = row;
  }
  return nearest;
}
