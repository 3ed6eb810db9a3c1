import { childOf } from '../schema/overlay.ts';
import { CONQUEST } from './conquest/match.ts';
import type { Mode } from './mode.ts';

/** By the name that `--mode` takes. Each is downloaded only when it is asked for. */
const OTHER_MODES: Readonly<Record<string, () => Promise<Mode>>> = {
  arena: async () => (await import('./arena/match.ts')).ARENA,
  theatre: async () => (await import('./theatre/war.ts')).createTheatre(CONQUEST),
};

export const OTHER_MODE_NAMES = Object.keys(OTHER_MODES);

const ARENA_FIELDS = ['spawners', 'level', 'firstWave'];

/** Nothing for one of Conquest's. */
export function modeOfScenario(scenario: unknown): 'arena' | undefined {
  return ARENA_FIELDS.some((field) => childOf(scenario, field) !== undefined) ? 'arena' : undefined;
}

/** Any other name is one of Conquest's sizes, which the content lists. */
export async function loadMode(name = ''): Promise<Mode> {
  return Object.hasOwn(OTHER_MODES, name) ? OTHER_MODES[name]() : CONQUEST;
}
