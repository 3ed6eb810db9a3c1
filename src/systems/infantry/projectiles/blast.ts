import { DeathCause } from '../../../components/soldier.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { length2 } from '../../../engine/maths.ts';
import { setVector, type Vector } from '../../../engine/vector.ts';
import { suppress } from '../../../rules/damage.ts';
import { unitsWithin } from '../../../rules/nearby.ts';
import { harmMember, harmVehicle } from '../../../rules/player/harm.ts';
import { hurtPlayer } from '../../../rules/player/health.ts';
import { hullOf, UNIT_REACH } from '../../../rules/player/hull.ts';
import { playerOnFoot, soldierEye } from '../../../rules/player/presence.ts';
import { landmarkOf } from '../../../rules/player/sighting.ts';
import { damageToMan, shareAt } from '../../../rules/player/wounds.ts';
import { type BattleWorld, isFielded } from '../../../rules/world.ts';
import type { Blast, ProjectileType } from '../../../schema/soldier-arms.ts';
import { SLOTS_PER_SQUAD } from '../../../schema/units.ts';
import { distanceToFootprint } from '../../../space/geometry.ts';

/** Hurts the enemies about a place, and the player himself. A vehicle that was `struck` has had its share. */
export function explode(
  world: BattleWorld,
  owner: number,
  side: number,
  { blast, penetration }: ProjectileType,
  at: Vector,
  struck: number,
): void {
  if (!blast) return;
  const { nearby } = world.scratch.player;
  const burst = world.events.emit('exploded', owner);
  burst.amount = blast.radius;
  setVector(burst.at, at.x, at.y, at.z);
  const count = unitsWithin(world, at.x, at.z, blast.radius + UNIT_REACH, nearby);
  for (let i = 0; i < count; i++) {
    const unit = nearby[i];
    if (!isFielded(world, unit) || world.unit.side[unit] === side) continue;
    if (world.squad.has[unit]) blastSquad(world, owner, unit, blast, at);
    else if (unit !== struck) {
      const damage = blast.vehicleDamage * shareAt(blast, distanceToHull(world, unit, at));
      if (damage > 0) harmVehicle(world, owner, unit, damage, penetration, at);
    }
  }
  const player = playerOnFoot(world);
  if (player === NOBODY) return;
  const damage = damageToMan(world, blast, at, soldierEye(world, player, world.scratch.player.landmark));
  if (damage > 0) hurtPlayer(world, player, damage, DeathCause.ownBlast, NOBODY);
}

function distanceToHull(world: BattleWorld, vehicle: number, at: Vector): number {
  const hull = hullOf(world, vehicle);
  return length2(distanceToFootprint(hull, at.x, at.z), Math.max(0, at.y - hull.top, hull.bottom - at.y));
}

function blastSquad(world: BattleWorld, owner: number, squad: number, blast: Blast, at: Vector): void {
  const { landmark: head } = world.scratch.player;
  for (let slot = 0; slot < SLOTS_PER_SQUAD; slot++) {
    const damage = landmarkOf(world, squad, slot, head) ? damageToMan(world, blast, at, head) : 0;
    if (damage === 0) continue;
    suppress(world, squad, world.transform.x[owner], world.transform.z[owner]);
    harmMember(world, owner, squad, slot, damage, head);
  }
}
