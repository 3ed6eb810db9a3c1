import { Button } from '../../components/commands.ts';
import { Armoury } from '../../components/crew.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { ticksIn } from '../../engine/time.ts';
import { setVector } from '../../engine/vector.ts';
import { isAirborne, isJet } from '../../rules/aircraft.ts';
import { crewTypeOf, heightOf, mountOf, vehicleOf } from '../../rules/crew/aboard.ts';
import { nearestOwnPad } from '../../rules/crew/pads.ts';
import { decoyMissiles } from '../../rules/missiles.ts';
import { wasPressed } from '../../rules/player/controls.ts';
import { advanceShare } from '../../rules/player/progress.ts';
import { type BattleWorld, distanceTo, typeOf } from '../../rules/world.ts';

/** What only an aircraft has: flares, and a pad to rearm and mend at. */
export function aircrewSystem(world: BattleWorld, soldiers: Readonly<Batch>): void {
  for (let i = 0; i < soldiers.count; i++) {
    const aircraft = vehicleOf(world, soldiers.ids[i]);
    if (!world.aircraft.has[aircraft]) continue;
    if (wasPressed(world, soldiers.ids[i], Button.reload)) dropFlares(world, aircraft);
    if (world.tick < world.armoury.flaresBurnUntil[aircraft]) decoyMissiles(world, aircraft);
    rearm(world, aircraft);
  }
}

function dropFlares(world: BattleWorld, aircraft: number): void {
  const { armoury, transform, tick } = world;
  const { count, gapSeconds, burnSeconds } = world.content.crew.flares;
  if (armoury.flaresSpent[aircraft] === count || tick < armoury.flaresReadyTick[aircraft]) return;
  armoury.flaresSpent[aircraft]++;
  armoury.flaresReadyTick[aircraft] = tick + ticksIn(gapSeconds);
  armoury.flaresBurnUntil[aircraft] = tick + ticksIn(burnSeconds);
  const { at } = world.events.emit('flares', aircraft);
  setVector(at, transform.x[aircraft], transform.y[aircraft], transform.z[aircraft]);
}

function rearm(world: BattleWorld, aircraft: number): void {
  const { armoury, entities } = world;
  const { seconds, pass } = world.content.crew.rearm;
  const isRearming = isShortOfAnything(world, aircraft) && isAtPad(world, aircraft);
  const share = isRearming
    ? advanceShare(armoury.rearmShare[aircraft], isJet(world, aircraft) ? pass.seconds : seconds)
    : 0;
  armoury.rearmShare[aircraft] = share;
  if (share < 1) return;
  entities.remove(aircraft, Armoury);
  entities.add(aircraft, Armoury);
  world.unit.hp[aircraft] = typeOf(world, aircraft).hp;
  world.events.emit('rearmed', aircraft);
}

function isShortOfAnything(world: BattleWorld, aircraft: number): boolean {
  const { roundsSpent, flaresSpent } = world.armoury;
  for (let i = 0; i < crewTypeOf(world, aircraft).armaments.length; i++)
    if (roundsSpent[mountOf(aircraft, i)] > 0) return true;
  return flaresSpent[aircraft] > 0 || world.unit.hp[aircraft] < typeOf(world, aircraft).hp;
}

function isAtPad(world: BattleWorld, aircraft: number): boolean {
  const { within, pass } = world.content.crew.rearm;
  const { x, z } = nearestOwnPad(world, aircraft);
  const metres = distanceTo(world, aircraft, x, z);
  if (isJet(world, aircraft)) return metres <= pass.within && heightOf(world, aircraft) <= pass.below;
  return metres <= within && !isAirborne(world, aircraft);
}
