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
const STANCE = { back: 170, up: 34, looksAtMetres: 520 };
const HEADINGS = 36;
const MOST_CANDIDATES = 500;
/** A man in the foreground is worth this many more, and half of that at this distance. */
const FOREGROUND = { worth: 9, metres: 400 };

/** Where most soldiers are in view, with a good many of them near. */
export function thickestOf({ units }: Report): Vantage {
  const squads = units.filter(({ members }) => members > 0);
  const stride = Math.ceil(squads.length / MOST_CANDIDATES);
  const slope = Math.tan((LENS.degrees * Math.PI) / 360);
  const trials = squads
    .filter((_, index) => index % stride === 0)
    .flatMap(({ at }) =>
      Array.from({ length: HEADINGS }, (_, turn) => ({ at, heading: (2 * Math.PI * turn) / HEADINGS })),
    )
    .map(({ at, heading }) => {
      const [east, north] = [Math.sin(heading), Math.cos(heading)];
      const eye: Triple = [at[0] - east * STANCE.back, at[1] + STANCE.up, at[2] - north * STANCE.back];
      const target: Triple = [
        eye[0] + east * STANCE.looksAtMetres,
        at[1],
        eye[2] + north * STANCE.looksAtMetres,
      ];
      let worth = 0;
      for (const squad of squads) {
        const x = squad.at[0] - eye[0];
        const z = squad.at[2] - eye[2];
        const ahead = x * east + z * north;
        if (ahead < STANCE.back || ahead > LENS.reachMetres || Math.abs(x * north - z * east) > ahead * slope)
          continue;
        worth += squad.members * (1 + FOREGROUND.worth / (1 + (ahead / FOREGROUND.metres) ** 4));
      }
      return { worth, eye, target, fieldOfView: LENS.degrees };
    });
  return trials.reduce((best, trial) => (trial.worth > best.worth ? trial : best));
}
