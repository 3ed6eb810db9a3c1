import { InputError } from '../../engine/input-error.ts';
import { SIDES } from '../../schema/fields.ts';
import { type MatchOptions, matchOptionsSchema } from '../../schema/match-options.ts';
import { validate } from '../../schema/validate.ts';
import { generalNamed, type SettledWarOptions, warOptionsSchema } from '../../schema/war-options.ts';
import type { Sources } from '../mode.ts';

/** Refuses what a war cannot give, and fills in what was left out. An AI with no level takes the difficulty. */
export function settle(given: MatchOptions, sources: Sources): SettledWarOptions {
  const asked = validate(matchOptionsSchema, given, sources.options);
  const placeOf = (option: string): string => sources.options([option]);
  const faults = [
    asked.scenario !== undefined && `${sources.scenario([])}: the mode theatre has no scenarios`,
    asked.map !== undefined && `${placeOf('map')}: the mode theatre makes its board from the seed`,
    asked.scale !== 1 && `${placeOf('scale')}: the mode theatre has only one size`,
    asked.player !== 'none' && `${placeOf('player')}: the mode theatre is played by each side's ai`,
    asked.strategist && `${placeOf('strategist')}: the mode theatre is played by each side's ai`,
  ].filter(Boolean);
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  const named = { ...Object.fromEntries(SIDES.map((side) => [side, 'advanced'])), ...asked.ai };
  const ai = Object.entries(named).map(([side, name]) => [side, generalNamed(name, asked.difficulty)]);
  return validate(warOptionsSchema, { seed: asked.seed, ai: Object.fromEntries(ai) }, sources.options);
}
