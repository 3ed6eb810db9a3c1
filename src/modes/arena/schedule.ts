import { hz } from '../../engine/rate.ts';
import { run, type Schedule } from '../../engine/schedule.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { indexFighters } from '../../rules/arena/fighters.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';
import { HAND_TICKS } from '../../rules/player/scripted-aim.ts';
import { abilitiesSystem } from '../../systems/arena/abilities.ts';
import { behaviourSystem } from '../../systems/arena/behaviour.ts';
import * as bodies from '../../systems/arena/bodies.ts';
import { corpsesSystem } from '../../systems/arena/corpses.ts';
import { duellistSystem } from '../../systems/arena/duellist.ts';
import { EFFECTS_HZ, effectsSystem } from '../../systems/arena/effects.ts';
import { footworkSystem } from '../../systems/arena/footwork.ts';
import { hazardsSystem } from '../../systems/arena/hazards.ts';
import { SIGHT_HZ, sightSystem } from '../../systems/arena/sight.ts';
import { startUpSystem } from '../../systems/arena/start-up.ts';
import { STEERING_HZ, steeringSystem } from '../../systems/arena/steering.ts';
import { stridingSystem } from '../../systems/arena/striding.ts';
import { WAVES_HZ, wavesSystem } from '../../systems/arena/waves.ts';
import { buttonsSystem } from '../../systems/infantry/buttons.ts';
import { equipmentSystem } from '../../systems/infantry/equipment.ts';
import { gunnerySystem } from '../../systems/infantry/gunnery.ts';
import { lookingSystem } from '../../systems/infantry/looking.ts';
import { placedSystem } from '../../systems/infantry/placed.ts';
import { postureSystem } from '../../systems/infantry/posture.ts';
import { flyProjectiles } from '../../systems/infantry/projectiles.ts';
import { scriptSystem } from '../../systems/infantry/script.ts';
import { upkeepSystem } from '../../systems/infantry/upkeep.ts';
import { walkingSystem } from '../../systems/infantry/walking.ts';

const eachTick = hz(120);
const projectilesSystem = (world: ArenaWorld): void => flyProjectiles(world, bodies);

// prettier-ignore
export const ARENA_SCHEDULE: Schedule<ArenaWorld> = [
  run('waves',       hz(WAVES_HZ),                      wavesSystem),
  run('startUp',     eachTick,                          startUpSystem,   'arriving'),
  run('neighbours',  hz(10).delayed(5),                 indexFighters),

  run('duellist',    hz(TICKS_PER_SECOND / HAND_TICKS), duellistSystem,  'onFoot'),
  run('script',      eachTick,                          scriptSystem,    'onFoot'),
  run('looking',     eachTick,                          lookingSystem,   'onFoot'),
  run('posture',     eachTick,                          postureSystem,   'onFoot'),
  // Before his legs and hands, since a dodge takes hold of the one and a block of the other.
  run('footwork',    eachTick,                          footworkSystem,  'onFoot'),
  run('walking',     eachTick,                          walkingSystem,   'onFoot'),
  run('hazards',     eachTick,                          hazardsSystem,   'onFoot'),
  run('gunnery',     eachTick,                          gunnerySystem,   'onFoot'),
  run('equipment',   eachTick,                          equipmentSystem, 'onFoot'),
  // After all that read a press.
  run('buttons',     eachTick,                          buttonsSystem,   'onFoot'),
  run('upkeep',      eachTick,                          upkeepSystem,    'onFoot'),
  run('placed',      eachTick,                          placedSystem),

  // Sliced alike, so that a monster acts on what it sees in the same tick.
  run('sight',       hz(SIGHT_HZ).sliced(),             sightSystem,     'active'),
  run('behaviour',   hz(20).sliced(),                   behaviourSystem, 'active'),
  run('steering',    hz(STEERING_HZ).sliced(),          steeringSystem,  'active'),
  run('abilities',   eachTick,                          abilitiesSystem, 'fighters'),
  run('effects',     hz(EFFECTS_HZ).sliced(),           effectsSystem,   'fighters'),
  // Before monsters move, so that they are hit where they were drawn.
  run('projectiles', eachTick,                          projectilesSystem),
  run('striding',    eachTick,                          stridingSystem,  'active'),
  run('corpses',     hz(10).delayed(7),                 corpsesSystem,   'fallen'),
];
