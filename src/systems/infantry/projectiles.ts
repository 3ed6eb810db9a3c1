import { length3 } from '../../engine/maths.ts';
import { TICK_SECONDS, ticksIn } from '../../engine/time.ts';
import { setVector, type Vector } from '../../engine/vector.ts';
import { endProjectile } from '../../rules/player/launch.ts';
import type { Contact } from '../../rules/player/scratch.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { steer } from './projectiles/homing.ts';
import { strike } from './projectiles/strike.ts';
import { sweep } from './projectiles/sweep.ts';

/** What a mode has for projectiles to meet, besides the ground and units. */
export interface Bodies<W> {
  /** `to` is where the flight ends unless a body is in the way, and `contact` what it would meet there. */
  sweep(world: W, row: number, from: Vector, to: Vector, contact: Contact): void;
  /** Called for every projectile that meets anything. */
  strike(world: W, row: number, contact: Contact): void;
}

export function projectilesSystem(world: BattleWorld): void {
  flyProjectiles(world);
}

/** Flies each projectile through the whole of its tick's path, so that none passes through anything thin. */
export function flyProjectiles<W extends BattleWorld>(world: W, bodies?: Bodies<W>): void {
  // Backwards, because one that ends gives its row to the last.
  for (let row = world.inFlight.count[0] - 1; row >= 0; row--) {
    if (!fly(world, row, bodies)) endProjectile(world, row);
  }
}

/** False if its flight is over. */
function fly<W extends BattleWorld>(world: W, row: number, bodies?: Bodies<W>): boolean {
  const { projectiles } = world;
  const { from, to, contact } = world.scratch.player;
  const type = world.content.projectileTypes[projectiles.type[row]];
  if (type.homing) steer(world, row, type.homing);
  const drop = type.gravity * TICK_SECONDS;
  const stepX = projectiles.velocityX[row] * TICK_SECONDS;
  const stepY = (projectiles.velocityY[row] - drop / 2) * TICK_SECONDS;
  const stepZ = projectiles.velocityZ[row] * TICK_SECONDS;
  setVector(from, projectiles.x[row], projectiles.y[row], projectiles.z[row]);
  sweep(world, row, from, setVector(to, from.x + stepX, from.y + stepY, from.z + stepZ), contact);
  bodies?.sweep(world, row, from, to, contact);
  const share = Math.min(1, contact.share);
  const metres = length3(stepX, stepY, stepZ) * share;
  const speedKept = 1 / (1 + type.drag * metres);
  projectiles.x[row] += stepX * share;
  projectiles.y[row] += stepY * share;
  projectiles.z[row] += stepZ * share;
  projectiles.velocityX[row] *= speedKept;
  projectiles.velocityY[row] = (projectiles.velocityY[row] - drop) * speedKept;
  projectiles.velocityZ[row] *= speedKept;
  projectiles.metresFlown[row] += metres;
  if (contact.share > 1) return world.tick - projectiles.launchTick[row] < ticksIn(type.lifeSeconds);
  strike(world, row, contact);
  bodies?.strike(world, row, contact);
  return false;
}
