import type { BattleEvent } from '../../components/events.ts';
import { NOBODY } from '../../engine/entities.ts';
import { playerBody } from '../../rules/crew/aboard.ts';
import { playerOf } from '../../rules/player/presence.ts';
import { pointAt } from '../../rules/points.ts';
import { award } from '../../rules/score.ts';
import type { BattleWorld } from '../../rules/world.ts';

/** Scores what the player has done in this tick, whatever he did it with. */
export function scoringSystem(world: BattleWorld): void {
  const player = playerOf(world);
  if (player === NOBODY) return;
  for (let i = 0, { count } = world.events; i < count; i++) {
    const event = world.events.at(i);
    if (event.type === 'captured') scoreCapture(world, event);
    else if (event.object === player) scoreKill(world, event);
  }
}

function scoreKill(world: BattleWorld, { type, subject }: BattleEvent): void {
  const isVehicle = type === 'destroyed' && world.vehicle.has[subject] === 1;
  if (type !== 'memberFell' && !isVehicle) return;
  if (world.unit.side[subject] === world.setup.playerSide) award(world, 'friendlyKill');
  else award(world, isVehicle ? 'vehicle' : 'soldier');
}

/** He must be in the circle when it becomes his side's, on foot or in a ground vehicle. */
function scoreCapture(world: BattleWorld, { subject: point, detail: owner }: BattleEvent): void {
  const body = playerBody(world);
  if (owner !== world.setup.playerSide || body === NOBODY) return;
  if (world.aircraft.has[body]) return;
  if (pointAt(world, world.transform.x[body], world.transform.z[body]) === point) award(world, 'capture');
}
