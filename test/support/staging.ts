import { createMatch } from '../../src/modes/conquest/match.ts';
import { nameOf } from '../../src/modes/conquest/report.ts';
import { compileContent } from '../../src/schema/content.ts';
import { noteStaged } from './scenario-links.ts';

export const content = compileContent();

/** Runs a suite's tests once for each side, as `us` against `them`. */
export function onEitherSide(define) {
  describe('as the coalition', () => define('coalition', 'vpa'));
  describe('as the VPA', () => define('vpa', 'coalition'));
}

/** A scenario at tick 0. `version` may be left out. If the test fails, it prints a link to this. */
export function stage(scenario, options = {}) {
  return noteStaged(createMatch(content, { ...options, scenario: { version: 1, ...scenario } }));
}

export function idOf(match, name) {
  const { world } = match;
  for (let id = 1; id <= world.entities.highestId; id++) if (nameOf(world, id) === name) return id;
  throw new Error(`Nobody is called ${name}`);
}

export function unitNamed(match, name) {
  return match.report().units.find((unit) => unit.name === name);
}

/** A list that fills with copies of the events of one type, each with its time. */
export function record(match, type) {
  const events = [];
  match.listen((event) => {
    if (event.type === type) events.push({ ...structuredClone(event), time: (match.world.tick - 1) / 120 });
  });
  return events;
}

/** Steps until something holds, and gives the time; Infinity if it has not within `seconds`. */
export function timeUntil(match, holds, seconds) {
  for (let tick = 0; tick <= seconds * 120; tick++) {
    if (holds()) return match.world.tick / 120;
    match.step();
  }
  return Infinity;
}
