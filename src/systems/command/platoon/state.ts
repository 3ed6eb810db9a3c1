import { PLATOON_PLACES, PlatoonState, Staging } from '../../../components/platoon.ts';
import { cos, sin, TWO_PI } from '../../../engine/maths.ts';
import { secondsIn } from '../../../engine/time.ts';
import { memberAt } from '../../../rules/platoon.ts';
import { goTo, halt } from '../../../rules/travel.ts';
import { type BattleWorld, whimOf } from '../../../rules/world.ts';

export function enter(world: BattleWorld, id: number, state: number, reason: number): void {
  const { platoon, post, order } = world;
  platoon.state[id] = state;
  platoon.reason[id] = reason;
  platoon.stateTick[id] = world.tick;
  platoon.arrivalTick[id] = 0;
  if (state === PlatoonState.assault || state === PlatoonState.hold) return;

  platoon.staging[id] = Staging.none;
  if (state === PlatoonState.move) order.isNew[id] = 0;
  for (let place = 0; place < PLATOON_PLACES; place++) {
    const unit = memberAt(world, id, place);
    if (!unit) continue;
    post.isChosen[unit] = post.coverSlot[unit] = 0;
    halt(world, unit);
  }
}

export function secondsInState(world: BattleWorld, id: number): number {
  return secondsIn(world.tick - world.platoon.stateTick[id]);
}

/** Of what it had at its last rally. */
export function shareOfStrength({ platoon }: BattleWorld, id: number): number {
  return platoon.strength[id] / platoon.rallyStrength[id];
}

/** Seconds since the first member reached the gathering place; `hasAnyArrived` starts the count. */
export function secondsSinceArrival(world: BattleWorld, id: number, hasAnyArrived: boolean): number {
  const { arrivalTick } = world.platoon;
  if (hasAnyArrived && arrivalTick[id] === 0) arrivalTick[id] = world.tick;
  return arrivalTick[id] === 0 ? 0 : secondsIn(world.tick - arrivalTick[id]);
}

/** Sends a member to a spot of its own around the platoon's gathering place. */
export function gather(world: BattleWorld, id: number, unit: number, haltsToFight: boolean): void {
  const { platoon } = world;
  const { stagingSpread } = world.content.platoon.move;
  const bearing = whimOf(world, unit, id) * TWO_PI;
  const metres = (0.5 + whimOf(world, id, unit) / 2) * stagingSpread * Math.sqrt(world.spread.massing);
  goTo(
    world,
    unit,
    platoon.gatherX[id] + sin(bearing) * metres,
    platoon.gatherZ[id] + cos(bearing) * metres,
    haltsToFight,
  );
}
