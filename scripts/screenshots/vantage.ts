import type { Report } from '../../src/modes/conquest/report.ts';

type Triple = readonly [number, number, number];

export interface Vantage {
  readonly eye: Triple;
  readonly target: Triple;
}

const HEADINGS = 12;
const MOST_CANDIDATES = 400;
const HALF_VIEW_SLOPE = 0.8;
/** A man this far off counts half. */
const HALVING_METRES = 350;
const ENEMY_WORTH = 3;

/** Where most men of both sides are in view, and near: from `back` metres behind a squad, and `up` above it. */
export function thickestOf({ units }: Report, back: number, up: number): Vantage {
  const squads = units.filter(({ members }) => members > 0);
  const stride = Math.ceil(squads.length / MOST_CANDIDATES);
  let best = { worth: -1, eye: [0, 0, 0] as Triple, target: [0, 0, 0] as Triple };
  for (const { at, side } of squads.filter((_, index) => index % stride === 0)) {
    for (let turn = 0; turn < HEADINGS; turn++) {
      const [east, north] = [Math.sin, Math.cos].map((ratio) => ratio((2 * Math.PI * turn) / HEADINGS));
      const eye = [at[0] - east * back, at[1] + up, at[2] - north * back] as const;
      let [friends, enemies] = [0, 0];
      for (const squad of squads) {
        const [x, z] = [squad.at[0] - eye[0], squad.at[2] - eye[2]];
        const ahead = x * east + z * north;
        if (ahead < back * 0.7 || Math.abs(x * north - z * east) > ahead * HALF_VIEW_SLOPE) continue;
        const men = squad.members / (1 + (ahead / HALVING_METRES) ** 2);
        if (squad.side === side) friends += men;
        else enemies += men;
      }
      const worth = friends + ENEMY_WORTH * Math.min(friends, enemies);
      if (worth > best.worth) best = { worth, eye, target: [at[0] + east * back * 1.6, at[1], at[2] + north * back * 1.6] };
    }
  }
  return best;
}
