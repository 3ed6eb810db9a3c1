import { OrderKind, PlatoonState, Staging, VEHICLE_PLACE } from '../../../components/platoon.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { hasHelper, issueOrder } from '../../../rules/orders.ts';
import { leaderOf, memberAt } from '../../../rules/platoon.ts';
import { wantsRide } from '../../../rules/transport.ts';
import { type BattleWorld, distanceBetween, distanceTo, typeOf } from '../../../rules/world.ts';

/** Takes armour that has no infantry of its own out of the free platoons, where a transport near it has far to go. */
export function assignEscorts(world: BattleWorld): void {
  const { order, entities } = world;
  const { free, assigned } = world.scratch.command;
  let kept = 0;
  for (let i = 0; i < free.count; i++) {
    const id = free.ids[i];
    const ward = isLoneArmour(world, id) ? transportNear(world, id) : NOBODY;
    if (!ward) {
      free.ids[kept++] = id;
      continue;
    }
    issueOrder(world, id, OrderKind.escort, order.point[ward]);
    order.subject[id] = entities.refOf(ward);
    order.helper[ward] = entities.refOf(id);
    assigned[order.point[ward]] += world.platoon.strength[id];
  }
  free.count = kept;
}

function isLoneArmour(world: BattleWorld, id: number): boolean {
  const leader = leaderOf(world, id);
  return (
    world.vehicle.has[leader] === 1 &&
    typeOf(world, leader).armour >= world.content.commander.escort.leastArmour
  );
}

function transportNear(world: BattleWorld, id: number): number {
  const { platoon } = world;
  const { ids, count } = world.lists.groundPlatoons;
  const { within, leastTrip } = world.content.commander.escort;
  for (let i = 0; i < count; i++) {
    const ward = ids[i];
    const isOnItsWay = platoon.state[ward] === PlatoonState.move && platoon.staging[ward] === Staging.chosen;
    if (platoon.side[ward] !== platoon.side[id] || !isOnItsWay || hasHelper(world, ward)) continue;
    const transport = memberAt(world, ward, VEHICLE_PLACE);
    const leader = leaderOf(world, ward);
    if (
      !transport ||
      leader === transport ||
      (world.vehicle.passengers[transport] === 0 && !wantsRide(world, ward, leader))
    )
      continue;
    const hasFarToGo =
      distanceTo(world, transport, platoon.gatherX[ward], platoon.gatherZ[ward]) >= leastTrip;
    if (hasFarToGo && distanceBetween(world, transport, leaderOf(world, id)) <= within) return ward;
  }
  return NOBODY;
}
