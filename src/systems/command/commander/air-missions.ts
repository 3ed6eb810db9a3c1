import { AT_BASE, OrderKind, VEHICLE_PLACE } from '../../../components/platoon.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { length2 } from '../../../engine/maths.ts';
import { ticksIn } from '../../../engine/time.ts';
import { isAirborne, isJet } from '../../../rules/aircraft.ts';
import { issueOrder } from '../../../rules/orders.ts';
import { memberAt } from '../../../rules/platoon.ts';
import { bySide } from '../../../rules/points.ts';
import { isKnownToEnemy } from '../../../rules/sight.ts';
import { type BattleWorld, distanceTo, typeOf } from '../../../rules/world.ts';
import { orderAirAssault } from './air-assault.ts';

/** Where no enemy is known, own troops bound for a point say where the fighting will be. */
const WEIGHT_OF_OWN_TROOPS = 0.1;

export function commandAircraft(world: BattleWorld, side: number): void {
  const { ids, count } = world.lists.airWings;
  for (let i = 0; i < count; i++) {
    const wing = ids[i];
    const id = memberAt(world, wing, VEHICLE_PLACE);
    if (!id || world.platoon.side[wing] !== side) continue;
    if (isJet(world, id)) commandJet(world, wing, id);
    else if (typeOf(world, id).seats === 0) commandGunship(world, wing, id);
    else if (world.order.kind[wing] !== OrderKind.airAssault && !orderAirAssault(world, wing, id)) {
      setMission(world, wing, OrderKind.standby, AT_BASE, NOBODY);
    }
  }
}

function setMission(world: BattleWorld, wing: number, kind: number, point: number, quarry: number): void {
  const { order } = world;
  if (order.kind[wing] !== kind || order.point[wing] !== point) issueOrder(world, wing, kind, point);
  order.subject[wing] = world.entities.refOf(quarry);
}

function commandGunship(world: BattleWorld, wing: number, id: number): void {
  const quarry = nearestKnownAircraft(world, id, false);
  if (quarry) setMission(world, wing, OrderKind.hunt, AT_BASE, quarry);
  else setMission(world, wing, OrderKind.support, heaviestFighting(world, world.unit.side[id]), NOBODY);
}

function commandJet(world: BattleWorld, wing: number, id: number): void {
  const { order, airWing, weapon } = world;
  const { everySeconds, longestSeconds } = world.content.air.strike;
  const quarry = nearestKnownAircraft(world, id, true);
  if (quarry) return setMission(world, wing, OrderKind.superiority, AT_BASE, quarry);
  const hasStruck =
    weapon.lastShotTick[id] > order.issuedTick[wing] &&
    world.aircraft.breakUntil[id] > weapon.lastShotTick[id];
  const isStriking =
    order.kind[wing] === OrderKind.strike &&
    !hasStruck &&
    world.tick - order.issuedTick[wing] < ticksIn(longestSeconds);
  if (!isStriking && world.tick < airWing.nextStrikeTick[wing])
    return setMission(world, wing, OrderKind.standby, AT_BASE, NOBODY);
  const point = isStriking ? order.point[wing] : pointToStrike(world, world.unit.side[id]);
  if (!isStriking) airWing.nextStrikeTick[wing] = world.tick + ticksIn(everySeconds);
  setMission(world, wing, OrderKind.strike, point, knownVehicleAt(world, id, point));
}

function isKnownEnemyOf(world: BattleWorld, id: number, other: number): boolean {
  return world.unit.side[other] !== world.unit.side[id] && isKnownToEnemy(world, other);
}

function nearestKnownAircraft(world: BattleWorld, id: number, countsJets: boolean): number {
  const { ids, count } = world.lists.aircraft;
  let nearest = NOBODY;
  let least = Infinity;
  for (let i = 0; i < count; i++) {
    const other = ids[i];
    if (
      !isKnownEnemyOf(world, id, other) ||
      !isAirborne(world, other) ||
      (!countsJets && isJet(world, other))
    )
      continue;
    const metres = distanceTo(world, id, world.intel.x[other], world.intel.z[other]);
    if (metres >= least) continue;
    least = metres;
    nearest = other;
  }
  return nearest;
}

/** A jet is past too quickly to pick a vehicle out from among the infantry, so it is given one. */
function knownVehicleAt(world: BattleWorld, id: number, point: number): number {
  const { intel, field } = world;
  const { ids, count } = world.lists.vehicles;
  let nearest = NOBODY;
  let least = point === AT_BASE ? 0 : world.content.platoon.assault.fireSupport.farthest;
  for (let i = 0; i < count && least > 0; i++) {
    const other = ids[i];
    if (!isKnownEnemyOf(world, id, other) || world.wreck.has[other] || world.aircraft.has[other]) continue;
    const metres = length2(intel.x[other] - field.points[point].x, intel.z[other] - field.points[point].z);
    if (metres >= least) continue;
    least = metres;
    nearest = other;
  }
  return nearest;
}

function heaviestFighting(world: BattleWorld, side: number): number {
  let heaviest = AT_BASE;
  let most = -1;
  for (let point = 0; point < world.field.points.length; point++) {
    const weight =
      world.points.knownEnemy[bySide(point, side)] +
      WEIGHT_OF_OWN_TROOPS * world.scratch.command.assigned[point];
    if (weight <= most) continue;
    most = weight;
    heaviest = point;
  }
  return heaviest;
}

/** The focus, else the key point; on a map without one, the heaviest fighting. */
function pointToStrike(world: BattleWorld, side: number): number {
  if (world.armies.focus[side] > 0) return world.armies.focus[side] - 1;
  for (let point = 0; point < world.field.points.length; point++)
    if (world.field.points[point].isKey) return point;
  return heaviestFighting(world, side);
}
