import { Intent } from '../../components/aircraft.ts';
import { PLATOON_PLACES } from '../../components/platoon.ts';
import { COALITION, NEUTRAL, VPA } from '../../components/unit.ts';
import { radians } from '../../engine/maths.ts';
import { flyTo, putInFlight } from '../../rules/aircraft.ts';
import { indexUnits } from '../../rules/nearby.ts';
import { takeStock } from '../../rules/platoon.ts';
import { isVacant, reinforce } from '../../rules/reinforcement.ts';
import { spawnUnit } from '../../rules/spawning.ts';
import { embark } from '../../rules/transport.ts';
import { goTo } from '../../rules/travel.ts';
import type { BattleWorld, Setup } from '../../rules/world.ts';
import type { Content } from '../../schema/content.ts';
import { SIDES } from '../../schema/fields.ts';
import type { Scenario } from '../../schema/scenario.ts';
import type { Battlefield } from '../../space/battlefield.ts';
import { createBattleWorld } from '../battle-world.ts';
import { formPlatoons, type Recruit } from './platoons.ts';
import { setUpPlayer } from './player.ts';
import { rosterOf } from './roster.ts';

/** A world at tick 0, with the scenario's units or both whole rosters in it. */
export function setUpBattle(content: Content, field: Battlefield, setup: Setup): BattleWorld {
  const { scenario } = setup;
  const rosters = scenario ? [] : SIDES.map((_, side) => rosterOf(content, setup, side));
  const world = createBattleWorld(content, field, setup, scenario?.units.length ?? mostUnits(content, setup));
  if (scenario) stage(world, scenario);
  rosters.forEach((roster, side) =>
    formPlatoons(
      world,
      side,
      roster.map((type) => ({ type })),
    ),
  );
  world.entities.refreshLists();
  for (const platoon of world.lists.platoons.toArray()) {
    for (let place = 0; place < PLATOON_PLACES; place++)
      if (isVacant(world, platoon, place)) reinforce(world, platoon, place);
    takeStock(world, platoon);
  }
  setUpPlayer(world);
  world.entities.refreshLists();
  indexUnits(world);
  return world;
}

/** With a player on either side or with none, so that a state fits whoever takes the match over. */
function mostUnits(content: Content, setup: Setup): number {
  const unitsWith = (playerSide: number): number =>
    SIDES.flatMap((_, side) => rosterOf(content, { ...setup, playerSide }, side)).length;
  return Math.max(...[NEUTRAL, COALITION, VPA].map(unitsWith));
}

function stage(world: BattleWorld, scenario: Scenario): void {
  const recruits: Recruit[][] = SIDES.map(() => []);
  scenario.units.forEach((listed, index) => {
    const [type] = world.content.unitTypes.filter(({ id }) => id === listed.type);
    const side = SIDES.indexOf(listed.side);
    const unit = spawnUnit(world, type, side, ...listed.at, radians(listed.heading));
    world.unit.scenarioNumber[unit] = index + 1;
    world.weapon.holdsFire[unit] = listed.holdFire ? 1 : 0;
    if (type.flies && !listed.landed) putInFlight(world, unit);
    if (listed.goTo && type.flies) flyTo(world, unit, Intent.station, ...listed.goTo);
    else if (listed.goTo) goTo(world, unit, ...listed.goTo, true);
    recruits[side].push({ type, unit });
  });
  // A new world hands out ids in order, from 1.
  const idOf = (name: string): number => scenario.units.findIndex((listed) => listed.name === name) + 1;
  scenario.units.forEach(
    ({ aboard }, index) => aboard !== undefined && embark(world, index + 1, idOf(aboard)),
  );
  if (scenario.commanders) recruits.forEach((army, side) => formPlatoons(world, side, army));
}
