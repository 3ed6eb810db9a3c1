import { hz } from '../../engine/rate.ts';
import { run, type Schedule } from '../../engine/schedule.ts';
import { indexUnits } from '../../rules/nearby.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { movementSystem } from '../../systems/movement/movement.ts';

// prettier-ignore
export const CONQUEST_SCHEDULE: Schedule<BattleWorld> = [
  run('neighbours',  hz(10),                     indexUnits),
  run('movement',    hz(120),                    movementSystem, 'fielded'),
];
