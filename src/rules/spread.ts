import { COALITION, VPA } from '../components/unit.ts';
import type { Content } from '../schema/content.ts';
import type { Battlefield } from '../space/battlefield.ts';
import type { Setup } from './world.ts';

/** How an army of this size lies on this map. */
export interface Spread {
  /** Each side starts with so many points that its army is spread over them, not gathered at the base. */
  readonly isFront: boolean;
  /** The points that each side starts with. */
  readonly homePoints: number;
  /** How many times the usual force there is for each point. Caps and spacings grow with it. */
  readonly massing: number;
  /** The roads could not carry so many vehicles, so all that can go across country. */
  readonly fillsRoads: boolean;
}

export function spreadOf(
  { match, movement }: Content,
  { points }: Battlefield,
  { mode, scale }: Setup,
): Spread {
  const homePoints = Math.min(
    ...[COALITION, VPA].map((side) => points.filter(({ owner }) => owner === side).length),
  );
  const massing = Math.max(1, (scale * mode.points) / Math.max(mode.points, points.length));
  return {
    isFront: homePoints >= match.spawning.frontFromPoints,
    homePoints,
    massing,
    fillsRoads: massing >= movement.roadsFullFromMassing,
  };
}
