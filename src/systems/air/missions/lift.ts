import { Intent, LiftStage } from '../../../components/aircraft.ts';
import { AT_BASE, OrderKind, PlatoonState, SQUADS_PER_PLATOON } from '../../../components/platoon.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { secondsIn } from '../../../engine/time.ts';
import { findLandingGround, flyTo } from '../../../rules/aircraft.ts';
import { issueOrder } from '../../../rules/orders.ts';
import { leaderOf, memberAt } from '../../../rules/platoon.ts';
import { embark, freeSeats, isAtTheDoor, unload } from '../../../rules/transport.ts';
import { goTo, halt } from '../../../rules/travel.ts';
import { type BattleWorld, distanceBetween, distanceTo } from '../../../rules/world.ts';

/** An air assault: it lands by a platoon's squads, takes them on, and sets them down at the landing zone. */
export function flyLift(world: BattleWorld, wing: number, id: number): void {
  const platoon = world.entities.resolve(world.order.subject[wing]);
  const stage = world.airWing.liftStage[wing];
  if (stage === LiftStage.fetching) fetch(world, wing, id, platoon);
  else if (stage === LiftStage.boarding) board(world, wing, id, platoon);
  else setDown(world, wing, id);
}

function begin(world: BattleWorld, wing: number, stage: number): void {
  world.airWing.liftStage[wing] = stage;
  world.airWing.stageTick[wing] = world.tick;
}

function finish(world: BattleWorld, wing: number): void {
  issueOrder(world, wing, OrderKind.standby, AT_BASE);
}

/** The squads walk on until it is near. */
function fetch(world: BattleWorld, wing: number, id: number, platoon: number): void {
  const { transform } = world;
  const { place } = world.scratch;
  const leader = leaderOf(world, platoon);
  if (!world.squad.has[leader] || world.platoon.state[platoon] !== PlatoonState.move)
    return finish(world, wing);
  flyTo(world, id, Intent.station, transform.x[leader], transform.z[leader]);
  if (distanceBetween(world, id, leader) > world.content.air.lift.callWithin) return;
  if (!findLandingGround(world, id, transform.x[leader], transform.z[leader], place)) return;
  flyTo(world, id, Intent.land, place.x, place.z);
  begin(world, wing, LiftStage.boarding);
  callSquads(world, id, platoon);
}

function callSquads(world: BattleWorld, id: number, platoon: number): void {
  const { aircraft } = world;
  for (let place = 0, seats = freeSeats(world, id); place < SQUADS_PER_PLATOON; place++) {
    const squad = memberAt(world, platoon, place);
    if (!squad || world.embarked.has[squad] || world.squad.members[squad] > seats) continue;
    if (
      distanceTo(world, squad, aircraft.goalX[id], aircraft.goalZ[id]) >
      world.content.air.lift.callWithin / 2
    )
      continue;
    seats -= world.squad.members[squad];
    world.squad.lift[squad] = world.entities.refOf(id);
    halt(world, squad);
  }
}

function board(world: BattleWorld, wing: number, id: number, platoon: number): void {
  const { airWing, transform } = world;
  const isTimeUp = secondsIn(world.tick - airWing.stageTick[wing]) >= world.content.air.lift.boardingSeconds;
  let awaited = 0;
  for (let place = 0; place < SQUADS_PER_PLATOON; place++) {
    const squad = memberAt(world, platoon, place);
    if (!squad || world.squad.lift[squad] !== world.entities.refOf(id)) continue;
    if (world.aircraft.isOnGround[id] && isAtTheDoor(world, squad, id)) embark(world, squad, id);
    else if (isTimeUp) world.squad.lift[squad] = NOBODY;
    else awaited++;
    if (world.aircraft.isOnGround[id] && world.squad.lift[squad])
      goTo(world, squad, transform.x[id], transform.z[id], false);
  }
  if (awaited > 0) return;
  if (world.vehicle.passengers[id] === 0) return finish(world, wing);
  begin(world, wing, LiftStage.carrying);
  flyTo(world, id, Intent.land, airWing.landingX[wing], airWing.landingZ[wing]);
}

function setDown(world: BattleWorld, wing: number, id: number): void {
  const { airWing } = world;
  const isThere =
    distanceTo(world, id, airWing.landingX[wing], airWing.landingZ[wing]) <=
    world.content.air.lift.landingRadius;
  if (!isThere || !world.aircraft.isOnGround[id]) return begin(world, wing, LiftStage.carrying);
  if (secondsIn(world.tick - airWing.stageTick[wing]) < world.content.platoon.boarding.dismountSeconds)
    return;
  unload(world, id);
  finish(world, wing);
}
