import type { Content } from '../../schema/content.ts';
import { SIDES } from '../../schema/fields.ts';
import { withUsualSources } from '../mode.ts';
import { rosterOf } from './roster.ts';
import { settleOptions } from './settle-options.ts';

export interface Forces {
  readonly soldiers: number;
  readonly vehicles: number;
}

/** What both sides field together, as a watcher would find them. */
export function forcesOf(content: Content, mode: string, scale: number): Forces {
  const { setup } = settleOptions(content, { mode, scale }, withUsualSources());
  const units = SIDES.flatMap((_, side) => rosterOf(content, setup, side));
  return {
    soldiers: units.reduce((sum, { men }) => sum + men, 0),
    vehicles: units.filter(({ men }) => men === 0).length,
  };
}
