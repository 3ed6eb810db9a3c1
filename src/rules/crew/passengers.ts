import { PlatoonState, Reason, VEHICLE_PLACE } from '../../components/platoon.ts';
import { Carried } from '../../components/support.ts';
import { NOBODY } from '../../engine/entities.ts';
import { memberAt } from '../platoon.ts';
import { sayOnRadio } from '../radio.ts';
import { award } from '../score.ts';
import { disembark } from '../transport.ts';
import type { BattleWorld } from '../world.ts';

export function platoonOf(world: BattleWorld, unit: number): number {
  return world.entities.resolve(world.unit.platoon[unit]);
}

export function objectivePointOf(world: BattleWorld, unit: number): number {
  return world.order.point[platoonOf(world, unit)];
}

/** Squads that were on their way to board it go back to their platoons. */
export function dismissHailed({ squad, entities }: BattleWorld, vehicle: number): void {
  const ref = entities.refOf(vehicle);
  for (let id = squad.lift.indexOf(ref); id >= 0; id = squad.lift.indexOf(ref)) squad.lift[id] = NOBODY;
}

/** The player has brought a squad to its objective. */
export function dropOff(world: BattleWorld, squad: number): void {
  const { platoon } = world;
  const id = platoonOf(world, squad);
  disembark(world, squad);
  world.entities.add(squad, Carried);
  world.carried.hasSpoken[squad] = 0;
  sayOnRadio(world, 'gettingOut', squad, objectivePointOf(world, squad));
  award(world, 'lift');
  // It goes straight in, and not back to the staging point, unless the rest are still on the road.
  if (
    platoon.state[id] !== PlatoonState.move ||
    world.vehicle.passengers[memberAt(world, id, VEHICLE_PLACE)] > 0
  )
    return;
  platoon.state[id] = PlatoonState.assault;
  platoon.reason[id] = Reason.allOut;
  platoon.stateTick[id] = world.tick;
}
