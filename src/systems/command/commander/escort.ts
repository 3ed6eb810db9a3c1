import { OrderKind, PlatoonState, VEHICLE_PLACE } from '../../../components/platoon.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { hasHelper, issueOrder } from '../../../rules/orders.ts';
import { leaderOf, memberAt, objectiveOf } from '../../../rules/platoon.ts';
import { type BattleWorld, distanceTo, typeOf } from '../../../rules/world.ts';

/** Holds back free armour that stands near a transport, until the transport has its order. */
export function holdBackEscorts(world: BattleWorld): void {
  const { free, escorts } = world.scratch.command;
  const { count } = free;
  free.count = escorts.count = 0;
  for (let i = 0; i < count; i++) {
    const id = free.ids[i];
    const list = isLoneArmour(world, id) && transportNear(world, id, 0) ? escorts : free;
    list.ids[list.count++] = id;
  }
}

/** Those whose transport has far to go escort it. The others are free again. */
export function assignEscorts(world: BattleWorld): void {
  const { order, entities } = world;
  const { free, escorts, assigned } = world.scratch.command;
  free.count = 0;
  for (let i = 0; i < escorts.count; i++) {
    const id = escorts.ids[i];
    const ward = transportNear(world, id, world.content.commander.escort.leastTrip);
    if (!ward) {
      free.ids[free.count++] = id;
      continue;
    }
    issueOrder(world, id, OrderKind.escort, order.point[ward]);
    order.subject[id] = entities.refOf(ward);
    order.helper[ward] = entities.refOf(id);
    assigned[order.point[ward]] += world.platoon.strength[id];
  }
}

function isLoneArmour(world: BattleWorld, id: number): boolean {
  const leader = leaderOf(world, id);
  return (
    world.vehicle.has[leader] === 1 &&
    typeOf(world, leader).armour >= world.content.commander.escort.leastArmour
  );
}

/** A platoon with squads and seats for them, which is about to set off or on its way, and has no escort. */
function transportNear(world: BattleWorld, id: number, leastTrip: number): number {
  const { platoon } = world;
  const { neighbours } = world.scratch;
  const friends = world.grids.bySide[platoon.side[id]];
  const found = friends.nearest(
    platoon.x[id],
    platoon.z[id],
    world.content.commander.escort.within,
    neighbours.length,
    neighbours,
  );
  for (let i = 0; i < found; i++) {
    const ward = world.entities.resolve(world.unit.platoon[neighbours[i]]);
    const transport = memberAt(world, ward, VEHICLE_PLACE);
    if (transport !== neighbours[i] || platoon.state[ward] > PlatoonState.move || platoon.isReserve[ward])
      continue;
    if (typeOf(world, transport).seats === 0 || leaderOf(world, ward) === transport || hasHelper(world, ward))
      continue;
    const objective = objectiveOf(world, ward);
    if (distanceTo(world, transport, objective.x, objective.z) >= leastTrip) return ward;
  }
  return NOBODY;
}
