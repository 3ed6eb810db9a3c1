import { AT_BASE, OrderKind, PlatoonState } from '../../components/platoon.ts';
import { Caller, MOST_MARKED, RequestState } from '../../components/support.ts';
import { NOBODY } from '../../engine/entities.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { ticksIn } from '../../engine/time.ts';
import { strengthOf } from '../../rules/platoon.ts';
import { sayOnRadio } from '../../rules/radio.ts';
import { callerOf } from '../../rules/requests.ts';
import { type BattleWorld, enemyOf, isFielded, typeOf } from '../../rules/world.ts';

/** A platoon of the player's side that is fighting for a point, and faces too much armour, asks him for help. */
export function callingSystem(world: BattleWorld, { ids, count }: Readonly<Batch>): void {
  const { strengthShare } = world.content.support.requests;
  const { nearby } = world.scratch.player;
  for (let i = 0; i < count && world.request.state[0] === RequestState.none; i++) {
    if (!mayAsk(world, ids[i])) continue;
    const found = listEnemyVehicles(world, ids[i], nearby);
    let strength = 0;
    for (let each = 0; each < found; each++) strength += strengthOf(world, nearby[each]);
    if (strength > strengthShare * world.platoon.strength[ids[i]]) ask(world, ids[i], nearby, found);
  }
}

function mayAsk({ platoon, order, caller, setup, content, tick }: BattleWorld, id: number): boolean {
  return (
    platoon.side[id] === setup.playerSide &&
    (order.kind[id] === OrderKind.attack || order.kind[id] === OrderKind.defend) &&
    order.point[id] !== AT_BASE &&
    (platoon.state[id] === PlatoonState.assault || platoon.state[id] === PlatoonState.hold) &&
    (!caller.has[id] || tick - caller.calledTick[id] >= ticksIn(content.support.requests.gapSeconds))
  );
}

/** Those that drive: aircraft are gone before help could come, and fixed guns stay at their base. */
function listEnemyVehicles(world: BattleWorld, id: number, out: Int32Array): number {
  const { platoon } = world;
  const enemies = world.grids.bySide[enemyOf(platoon.side[id])];
  const count = enemies.within(platoon.x[id], platoon.z[id], world.content.support.requests.enemyWithin, out);
  let found = 0;
  for (let i = 0; i < count; i++) {
    const { moves } = typeOf(world, out[i]);
    if (isFielded(world, out[i]) && (moves === 'tracks' || moves === 'wheels')) out[found++] = out[i];
  }
  return found;
}

function ask(world: BattleWorld, id: number, enemies: Int32Array, count: number): void {
  const { request, entities, tick } = world;
  entities.add(id, Caller);
  world.caller.calledTick[id] = tick;
  request.state[0] = RequestState.asked;
  request.platoon[0] = entities.refOf(id);
  request.point[0] = world.order.point[id];
  request.x[0] = world.platoon.x[id];
  request.z[0] = world.platoon.z[id];
  request.endTick[0] = request.smokeUntil[0] = tick + ticksIn(world.content.support.requests.smokeSeconds);
  request.credited[0] = 0;
  request.markedCount[0] = Math.min(count, MOST_MARKED);
  for (let i = 0; i < MOST_MARKED; i++) request.marked[i] = i < count ? entities.refOf(enemies[i]) : NOBODY;
  sayOnRadio(world, 'supportWanted', callerOf(world), request.point[0]);
}
