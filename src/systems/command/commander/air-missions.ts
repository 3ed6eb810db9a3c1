import { AT_BASE, OrderKind, VEHICLE_PLACE } from '../../../components/platoon.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { ticksIn } from '../../../engine/time.ts';
import { isJet } from '../../../rules/aircraft.ts';
import { issueOrder } from '../../../rules/orders.ts';
import { memberAt } from '../../../rules/platoon.ts';
import { bySide } from '../../../rules/points.ts';
import { type BattleWorld, typeOf } from '../../../rules/world.ts';
import type { NeighbourGrid } from '../../../space/grid.ts';
import { listWalkers, orderAirAssault } from './air-assault.ts';
import { drawAirPicture } from './air-picture.ts';

/** Where no enemy is known, own troops bound for a point say where the fighting will be. */
const WEIGHT_OF_OWN_TROOPS = 0.1;

export function commandAircraft(world: BattleWorld, side: number): void {
  const { ids, count } = world.lists.airWings;
  if (count === 0) return;
  drawAirPicture(world, side);
  listWalkers(world, side);
  world.scratch.command.helicoptersSent.fill(0);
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
  const { knownHelicopters, helicoptersSent } = world.scratch.command;
  const quarry = nearestIn(world, knownHelicopters, id);
  if (quarry) return setMission(world, wing, OrderKind.hunt, AT_BASE, quarry);
  const point = heaviestFighting(world, world.unit.side[id]);
  helicoptersSent[point]++;
  setMission(world, wing, OrderKind.support, point, NOBODY);
}

function commandJet(world: BattleWorld, wing: number, id: number): void {
  const { order, airWing, weapon } = world;
  const { everySeconds, longestSeconds } = world.content.air.strike;
  const quarry = nearestIn(world, world.scratch.command.knownAircraft, id);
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
  setMission(world, wing, OrderKind.strike, point, world.scratch.command.strikeTargets[point]);
}

function nearestIn(world: BattleWorld, known: NeighbourGrid, id: number): number {
  const { neighbours } = world.scratch;
  return known.nearest(world.transform.x[id], world.transform.z[id], 2 * world.field.size, 1, neighbours) > 0
    ? neighbours[0]
    : NOBODY;
}

/** Each pair of helicopters sent to a point makes it count for less, so that a fleet shares itself out. */
function heaviestFighting(world: BattleWorld, side: number): number {
  const { assigned, helicoptersSent } = world.scratch.command;
  let heaviest = 0;
  let most = -1;
  for (let point = 0; point < world.field.points.length; point++) {
    const fighting = world.points.knownEnemy[bySide(point, side)] + WEIGHT_OF_OWN_TROOPS * assigned[point];
    const weight = fighting / (1 + (helicoptersSent[point] >> 1));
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
