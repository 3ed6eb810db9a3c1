import { GUN_SLOT } from '../../../components/equipment.ts';
import { MemberState, Stance } from '../../../components/squad.ts';
import { crewTypeOf, roundsLeft, vehicleOf } from '../../../rules/crew/aboard.ts';
import { equipmentOf, kitIndex } from '../../../rules/player/kit.ts';
import { type BattleWorld, rangeBetween, typeOf } from '../../../rules/world.ts';
import type { EquipmentOf, EquipmentType } from '../../../schema/equipment.ts';
import type { Skill } from '../../../schema/players.ts';
import { projectileNamed, type ProjectileType } from '../../../schema/soldier-arms.ts';
import { SLOTS_PER_SQUAD, TARGET_CLASSES } from '../../../schema/units.ts';

export const NO_SLOT = -1;

/** A lock is not begun on an aircraft that would soon be beyond it. */
const SHARE_OF_LOCK_RANGE = 0.7;

/** What he would use on an enemy from where he is, or `NO_SLOT`. */
export function slotAgainst(world: BattleWorld, soldier: number, skill: Skill, unit: number): number {
  const { gun } = world;
  const vehicle = vehicleOf(world, soldier);
  if (vehicle) return armamentAgainst(world, vehicle, unit);
  const carried = equipmentOf(world, soldier);
  const isSquad = world.squad.has[unit] === 1;
  for (let slot = 1; slot <= carried.length && skill.usesEquipment && !isSquad; slot++) {
    const type = carried[slot - 1];
    if (type.kind === 'launcher' && hasLeft(world, soldier, slot) && suits(world, soldier, type, unit))
      return slot;
  }
  const isSoft = projectileIn(world, soldier, GUN_SLOT).penetration >= typeOf(world, unit).armour;
  const isInRange = rangeBetween(world, soldier, unit) <= gunRangeAgainst(world, soldier, skill, unit);
  const hasRounds = gun.magazine[soldier] + gun.spare[soldier] > 0;
  return isSoft && isInRange && hasRounds && !world.aircraft.has[unit] ? GUN_SLOT : NO_SLOT;
}

/** With no box to refill from, he keeps his rounds for men who are near or upright. */
function gunRangeAgainst(world: BattleWorld, soldier: number, skill: Skill, unit: number): number {
  const { gunRange, sparingRange } = world.content.players.aim;
  const carried = equipmentOf(world, soldier);
  if (!skill.usesEquipment || !world.squad.has[unit]) return gunRange;
  for (let i = 0; i < carried.length; i++) if (carried[i].kind === 'ammunitionBox') return gunRange;
  const man = world.slots.state.indexOf(MemberState.alive, unit * SLOTS_PER_SQUAD);
  return world.slots.stance[man] === Stance.prone ? sparingRange : gunRange;
}

/** The last that will do, since a vehicle lists its heaviest last; but nothing guided is spent on men or a car. */
function armamentAgainst(world: BattleWorld, vehicle: number, unit: number): number {
  const { armaments } = crewTypeOf(world, vehicle);
  const { armour, targetClass, flies } = typeOf(world, unit);
  const metres = rangeBetween(world, vehicle, unit);
  const isWorthAMissile = flies || armour >= armaments[0]?.projectileType.penetration;
  for (let i = armaments.length - 1; i >= 0; i--) {
    const { lock, projectileType } = armaments[i];
    const reaches = lock
      ? isWorthAMissile && lock.on.includes(TARGET_CLASSES[targetClass]) && metres <= lock.range
      : !flies && metres <= world.content.players.flying.gunRange;
    if (reaches && projectileType.penetration >= armour && roundsLeft(world, vehicle, i) > 0) return i;
  }
  return NO_SLOT;
}

function suits(world: BattleWorld, soldier: number, type: EquipmentOf<'launcher'>, vehicle: number): boolean {
  const { armour, targetClass, flies } = typeOf(world, vehicle);
  const { penetration, vehicleDamage, speed } = projectileNamed(world.content, type.projectile);
  const metres = rangeBetween(world, soldier, vehicle);
  if (!vehicleDamage || penetration < armour) return false;
  if (!type.lock) return !flies && metres <= speed * world.content.players.aim.flightSeconds;
  return type.lock.on === TARGET_CLASSES[targetClass] && metres <= type.lock.range * SHARE_OF_LOCK_RANGE;
}

function hasLeft({ kit }: BattleWorld, soldier: number, slot: number): boolean {
  return kit.counts[kitIndex(soldier, slot)] > 0;
}

/** What a gun or a launcher fires. */
export function projectileIn(world: BattleWorld, soldier: number, slot: number): ProjectileType {
  const type = slot === GUN_SLOT ? undefined : equipmentOf(world, soldier)[slot - 1];
  return type?.kind === 'launcher'
    ? projectileNamed(world.content, type.projectile)
    : world.content.gunTypes[world.gun.type[soldier]].projectileType;
}

/** Where he has such a thing left, or `NO_SLOT`. */
export function slotWith(
  world: BattleWorld,
  soldier: number,
  wanted: EquipmentType['kind'] | 'smoke',
): number {
  const carried = equipmentOf(world, soldier);
  for (let slot = 1; slot <= carried.length; slot++) {
    const kind = projectileIn(world, soldier, slot).smoke ? 'smoke' : carried[slot - 1].kind;
    if (kind === wanted && hasLeft(world, soldier, slot)) return slot;
  }
  return NO_SLOT;
}

/** Reloading, or putting the next round in the launcher that he holds. */
export function isLoading({ gun, kit, tick }: BattleWorld, soldier: number): boolean {
  const slot = kit.slot[soldier];
  return slot === GUN_SLOT ? gun.reloadShare[soldier] > 0 : tick < kit.readyTick[kitIndex(soldier, slot)];
}
