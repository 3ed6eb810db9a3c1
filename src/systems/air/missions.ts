import { Intent } from '../../components/aircraft.ts';
import { OrderKind, VEHICLE_PLACE } from '../../components/platoon.ts';
import { NOBODY } from '../../engine/entities.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { length2 } from '../../engine/maths.ts';
import { findLandingGround, flyTo, isJet } from '../../rules/aircraft.ts';
import { designatedFor } from '../../rules/laser.ts';
import { isBeforeZeroHour } from '../../rules/orders.ts';
import { memberAt, objectiveOf, takeStock } from '../../rules/platoon.ts';
import { type BattleWorld, isAlive } from '../../rules/world.ts';
import { flyLift } from './missions/lift.ts';

/** What the platoon system is to troops: turns each aircraft's order into somewhere to fly. */
export function missionsSystem(world: BattleWorld, { ids, count }: Batch): void {
  const { order, aircraft } = world;
  for (let i = 0; i < count; i++) {
    const wing = ids[i];
    takeStock(world, wing);
    const id = memberAt(world, wing, VEHICLE_PLACE);
    if (!id) order.kind[wing] = OrderKind.none;
    if (order.kind[wing] === OrderKind.none || isBeforeZeroHour(world)) continue;
    aircraft.sparesGround[id] = isJet(world, id) && order.kind[wing] !== OrderKind.strike ? 1 : 0;
    aircraft.quarry[id] = NOBODY;
    if (order.kind[wing] === OrderKind.airAssault) flyLift(world, wing, id);
    else if (designatedFor(world, id)) hunt(world, id, designatedFor(world, id));
    else if (order.kind[wing] === OrderKind.standby) standBy(world, wing, id);
    else attack(world, wing, id);
  }
}

/** Flies to where the quarry was last seen, or else to the point. */
function attack(world: BattleWorld, wing: number, id: number): void {
  const quarry = world.entities.resolve(world.order.subject[wing]);
  const objective = objectiveOf(world, wing);
  if (isAlive(world, quarry)) hunt(world, id, quarry);
  else flyTo(world, id, Intent.patrol, objective.x, objective.z);
}

function hunt(world: BattleWorld, id: number, quarry: number): void {
  world.aircraft.quarry[id] = world.entities.refOf(quarry);
  flyTo(world, id, Intent.patrol, world.intel.x[quarry], world.intel.z[quarry]);
}

/** A jet circles its home, and a helicopter waits on the ground there. */
function standBy(world: BattleWorld, wing: number, id: number): void {
  const { aircraft } = world;
  const { place } = world.scratch;
  const x = world.platoon.homeX[wing];
  const z = world.platoon.homeZ[wing];
  const homeMetres = world.content.match.spawning.vehicleRing[1] * Math.sqrt(world.spread.massing);
  if (isJet(world, id)) return flyTo(world, id, Intent.patrol, x, z);
  const isBoundForHome = length2(aircraft.goalX[id] - x, aircraft.goalZ[id] - z) <= homeMetres;
  if (aircraft.intent[id] === Intent.land && isBoundForHome) return;
  if (findLandingGround(world, id, x, z, place)) flyTo(world, id, Intent.land, place.x, place.z);
}
