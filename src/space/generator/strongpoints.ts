import { HALF_PI, headingOf, length2, lerp, PI, square, TWO_PI } from '../../engine/maths.ts';
import { Random } from '../../engine/random.ts';
import type { ControlPoint, ObstacleKind } from '../battlefield.ts';
import { placeOn } from '../lines.ts';
import { buildCompound, RUIN, YARD } from './compounds.ts';
import { plotAt, type Plot, type Site } from './site.ts';

const ATTEMPTS = 120;
const STEEPEST = 0.12;
/** Between any two things, so that a squad passes between them. */
const GAP = 3.5;
const FLAG_CLEARING = 3;
/** A wide point gets one set of furnishings for each circle of this radius that its area would hold. */
const FURNISHED_RADIUS = 58;

interface Furnishing {
  readonly width: number;
  readonly length: number;
  /** The band that it stands in, as shares of the point's radius. */
  readonly from: number;
  readonly to: number;
  readonly build: (site: Site, plot: Plot) => void;
}

function prop(
  kind: ObstacleKind,
  size: readonly [number, number, number],
  from: number,
  to: number,
): Furnishing {
  return {
    width: size[0],
    length: size[1],
    from,
    to,
    build: (site, plot) => site.stand(kind, plot, size[2]),
  };
}

const CRATE = 1.05;

/** Three crates, one of them tall. */
const CRATE_STACK: Furnishing = {
  width: 2.8,
  length: 2.8,
  from: 0.15,
  to: 0.95,
  build: (site, plot) => {
    site.stand('crate', plotAt(placeOn(plot, -0.65, -0.65), plot.heading, 1.5, 1.5), 1.5);
    site.stand('crate', plotAt(placeOn(plot, 0.8, -0.5), plot.heading + 0.15, CRATE, CRATE), CRATE);
    site.stand('crate', plotAt(placeOn(plot, -0.4, 0.8), plot.heading - 0.2, CRATE, CRATE), CRATE);
  },
};

const SANDBAGS = { thickness: 0.7, height: 1 };

/** A breastwork with two wings, open toward the point. */
const SANDBAG_NEST: Furnishing = {
  width: 3,
  length: 5.4,
  from: 0.6,
  to: 1.05,
  build: (site, plot) => {
    const { thickness, height } = SANDBAGS;
    const front = placeOn(plot, thickness / 2 - plot.halfWidth, 0);
    site.stand('sandbags', plotAt(front, plot.heading, thickness, 2 * plot.halfLength), height);
    for (const sign of [-1, 1]) {
      const wing = placeOn(plot, thickness / 2, sign * (plot.halfLength - thickness / 2));
      site.stand(
        'sandbags',
        plotAt(wing, plot.heading + HALF_PI, thickness, 2 * plot.halfWidth - thickness),
        height,
      );
    }
  },
};

/** How many of each a point gets; the largest come first, while there is still room. */
const FURNISHINGS: readonly (readonly [number, Furnishing])[] = [
  [2, { ...RUIN, from: 0.35, to: 0.75, build: (site, plot) => buildCompound(site, plot, RUIN) }],
  [1, { ...YARD, from: 0.5, to: 0.95, build: (site, plot) => buildCompound(site, plot, YARD) }],
  [2, prop('hut', [3.6, 5, 3.2], 0.4, 1)],
  [6, SANDBAG_NEST],
  [4, prop('wall', [0.5, 9, 1.05], 0.7, 1.25)],
  [6, prop('sandbags', [SANDBAGS.thickness, 4, SANDBAGS.height], 0.15, 0.6)],
  [6, CRATE_STACK],
];

/**
 * Fills a point with cover. Two points that a half turn about the map's centre swaps get the same layout, turned,
 * and a point at the centre gets everything in opposite pairs, so that neither side has the better ground.
 */
export function fortify(site: Site, point: ControlPoint, seed: number): void {
  const fromCentre = Math.round(length2(point.x, point.z));
  const random = new Random().seed(seed, fromCentre + 1);
  const turns = fromCentre === 0 ? [0, PI] : [headingOf(point.x, point.z)];
  site.claimCircle({ ...point, radius: FLAG_CLEARING });
  const sets = Math.max(1, Math.floor(square(point.radius / FURNISHED_RADIUS)));
  for (const [count, furnishing] of FURNISHINGS) {
    const sectors = Math.ceil((sets * count) / turns.length);
    const firstBearing = random.between(0, TWO_PI);
    for (let sector = 0; sector < sectors; sector++) {
      const bearing = firstBearing + (sector * TWO_PI) / (sectors * turns.length);
      const tries = new Random().seed(random.below(1 << 30));
      const plots = findRoom(
        site,
        point,
        furnishing,
        turns.map((turn) => turn + bearing),
        tries,
      );
      for (const plot of plots) furnishing.build(site, plot);
    }
  }
}

/** A plot on each bearing, side-on to the centre. It strays further from the bearings as attempts fail. */
function findRoom(
  site: Site,
  point: ControlPoint,
  { width, length, from, to }: Furnishing,
  bearings: readonly number[],
  random: Random,
): Plot[] {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const stray = random.between(-1, 1) * lerp(0.2, PI, attempt / ATTEMPTS);
    const distance = random.between(from, to) * point.radius;
    const skew = random.between(-0.3, 0.3);
    const plots = bearings.map((bearing) => {
      const at = placeOn(plotAt(point, bearing + stray, 0, 0), 0, distance);
      return plotAt(at, bearing + stray + HALF_PI + skew, width, length);
    });
    if (plots.every((plot) => site.hasRoom(plot, GAP, STEEPEST))) return plots;
  }
  return [];
}
