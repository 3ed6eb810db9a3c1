import { hz } from '../../engine/rate.ts';
import { run, type Schedule } from '../../engine/schedule.ts';
import { indexUnits } from '../../rules/nearby.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { AWARENESS_HZ, awarenessSystem } from '../../systems/infantry/awareness.ts';
import { buttonsSystem } from '../../systems/infantry/buttons.ts';
import { gunnerySystem } from '../../systems/infantry/gunnery.ts';
import { lookingSystem } from '../../systems/infantry/looking.ts';
import { postureSystem } from '../../systems/infantry/posture.ts';
import { projectilesSystem } from '../../systems/infantry/projectiles.ts';
import { restockSystem } from '../../systems/infantry/restock.ts';
import { scriptSystem } from '../../systems/infantry/script.ts';
import { upkeepSystem } from '../../systems/infantry/upkeep.ts';
import { walkingSystem } from '../../systems/infantry/walking.ts';
import { movementSystem } from '../../systems/movement/movement.ts';

// prettier-ignore
export const CONQUEST_SCHEDULE: Schedule<BattleWorld> = [
  run('neighbours',  hz(10),                     indexUnits),
  run('script',      hz(120),                    scriptSystem, 'onFoot'),
  run('looking',     hz(120),                    lookingSystem, 'onFoot'),
  run('posture',     hz(120),                    postureSystem, 'onFoot'),
  run('walking',     hz(120),                    walkingSystem, 'onFoot'),
  run('gunnery',     hz(120),                    gunnerySystem, 'onFoot'),
  run('buttons',     hz(120),                    buttonsSystem, 'onFoot'),  // after all that read a press
  run('upkeep',      hz(120),                    upkeepSystem, 'onFoot'),
  run('restock',     hz(1),                      restockSystem, 'onFoot'),
  run('awareness',   hz(AWARENESS_HZ).batches(3), awarenessSystem, 'fielded'),
  run('projectiles', hz(120),                    projectilesSystem),  // before movement: men are hit where drawn
  run('movement',    hz(120),                    movementSystem, 'fielded'),
];
