import { OrderKind, PlatoonState } from '../../components/platoon.ts';
import { Carried } from '../../components/support.ts';
import { NOBODY } from '../../engine/entities.ts';
import { secondsIn } from '../../engine/time.ts';
import { vehicleOf } from '../../rules/crew/aboard.ts';
import { dropOff, objectivePointOf, platoonOf } from '../../rules/crew/passengers.ts';
import { objectiveOf } from '../../rules/platoon.ts';
import { playerOf } from '../../rules/player/presence.ts';
import { sayOnRadio } from '../../rules/radio.ts';
import { embark, freeSeats, isAtTheDoor, isDetached } from '../../rules/transport.ts';
import { goTo } from '../../rules/travel.ts';
import { type BattleWorld, distanceBetween, distanceTo, isFielded, typeOf } from '../../rules/world.ts';
import type { Patch } from '../../space/battlefield.ts';

/** Squads board the transport that the player stops for them, and get out when he stops near their objective. */
export function liftsSystem(world: BattleWorld): void {
  const player = playerOf(world);
  const vehicle = vehicleOf(world, player);
  if (!world.driven.has[vehicle] || typeOf(world, vehicle).seats === 0) return;
  const { waitSeconds, dropSeconds } = world.content.support.lifts;
  const stoppedSeconds = secondsIn(world.tick - world.seat.movedTick[player]);
  const hailed = world.squad.lift.indexOf(world.entities.refOf(vehicle));
  const isWaiting = stoppedSeconds >= waitSeconds;
  if (hailed >= 0) bringAboard(world, hailed, isWaiting ? vehicle : NOBODY);
  else if (isWaiting && isAtStop(world, vehicle)) hail(world, vehicle);
  if (stoppedSeconds >= dropSeconds) tendPassengers(world, vehicle, stoppedSeconds);
}

function isAtStop(world: BattleWorld, vehicle: number): boolean {
  const { field, points, unit } = world;
  if (isBeside(world, vehicle, field.bases[unit.side[vehicle]])) return true;
  for (let point = 0; point < field.points.length; point++) {
    if (points.owner[point] === unit.side[vehicle] && isBeside(world, vehicle, field.points[point]))
      return true;
  }
  return false;
}

function isBeside(world: BattleWorld, vehicle: number, { x, z, radius }: Patch): boolean {
  return distanceTo(world, vehicle, x, z) <= radius + world.content.support.lifts.stopWithin;
}

function isAtObjective(world: BattleWorld, squad: number, vehicle: number): boolean {
  const { x, z } = objectiveOf(world, platoonOf(world, squad));
  return distanceTo(world, vehicle, x, z) <= world.content.support.lifts.dropWithin;
}

/** It has an attack order, is waiting or walking, would fit, and is not there already. */
function wantsLift(world: BattleWorld, squad: number, vehicle: number): boolean {
  const platoon = platoonOf(world, squad);
  const state = world.platoon.state[platoon];
  return (
    isFielded(world, squad) &&
    world.unit.side[squad] === world.unit.side[vehicle] &&
    world.order.kind[platoon] === OrderKind.attack &&
    (state === PlatoonState.rally || state === PlatoonState.move) &&
    world.squad.members[squad] <= freeSeats(world, vehicle) &&
    !isAtObjective(world, squad, vehicle)
  );
}

function hail(world: BattleWorld, vehicle: number): void {
  const { ids, count } = world.lists.fieldedSquads;
  let nearest = NOBODY;
  let least = world.content.support.lifts.hailWithin;
  for (let i = 0; i < count; i++) {
    const metres = distanceBetween(world, ids[i], vehicle);
    if (metres > least || isDetached(world, ids[i]) || !wantsLift(world, ids[i], vehicle)) continue;
    least = metres;
    nearest = ids[i];
  }
  if (nearest === NOBODY) return;
  world.squad.lift[nearest] = world.entities.refOf(vehicle);
  sayOnRadio(world, 'comingOver', nearest, objectivePointOf(world, nearest));
}

/** With no vehicle waiting for it any more, it goes back to its platoon. */
function bringAboard(world: BattleWorld, squad: number, vehicle: number): void {
  const { transform } = world;
  if (vehicle === NOBODY || !wantsLift(world, squad, vehicle)) {
    world.squad.lift[squad] = NOBODY;
    return;
  }
  if (!isAtTheDoor(world, squad, vehicle))
    return goTo(world, squad, transform.x[vehicle], transform.z[vehicle], false);
  embark(world, squad, vehicle);
  sayOnRadio(world, 'boarding', squad, objectivePointOf(world, squad));
}

function tendPassengers(world: BattleWorld, vehicle: number, stoppedSeconds: number): void {
  const { ids, count } = world.lists.passengers;
  const { carried, entities } = world;
  const isLingering = stoppedSeconds >= world.content.support.lifts.remarkSeconds;
  for (let i = 0; i < count; i++) {
    const squad = ids[i];
    if (world.embarked.vehicle[squad] !== entities.refOf(vehicle)) continue;
    if (isAtObjective(world, squad, vehicle)) dropOff(world, squad);
    else if (isLingering && !carried.hasSpoken[squad] && !isAtStop(world, vehicle)) {
      entities.add(squad, Carried);
      carried.hasSpoken[squad] = 1;
      sayOnRadio(world, 'stayingIn', squad, objectivePointOf(world, squad));
    }
  }
}
