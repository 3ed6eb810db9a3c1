import { Intent } from '../../components/aircraft.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { isJet } from '../../rules/aircraft.ts';
import { type BattleWorld, distanceTo } from '../../rules/world.ts';
import { fly, hover } from './flight/airframe.ts';
import { planApproach, planPatrol } from './flight/pilot.ts';

/** A helicopter this near to its goal slides onto it, whichever way it is facing. */
const HOVER_METRES = 50;

/** The bots' pilots: each chooses a heading, a speed and a height, and the airframe does what it can. */
export function flightSystem(world: BattleWorld, { ids, count }: Batch): void {
  const { aircraft } = world;
  const { flightPlan } = world.scratch;
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    const patrols = isJet(world, id) || aircraft.intent[id] === Intent.patrol;
    if (patrols) planPatrol(world, id, flightPlan);
    else planApproach(world, id, flightPlan);
    if (!patrols && distanceTo(world, id, aircraft.goalX[id], aircraft.goalZ[id]) < HOVER_METRES)
      hover(world, id, flightPlan);
    else fly(world, id, flightPlan);
  }
}
