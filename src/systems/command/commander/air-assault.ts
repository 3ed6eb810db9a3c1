import { LiftStage } from '../../../components/aircraft.ts';
import { OrderKind, PlatoonState, Staging } from '../../../components/platoon.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { length2 } from '../../../engine/maths.ts';
import { findLandingGround } from '../../../rules/aircraft.ts';
import { hasHelper, issueOrder } from '../../../rules/orders.ts';
import { leaderOf } from '../../../rules/platoon.ts';
import { isDetached, wantsRide } from '../../../rules/transport.ts';
import { type BattleWorld, distanceBetween, distanceTo, typeOf } from '../../../rules/world.ts';
import { isUnderAirDefence } from './air-picture.ts';

const MOST_CONSIDERED = 16;

/** Lists the platoons whose squads are on foot with far to go. */
export function listWalkers(world: BattleWorld, side: number): void {
  const { platoon } = world;
  const { walking } = world.scratch.command;
  const { ids, count } = world.lists.groundPlatoons;
  walking.count = 0;
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    const metres = length2(platoon.gatherX[id] - platoon.x[id], platoon.gatherZ[id] - platoon.z[id]);
    if (platoon.side[id] === side && metres > world.content.air.lift.leastWalk && isWalking(world, id))
      walking.ids[walking.count++] = id;
  }
}

/** Sends a transport helicopter for the squads that it would save the most walking. False if none needs it. */
export function orderAirAssault(world: BattleWorld, wing: number, id: number): boolean {
  const { platoon, airWing, order } = world;
  const { place } = world.scratch;
  const chosen = platoonToLift(world, id);
  if (!chosen || !findLandingGround(world, id, platoon.gatherX[chosen], platoon.gatherZ[chosen], place))
    return false;
  if (isUnderAirDefence(world, place.x, place.z)) return false;
  issueOrder(world, wing, OrderKind.airAssault, order.point[chosen]);
  order.subject[wing] = world.entities.refOf(chosen);
  order.helper[chosen] = world.entities.refOf(wing);
  airWing.liftStage[wing] = LiftStage.fetching;
  airWing.landingX[wing] = place.x;
  airWing.landingZ[wing] = place.z;
  return true;
}

function platoonToLift(world: BattleWorld, id: number): number {
  const { platoon } = world;
  const { ids, count } = world.scratch.command.walking;
  let chosen = NOBODY;
  let longest = world.content.air.lift.leastWalk;
  // In a large army each helicopter looks through a different few.
  for (let i = 0; i < Math.min(count, MOST_CONSIDERED); i++) {
    const other = ids[(id * MOST_CONSIDERED + i) % count];
    if (hasHelper(world, other)) continue;
    const squad = leaderOf(world, other);
    const walkedMeanwhile =
      (distanceBetween(world, id, squad) / typeOf(world, id).roadSpeed) * typeOf(world, squad).roadSpeed;
    const metres = distanceTo(world, squad, platoon.gatherX[other], platoon.gatherZ[other]) - walkedMeanwhile;
    if (metres <= longest) continue;
    longest = metres;
    chosen = other;
  }
  return chosen;
}

function isWalking(world: BattleWorld, id: number): boolean {
  const { platoon } = world;
  const leader = leaderOf(world, id);
  const isOnItsWay = platoon.state[id] === PlatoonState.move && platoon.staging[id] === Staging.chosen;
  return (
    isOnItsWay && world.squad.has[leader] === 1 && !isDetached(world, leader) && !wantsRide(world, id, leader)
  );
}
