import type { BattleEvent } from '../../../components/events.ts';
import { Struck } from '../../../components/projectiles.ts';
import { headingOf, length3 } from '../../../engine/maths.ts';
import { setVector, type Vector } from '../../../engine/vector.ts';
import { facingFactor } from '../../../rules/damage.ts';
import { harmMember, harmVehicle, onBotScale } from '../../../rules/player/harm.ts';
import type { Contact } from '../../../rules/player/scratch.ts';
import { damageAt } from '../../../rules/player/wounds.ts';
import { releaseSmoke } from '../../../rules/smoke.ts';
import { type BattleWorld, isAlive } from '../../../rules/world.ts';
import { supportAt } from '../../../space/collision.ts';
import { explode } from './blast.ts';
import { suppressFromMuzzle } from './sweep.ts';

/** A burst is centred this far back along the flight, so that it is on the near side of what was struck. */
const STAND_OFF_METRES = 0.1;

/** A projectile has arrived at what it met. Only a living enemy is the worse for being struck. */
export function strike(world: BattleWorld, row: number, contact: Contact): void {
  const { projectiles, field } = world;
  const { struck, unit } = contact;
  const type = world.content.projectileTypes[projectiles.type[row]];
  const owner = world.entities.resolve(projectiles.owner[row]);
  const { at, to: flight } = reportImpact(world, row, owner, unit, struck);
  if (isAlive(world, unit) && world.unit.side[unit] !== projectiles.side[row])
    hit(world, row, owner, contact, at);

  const { burst } = world.scratch.player;
  const back = STAND_OFF_METRES;
  setVector(burst, at.x - flight.x * back, at.y - flight.y * back, at.z - flight.z * back);
  if (type.blast) explode(world, owner, projectiles.side[row], type, burst, unit);
  if (!type.smoke) return;
  burst.y = Math.max(field.waterLevel, supportAt(field, burst.x, burst.z, 0, burst.y));
  releaseSmoke(world, burst, type.smoke.radius, type.smoke.seconds);
}

function hit(
  world: BattleWorld,
  row: number,
  owner: number,
  { struck, unit, slot }: Contact,
  at: Vector,
): void {
  const type = world.content.projectileTypes[world.projectiles.type[row]];
  const damage = damageAt(type, world.projectiles.metresFlown[row]);
  if (struck === Struck.vehicle) {
    const flight = headingOf(world.projectiles.velocityX[row], world.projectiles.velocityZ[row]);
    const toHull = (type.vehicleDamage ?? onBotScale(world, damage)) * facingFactor(world, unit, flight);
    if (toHull > 0) harmVehicle(world, owner, unit, toHull, type.penetration, at);
  } else if (damage > 0) {
    harmMember(
      world,
      owner,
      unit,
      slot,
      struck === Struck.head ? damage * type.damage.headFactor : damage,
      at,
    );
  }
  suppressFromMuzzle(world, row, unit);
}

function reportImpact(
  world: BattleWorld,
  row: number,
  owner: number,
  unit: number,
  struck: number,
): BattleEvent {
  const { type, x, y, z, velocityX, velocityY, velocityZ } = world.projectiles;
  const impact = world.events.emit('impact', owner, unit, struck);
  const speed = length3(velocityX[row], velocityY[row], velocityZ[row]);
  impact.amount = type[row];
  setVector(impact.at, x[row], y[row], z[row]);
  setVector(impact.to, velocityX[row] / speed, velocityY[row] / speed, velocityZ[row] / speed);
  return impact;
}
