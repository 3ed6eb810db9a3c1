import { NEUTRAL } from '../../components/unit.ts';
import type { Setup } from '../../rules/world.ts';
import type { Content } from '../../schema/content.ts';
import type { UnitType } from '../../schema/unit-types.ts';

/** A side's army, one entry a unit, after the handicap or the difficulty and the scale. */
export function rosterOf(content: Content, setup: Setup, side: number): UnitType[] {
  const { mode, playerSide, scale } = setup;
  const countOf = ({ id }: UnitType): number => {
    if (mode.available && !mode.available.includes(id)) return 0;
    const listed = (content.rosters[mode.roster][id] ?? 0) * scale;
    if (playerSide === NEUTRAL) return listed;
    if (playerSide === side) return Math.max(0, listed - (mode.handicap[id] ?? 0));
    return Math.round(listed * content.difficulties[setup.difficulty].enemyRoster);
  };
  return content.unitTypes.flatMap((type) => Array<UnitType>(countOf(type)).fill(type));
}
