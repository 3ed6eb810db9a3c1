import { RequestState } from '../components/support.ts';
import { NEUTRAL } from '../components/unit.ts';
import { NOBODY } from '../engine/entities.ts';
import { ticksIn } from '../engine/time.ts';
import { leaderOf } from './platoon.ts';
import { NO_POINT } from './points.ts';
import { sayOnRadio } from './radio.ts';
import type { BattleWorld } from './world.ts';

// The two things that the player commands.

/** The point that he has marked, or `NO_POINT`. */
export function focusOf({ armies, setup }: BattleWorld): number {
  return setup.playerSide === NEUTRAL ? NO_POINT : armies.focus[setup.playerSide] - 1;
}

/** Marks the one point that his commander is to favour, or with `NO_POINT` none. */
export function setFocus(world: BattleWorld, point: number): void {
  const { focus } = world.armies;
  const { playerSide } = world.setup;
  if (point >= world.field.points.length || focus[playerSide] === point + 1) return;
  focus[playerSide] = point + 1;
  sayOnRadio(world, point === NO_POINT ? 'focusCleared' : 'focusSet', NOBODY, point);
}

export function acceptRequest(world: BattleWorld): void {
  const { request } = world;
  if (request.state[0] !== RequestState.asked) return;
  request.state[0] = RequestState.accepted;
  request.endTick[0] = world.tick + ticksIn(world.content.support.requests.seconds);
  sayOnRadio(world, 'supportAccepted', callerOf(world), request.point[0]);
}

/** Who speaks for the platoon that asked; nobody once it is wiped out. */
export function callerOf(world: BattleWorld): number {
  return leaderOf(world, world.entities.resolve(world.request.platoon[0]));
}

/** How many of the marked vehicles the player must destroy. */
export function killsNeeded({ request, content }: BattleWorld): number {
  const ROUNDING = 1e-9;
  return Math.ceil(request.markedCount[0] * content.support.requests.shareToDestroy - ROUNDING);
}
