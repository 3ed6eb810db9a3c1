import { DeathCause } from '../../components/soldier.ts';
import { MemberState } from '../../components/squad.ts';
import { NOBODY } from '../../engine/entities.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { setVector, type Vector } from '../../engine/vector.ts';
import { PLAYER_CLASS, type WeaponType } from '../../schema/unit-types.ts';
import { SLOTS_PER_SQUAD, WEAPONS_PER_UNIT } from '../../schema/units.ts';
import { eyeOf } from '../sight.ts';
import { isLowOnAmmunition } from '../supply.ts';
import { type BattleWorld, distanceBetween, distanceTo, typeOf } from '../world.ts';
import { Exposure, exposureFrom, memberEye } from './exposure.ts';
import { hurtPlayer } from './health.ts';
import { chanceAtRange, smallArmOf, vulnerability } from './hit-chance.ts';
import { traceHit, traceMiss } from './incoming.ts';
import { playerOnFoot } from './presence.ts';

/** A shooter is served once in each period of this length, though not always on the same tick of it. */
const PERIOD_TICKS = TICKS_PER_SECOND / 10;

/** Cadence is kept by whole periods, so that it does not depend on when in one the shooter's turn comes. */
function periodStart(tick: number): number {
  return tick - (tick % PERIOD_TICKS);
}

/** Fires whatever is due of a unit's shots at the player. For the fire system, at 10 Hz. */
export function fireAtPlayer(world: BattleWorld, shooter: number): void {
  const player = playerOnFoot(world);
  const place =
    player === NOBODY ? -1 : chooseWeapon(world, shooter, distanceBetween(world, shooter, player));
  if (place < 0) return;
  const { readyTick } = world.weapon;
  const weapon = typeOf(world, shooter).weapons[place];
  const mount = shooter * WEAPONS_PER_UNIT + place;
  const isSquad = world.squad.has[shooter] === 1;
  const ticksEach = TICKS_PER_SECOND / shotsPerSecondEach(world, shooter, weapon);
  const now = periodStart(world.tick);
  while (readyTick[mount] <= now && playerOnFoot(world) === player) {
    const hasFired = isSquad
      ? fireNextMan(world, shooter, weapon, ticksEach)
      : tryShot(world, shooter, weapon, eyeOf(world, shooter, world.scratch.player.from));
    if (!hasFired) return;
    // The men take turns, evenly spaced, so that no volley fells him without warning.
    const gap = ticksEach / (isSquad ? world.squad.members[shooter] : 1);
    readyTick[mount] = Math.max(readyTick[mount], now - PERIOD_TICKS + 1) + gap;
  }
}

/** The place of the first weapon that suits him and reaches him, or -1. */
function chooseWeapon(world: BattleWorld, shooter: number, distance: number): number {
  const { weapons } = typeOf(world, shooter);
  for (let place = 0; place < weapons.length; place++) {
    const weapon = weapons[place];
    if (weapon.suits[PLAYER_CLASS] && distance <= (smallArmOf(world, shooter, weapon) ?? weapon).range)
      return place;
  }
  return -1;
}

/** For a vehicle, or for each man of a squad. */
function shotsPerSecondEach(world: BattleWorld, shooter: number, weapon: WeaponType): number {
  if (!world.squad.has[shooter]) return weapon.shotsPerSecond;
  const { lowRate } = world.content.combat.ammunition;
  const own = weapon.shotsPerSecond / typeOf(world, shooter).men;
  const rate = smallArmOf(world, shooter, weapon)?.shotsPerSecond ?? own;
  return isLowOnAmmunition(world, shooter) ? rate * lowRate : rate;
}

function fireNextMan(world: BattleWorld, squad: number, weapon: WeaponType, ticksEach: number): boolean {
  const { state, firedTick } = world.slots;
  for (let slot = 0; slot < SLOTS_PER_SQUAD; slot++) {
    const member = squad * SLOTS_PER_SQUAD + slot;
    const waited = periodStart(world.tick) - periodStart(firedTick[member]);
    const isReady = firedTick[member] === 0 || waited >= ticksEach;
    if (state[member] !== MemberState.alive || !isReady) continue;
    if (!tryShot(world, squad, weapon, memberEye(world, squad, slot, world.scratch.player.from))) continue;
    firedTick[member] = world.tick;
    return true;
  }
  return false;
}

/** False if the eye has no line of sight to him. */
function tryShot(world: BattleWorld, shooter: number, weapon: WeaponType, eye: Vector): boolean {
  const player = playerOnFoot(world);
  const exposure = exposureFrom(world, player, shooter, eye);
  if (exposure === Exposure.hidden) return false;
  const distance = distanceTo(world, player, eye.x, eye.z);
  const chance = chanceAtRange(world, shooter, weapon, distance) * vulnerability(world, player, exposure);
  const shot = world.events.emit('fired', shooter, player, weapon.index);
  setVector(shot.at, eye.x, eye.y, eye.z);
  world.weapon.lastShotTick[shooter] = world.tick;
  if (world.random.player.chance(chance)) {
    traceHit(world, shot);
    hurtPlayer(world, player, damageOf(world, shooter, weapon), DeathCause.shot, shooter);
  } else {
    traceMiss(world, shot, weapon);
  }
  return true;
}

function damageOf(world: BattleWorld, shooter: number, weapon: WeaponType): number {
  const { squad, vehicle } = world.content.danger.damageFactor;
  const factor = world.squad.has[shooter] ? squad : vehicle;
  return smallArmOf(world, shooter, weapon)?.damage ?? weapon.damage * factor;
}
