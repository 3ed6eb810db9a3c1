import { Struck } from '../../../components/projectiles.ts';
import { clamp, degrees, headingOf, length3, lerp, wrapAngle } from '../../../engine/maths.ts';
import { setVector } from '../../../engine/vector.ts';
import { armourFactor, hurtMember, hurtVehicle } from '../../../rules/damage.ts';
import type { Contact } from '../../../rules/player/scratch.ts';
import { type BattleWorld, isAlive, typeOf } from '../../../rules/world.ts';
import type { ProjectileType } from '../../../schema/soldier-arms.ts';
import { suppressFromMuzzle } from './sweep.ts';

/** A projectile has arrived at what it met. Only a living enemy is the worse for it. */
export function strike(world: BattleWorld, row: number, { struck, unit, slot }: Contact): void {
  const { projectiles, content } = world;
  const owner = world.entities.resolve(projectiles.owner[row]);
  reportImpact(world, row, owner, unit, struck);
  if (!isAlive(world, unit) || world.unit.side[unit] === projectiles.side[row]) return;

  const type = content.projectileTypes[projectiles.type[row]];
  const isVehicle = struck === Struck.vehicle;
  const placement = isVehicle
    ? facingFactor(world, row, unit)
    : struck === Struck.head
      ? type.damage.headFactor
      : 1;
  const damage = damageAt(type, projectiles.metresFlown[row]) * placement;
  const onBotScale = (damage * content.combat.memberHp) / content.soldier.health.hp;
  suppressFromMuzzle(world, row, unit);
  const kills = isVehicle
    ? hurtVehicle(world, unit, onBotScale, type.penetration, owner)
    : hurtMember(world, unit, slot, onBotScale, owner);
  if (kills && world.soldier.has[owner]) world.soldier.kills[owner]++;

  const hit = world.events.emit('hit', owner, unit, Number(kills));
  hit.amount = isVehicle
    ? onBotScale * armourFactor(world, type.penetration, typeOf(world, unit).armour)
    : damage;
  setVector(hit.at, projectiles.x[row], projectiles.y[row], projectiles.z[row]);
}

function reportImpact(world: BattleWorld, row: number, owner: number, unit: number, struck: number): void {
  const { type, x, y, z, velocityX, velocityY, velocityZ } = world.projectiles;
  const impact = world.events.emit('impact', owner, unit, struck);
  const speed = length3(velocityX[row], velocityY[row], velocityZ[row]);
  impact.amount = type[row];
  setVector(impact.at, x[row], y[row], z[row]);
  setVector(impact.to, velocityX[row] / speed, velocityY[row] / speed, velocityZ[row] / speed);
}

function damageAt({ damage }: ProjectileType, metres: number): number {
  const { near, nearWithin, far, farBeyond } = damage;
  return lerp(near, far, clamp((metres - nearWithin) / (farBeyond - nearWithin), 0, 1));
}

function facingFactor(world: BattleWorld, row: number, vehicle: number): number {
  const { side, rear, frontWithin, rearWithin } = world.content.soldier.vehicleFacings;
  // A shot from dead astern flies the way that the vehicle points.
  const flight = headingOf(world.projectiles.velocityX[row], world.projectiles.velocityZ[row]);
  const fromAstern = degrees(Math.abs(wrapAngle(flight - world.transform.heading[vehicle])));
  return fromAstern <= rearWithin ? rear : fromAstern >= 180 - frontWithin ? 1 : side;
}
