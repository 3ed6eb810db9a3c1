import type { Report } from '../../src/modes/conquest/report.ts';

type Triple = readonly [number, number, number];

export interface Vantage {
  readonly eye: Triple;
  readonly target: Triple;
  readonly fieldOfView: number;
}

/** A long lens, which draws soldiers much further off than the naked eye does. */
const LENS = { degrees: 26, reachMetres: 4500 };
/** From a squad in the foreground. */
const STANCE = { back: 240, up: 46, looksAtMetres: 680 };
const HEADINGS = 36;
const MOST_CANDIDATES = 500;
/** A man in the middle distance is worth this many more, and half of that at this distance. */
const PROMINENCE = { worth: 8, from: 230, metres: 650 };
/** A vehicle nearer than that is cut by the picture's edge, and costs as much as this many men. */
const CUT_VEHICLE_COST = 60;
const WANTED_MEN = 2200;

function worthOf(units: Report['units'], eye: Triple, east: number, north: number): number {
  const slope = Math.tan((LENS.degrees * Math.PI) / 360);
  const men = { coalition: 0, vpa: 0 };
  let worth = 0;
  for (const { at, side, members } of units) {
    const x = at[0] - eye[0];
    const z = at[2] - eye[2];
    const ahead = x * east + z * north;
    if (ahead > LENS.reachMetres || Math.abs(x * north - z * east) > ahead * slope) continue;
    men[side] += members;
    if (ahead >= PROMINENCE.from)
      worth += members * (1 + PROMINENCE.worth / (1 + (ahead / PROMINENCE.metres) ** 4));
    else if (members === 0) worth -= CUT_VEHICLE_COST;
  }
  return (
    (worth + Math.min(men.coalition, men.vpa)) * Math.min(1, (men.coalition + men.vpa) / WANTED_MEN) ** 2
  );
}

/** Where most soldiers of both sides are in view, with a good many of them near. */
export function thickestOf({ units }: Report): Vantage {
  const squads = units.filter(({ members }) => members > 0);
  const stride = Math.ceil(squads.length / MOST_CANDIDATES);
  const trials = squads
    .filter((_, index) => index % stride === 0)
    .flatMap(({ at }) =>
      Array.from({ length: HEADINGS }, (_, turn) => {
        const [east, north] = [Math.sin, Math.cos].map((ratio) => ratio((2 * Math.PI * turn) / HEADINGS));
        const ahead = (metres: number, up: number): Triple => [
          at[0] + east * metres,
          at[1] + up,
          at[2] + north * metres,
        ];
        const eye = ahead(-STANCE.back, STANCE.up);
        const target = ahead(STANCE.looksAtMetres - STANCE.back, 0);
        return { worth: worthOf(units, eye, east, north), eye, target, fieldOfView: LENS.degrees };
      }),
    );
  return trials.reduce((best, trial) => (trial.worth > best.worth ? trial : best));
}
