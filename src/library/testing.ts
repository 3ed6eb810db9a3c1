// `echelon/testing`. Every name here is public, is listed in docs/library.md, and must keep working.
import type { BattleEvent, BattleEventType } from '../components/events.ts';
import { InputError } from '../engine/input-error.ts';
import { secondsIn, ticksIn } from '../engine/time.ts';
import type { Match } from '../modes/conquest/match.ts';
import { nameOf, type UnitReport } from '../modes/conquest/report.ts';
import type { Content } from '../schema/content.ts';
import { createContent } from './content.ts';
import { createMatch, type MatchOptions } from './matches.ts';

export interface StageOptions extends Omit<MatchOptions, 'scenario'> {
  /** The built-in, if left out. */
  readonly content?: Content;
}

let builtIn: Content | undefined;

/** A scenario at tick 0. Its `version` may be left out. */
export function stage(scenario: object, { content, ...options }: StageOptions = {}): Match {
  return createMatch(content ?? (builtIn ??= createContent()), {
    ...options,
    scenario: { version: 1, ...scenario },
  });
}

export function idOf({ world }: Match, name: string): number {
  for (let id = 1; id <= world.entities.highestId; id++) if (nameOf(world, id) === name) return id;
  throw new InputError(`Nobody is called ${name}`);
}

export function unitNamed(match: Match, name: string): UnitReport | undefined {
  return match.report().units.find((unit) => unit.name === name);
}

/** A list that fills with copies of the events of one type, each with its time. */
export function record(match: Match, type: BattleEventType): (BattleEvent & { time: number })[] {
  const events: (BattleEvent & { time: number })[] = [];
  match.listen((event) => {
    if (event.type === type)
      events.push({ ...structuredClone(event), time: secondsIn(match.world.tick - 1) });
  });
  return events;
}

/** Steps until something holds, and gives the time; Infinity if it has not within `seconds`. */
export function timeUntil(match: Match, holds: () => unknown, seconds: number): number {
  for (let tick = 0; tick <= ticksIn(seconds); tick++) {
    if (holds()) return secondsIn(match.world.tick);
    match.step();
  }
  return Infinity;
}
