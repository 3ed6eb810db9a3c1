import { everySeconds, hz } from '../../engine/rate.ts';
import { run, type Schedule } from '../../engine/schedule.ts';
import { FLIGHT_HZ } from '../../rules/aircraft.ts';
import { indexUnits } from '../../rules/nearby.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { fallingSystem } from '../../systems/air/falling.ts';
import { flightSystem } from '../../systems/air/flight.ts';
import { missilesSystem } from '../../systems/air/missiles.ts';
import { missionsSystem } from '../../systems/air/missions.ts';
import { ammunitionSystem } from '../../systems/combat/ammunition.ts';
import { FIRE_HZ, fireSystem } from '../../systems/combat/fire.ts';
import { sightExpirySystem } from '../../systems/combat/sight-expiry.ts';
import { targetingSystem } from '../../systems/combat/targeting.ts';
import { commanderSystem } from '../../systems/command/commander.ts';
import { intelSystem } from '../../systems/command/intel.ts';
import { platoonSystem } from '../../systems/command/platoon.ts';
import { AWARENESS_HZ, awarenessSystem } from '../../systems/infantry/awareness.ts';
import { buttonsSystem } from '../../systems/infantry/buttons.ts';
import { equipmentSystem } from '../../systems/infantry/equipment.ts';
import { gunnerySystem } from '../../systems/infantry/gunnery.ts';
import { lookingSystem } from '../../systems/infantry/looking.ts';
import { placedSystem } from '../../systems/infantry/placed.ts';
import { postureSystem } from '../../systems/infantry/posture.ts';
import { projectilesSystem } from '../../systems/infantry/projectiles.ts';
import { restockSystem } from '../../systems/infantry/restock.ts';
import { scriptSystem } from '../../systems/infantry/script.ts';
import { upkeepSystem } from '../../systems/infantry/upkeep.ts';
import { walkingSystem } from '../../systems/infantry/walking.ts';
import { captureSystem } from '../../systems/match/capture.ts';
import { ticketsSystem } from '../../systems/match/tickets.ts';
import { wavesSystem } from '../../systems/match/waves.ts';
import { wrecksSystem } from '../../systems/match/wrecks.ts';
import { memberSlotsSystem } from '../../systems/movement/member-slots.ts';
import { movementSystem } from '../../systems/movement/movement.ts';
import { passengersSystem } from '../../systems/movement/passengers.ts';
import { routesSystem } from '../../systems/movement/routes.ts';
import { steeringSystem } from '../../systems/movement/steering.ts';
import { STEERING_HZ } from '../../systems/movement/steering/drive.ts';
import { answeringSystem } from '../../systems/support/answering.ts';
import { callingSystem } from '../../systems/support/calling.ts';
import { liftsSystem } from '../../systems/support/lifts.ts';
import { scoringSystem } from '../../systems/support/scoring.ts';
import { aircrewSystem } from '../../systems/vehicles/aircrew.ts';
import { DETECTION_HZ, detectionSystem } from '../../systems/vehicles/detection.ts';
import { gunsSystem } from '../../systems/vehicles/guns.ts';
import { parachuteSystem } from '../../systems/vehicles/parachute.ts';
import { pilotingSystem } from '../../systems/vehicles/piloting.ts';
import { ridingSystem } from '../../systems/vehicles/riding.ts';
import { sparesSystem } from '../../systems/vehicles/spares.ts';
import { scriptedPlayerSystem } from '../../systems/player/scripted.ts';
import { applyCommand } from './player-commands.ts';

const eachTick = hz(120);
const eachSecond = hz(1);
const inTenths = eachSecond.batches(10).spilling();

// prettier-ignore
export const CONQUEST_SCHEDULE: Schedule<BattleWorld> = [
  run('waves',       eachSecond.sliced(),                  wavesSystem,       'platoons'),
  run('spares',      eachSecond.delayed(43),               sparesSystem),
  run('neighbours',  hz(10).delayed(5),                    indexUnits),
  // Orders before platoons, so that an order is acted on in the same second.
  run('intel',       eachSecond.delayed(59),               intelSystem,       'fielded'),
  run('commander',   everySeconds(5).batches(2),           commanderSystem),
  run('platoon',     eachSecond.sliced(),                  platoonSystem,     'groundPlatoons'),
  run('missions',    eachSecond.sliced(),                  missionsSystem,    'airWings'),
  run('lifts',       hz(10).delayed(9),                    liftsSystem),
  run('calling',     eachSecond.sliced(),                  callingSystem,     'groundPlatoons'),
  run('routes',      eachTick,                             routesSystem),

  run('script',      eachTick,                             scriptSystem,      'deployed'),
  run('looking',     eachTick,                             lookingSystem,     'deployed'),
  run('posture',     eachTick,                             postureSystem,     'onFoot'),
  run('parachute',   eachTick,                             parachuteSystem,   'parachuting'),
  run('walking',     eachTick,                             walkingSystem,     'onFoot'),
  run('gunnery',     eachTick,                             gunnerySystem,     'onFoot'),
  run('equipment',   eachTick,                             equipmentSystem,   'onFoot'),
  run('piloting',    eachTick,                             pilotingSystem,    'seated'),
  run('guns',        eachTick,                             gunsSystem,        'seated'),
  run('aircrew',     eachTick,                             aircrewSystem,     'seated'),
  // After all that read a press.
  run('buttons',     eachTick,                             buttonsSystem,     'deployed'),
  run('upkeep',      eachTick,                             upkeepSystem,      'deployed'),
  run('restock',     eachSecond,                           restockSystem,     'onFoot'),
  run('placed',      eachTick,                             placedSystem),
  // Before anyone moves, so that men are hit where they were drawn.
  run('projectiles', eachTick,                             projectilesSystem),

  run('awareness',   hz(AWARENESS_HZ).batches(3),          awarenessSystem,   'fielded'),
  run('detection',   hz(DETECTION_HZ).batches(3),          detectionSystem,   'fielded'),
  run('targeting',   inTenths.delayed(2),                  targetingSystem,   'fielded'),
  run('fire',        hz(FIRE_HZ).batches(2).alternating(), fireSystem,        'fielded'),
  run('missiles',    eachTick,                             missilesSystem),
  run('ammunition',  eachSecond.batches(4).delayed(7),     ammunitionSystem,  'fieldedSquads'),
  run('sightExpiry', eachSecond.delayed(33),               sightExpirySystem),

  run('steering',    hz(STEERING_HZ).sliced(),             steeringSystem,    'steered'),
  run('flight',      hz(FLIGHT_HZ).batches(2).delayed(3),  flightSystem,      'piloted'),
  run('falling',     eachTick,                             fallingSystem,     'wreckedAircraft'),
  run('memberSlots', eachSecond.sliced(),                  memberSlotsSystem, 'fieldedSquads'),
  run('movement',    eachTick,                             movementSystem,    'fielded'),
  // After all that can move or destroy his vehicle.
  run('riding',      eachTick,                             ridingSystem,      'seated'),
  run('passengers',  hz(10).delayed(4),                    passengersSystem,  'passengers'),

  // At the end of the second, so that a point or a match is won on a whole one.
  run('capture',     eachSecond.delayed(118),              captureSystem),
  run('tickets',     eachSecond.delayed(119),              ticketsSystem),
  run('wrecks',      eachSecond.delayed(87),               wrecksSystem,      'wrecks'),
  // Last, since they read the tick's events.
  run('answering',   eachTick,                             answeringSystem),
  run('scoring',     eachTick,                             scoringSystem),

  run('scripted',    eachTick,                             scriptedPlayerSystem(applyCommand)),
];
