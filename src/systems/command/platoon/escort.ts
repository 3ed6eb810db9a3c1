import { OrderKind, PlatoonState, Staging, VEHICLE_PLACE } from '../../../components/platoon.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { memberAt } from '../../../rules/platoon.ts';
import { type BattleWorld, distanceTo, typeOf } from '../../../rules/world.ts';

/** Whichever of the two is well ahead crawls at this share of the escort's speed, until the other is up with it. */
const WAITING_PACE = 0.25;

/** An escort shares its transport's staging point, and the two keep together on the way. */
export function escort(world: BattleWorld, id: number): void {
  const { platoon, order, navigation } = world;
  const ward = order.kind[id] === OrderKind.escort ? world.entities.resolve(order.subject[id]) : 0;
  const armour = memberAt(world, id, VEHICLE_PLACE);
  const transport = memberAt(world, ward, VEHICLE_PLACE);
  if (
    !armour ||
    !transport ||
    platoon.state[ward] !== PlatoonState.move ||
    order.point[ward] !== order.point[id]
  )
    return;
  const x = (platoon.gatherX[id] = platoon.gatherX[ward]);
  const z = (platoon.gatherZ[id] = platoon.gatherZ[ward]);
  platoon.staging[id] = Staging.chosen;

  const lead = distanceTo(world, transport, x, z) - distanceTo(world, armour, x, z);
  const { apart } = world.content.commander.escort;
  const { roadSpeed } = typeOf(world, armour);
  const isLoaded = world.vehicle.passengers[transport] > 0;
  navigation.speedLimit[armour] = lead > apart ? roadSpeed * WAITING_PACE : roadSpeed;
  navigation.speedLimit[transport] = lead < -apart && isLoaded ? roadSpeed * WAITING_PACE : roadSpeed;
  navigation.limitUntil[armour] = navigation.limitUntil[transport] = world.tick + 2 * TICKS_PER_SECOND;
}
