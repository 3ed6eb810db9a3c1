import { packAngle } from '../../components/commands.ts';
import { Armoury, Driven, Empty, Manned, Parachute, Seat, SeatKind } from '../../components/crew.ts';
import { Gait, Vault } from '../../components/soldier.ts';
import { Stance } from '../../components/squad.ts';
import { NOBODY } from '../../engine/entities.ts';
import { distanceToFootprint } from '../../space/geometry.ts';
import { hullOf } from '../player/hull.ts';
import { equip, lowerHands } from '../player/kit.ts';
import { playerOnFoot } from '../player/presence.ts';
import { halt } from '../travel.ts';
import { type BattleWorld, isAlive, stop, typeOf } from '../world.ts';
import { crewTypeOf, mountOf, vehicleOf } from './aboard.ts';
import { handBack } from './hand-back.ts';
import { stepOut } from './step-out.ts';

export function canEnter(world: BattleWorld, vehicle: number): boolean {
  return (
    isAlive(world, vehicle) &&
    world.unit.side[vehicle] === world.setup.playerSide &&
    Object.hasOwn(world.content.crewTypes, typeOf(world, vehicle).id)
  );
}

/** The nearest vehicle that the player could get into from where he stands, or nobody. */
export function vehicleInReach(world: BattleWorld): number {
  const { x, y, z } = world.transform;
  const { ids, count } = world.lists.vehicles;
  const player = playerOnFoot(world);
  let nearest = NOBODY;
  let least = world.content.crew.reach;
  for (let i = 0; i < count && player !== NOBODY; i++) {
    if (!canEnter(world, ids[i])) continue;
    const hull = hullOf(world, ids[i]);
    const gap = Math.max(distanceToFootprint(hull, x[player], z[player]), Math.abs(hull.bottom - y[player]));
    if (gap > least) continue;
    least = gap;
    nearest = ids[i];
  }
  return nearest;
}

/** A spare has no bot to drive it. */
export function hasGunnersSeat(world: BattleWorld, vehicle: number): boolean {
  return !world.spare.has[vehicle];
}

/** `kind` is a `SeatKind`. */
export function enterVehicle(world: BattleWorld, soldier: number, vehicle: number, kind: number): void {
  const { entities, seat } = world;
  for (const component of [Gait, Vault, Parachute]) entities.remove(soldier, component);
  lowerHands(world, soldier);
  entities.add(soldier, Seat);
  entities.add(vehicle, Manned);
  entities.add(vehicle, Armoury);
  entities.remove(vehicle, Empty);
  seat.vehicle[soldier] = entities.refOf(vehicle);
  faceForward(world, soldier, vehicle);
  takeOverGuns(world, vehicle);
  keepAttackers(world, vehicle);
  takeSeat(world, soldier, vehicle, hasGunnersSeat(world, vehicle) ? kind : SeatKind.driver);
  world.events.emit('entered', soldier, vehicle, seat.kind[soldier]);
}

export function enterVehicleInReach(world: BattleWorld, soldier: number): void {
  const vehicle = vehicleInReach(world);
  if (vehicle !== NOBODY) enterVehicle(world, soldier, vehicle, SeatKind.driver);
}

/** One of the vehicle's armaments, or on foot a slot of his kit. */
export function selectSlot(world: BattleWorld, soldier: number, slot: number): void {
  const { seat } = world;
  if (!seat.has[soldier]) return equip(world, soldier, slot);
  if (
    slot === seat.armament[soldier] ||
    slot >= crewTypeOf(world, vehicleOf(world, soldier)).armaments.length
  )
    return;
  seat.armament[soldier] = slot;
  seat.lockTarget[soldier] = seat.lockShare[soldier] = 0;
}

export function swapSeat(world: BattleWorld, soldier: number): void {
  const vehicle = vehicleOf(world, soldier);
  if (vehicle === NOBODY || !hasGunnersSeat(world, vehicle)) return;
  const isDriving = world.seat.kind[soldier] === SeatKind.driver;
  takeSeat(world, soldier, vehicle, isDriving ? SeatKind.gunner : SeatKind.driver);
}

export function leaveVehicle(world: BattleWorld, soldier: number): void {
  const vehicle = vehicleOf(world, soldier);
  if (vehicle === NOBODY) return;
  stepOut(world, soldier, vehicle);
  vacateSeat(world, soldier);
  world.events.emit('left', soldier, vehicle);
}

/** Gives the vehicle back to its bots, or leaves it empty, whether or not he has come out alive. */
export function vacateSeat(world: BattleWorld, soldier: number): void {
  const { entities } = world;
  const vehicle = vehicleOf(world, soldier);
  entities.remove(soldier, Seat);
  entities.remove(vehicle, Manned);
  if (world.driven.has[vehicle]) handBack(world, vehicle);
  if (!world.spare.has[vehicle] || !isAlive(world, vehicle)) return;
  entities.add(vehicle, Empty);
  world.weapon.target[vehicle] = NOBODY;
  stop(world, vehicle);
}

function takeSeat(world: BattleWorld, soldier: number, vehicle: number, kind: number): void {
  world.seat.kind[soldier] = kind;
  world.seat.movedTick[soldier] = world.tick;
  if (kind === SeatKind.driver) {
    world.entities.add(vehicle, Driven);
    halt(world, vehicle);
  } else if (world.driven.has[vehicle]) handBack(world, vehicle);
}

/** The bot's last shot does not hold up his first, but a reload of his own goes on. */
function takeOverGuns(world: BattleWorld, vehicle: number): void {
  for (let armament = 0; armament < crewTypeOf(world, vehicle).armaments.length; armament++) {
    const mount = mountOf(vehicle, armament);
    world.weapon.readyTick[mount] = world.armoury.reloadedTick[mount];
  }
}

function faceForward(world: BattleWorld, soldier: number, vehicle: number): void {
  const { controls, gun, posture, transform } = world;
  transform.heading[soldier] = transform.heading[vehicle];
  controls.heading[soldier] = packAngle(transform.heading[vehicle]);
  transform.pitch[soldier] = controls.pitch[soldier] = 0;
  gun.recoilHeading[soldier] = gun.returningHeading[soldier] = 0;
  gun.recoilPitch[soldier] = gun.returningPitch[soldier] = 0;
  gun.swayHeading[soldier] = gun.swayPitch[soldier] = gun.reloadShare[soldier] = 0;
  controls.stance[soldier] = posture.stance[soldier] = posture.lastStance[soldier] = Stance.standing;
  posture.stanceShare[soldier] = 1;
  posture.eyeHeight[soldier] = world.content.soldier.stances.standing.eyeHeight;
}

/** Those who are already shooting at a vehicle do not lose sight of it because the player has got in. */
function keepAttackers({ lists, weapon, awareness, entities }: BattleWorld, vehicle: number): void {
  const { ids, count } = lists.fielded;
  for (let i = 0; i < count; i++) {
    if (weapon.target[ids[i]] === entities.refOf(vehicle))
      awareness.level[ids[i]] = awareness.detected[ids[i]] = 1;
  }
}
