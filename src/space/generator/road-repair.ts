import type { Road, Terrain } from '../battlefield.ts';
import { createCells, forEachCellUnder } from '../cells.ts';
import { footprintBetween } from '../lines.ts';

/** Along x and along z, so that no triangle is steeper than 19 degrees. */
const STEEPEST_EDGE = 0.24;
const MOST_PASSES = 400;
/** A step is eased a little further than it need be, so that the passes come to an end. */
const OVERSHOOT = 0.02;

/**
 * Eases the steps that are left where two roads, or two legs of a hairpin, were graded into one hillside.
 * Heights for which `isFixed` is true stay as they are.
 */
export function easeRoadSteps(
  terrain: Terrain,
  roads: readonly Road[],
  isFixed: (height: number) => boolean,
): void {
  const { heights } = terrain;
  const edges = edgesUnder(terrain, roads).filter(
    (ends) => !ends.every((vertex) => isFixed(heights[vertex])),
  );
  const isFree = new Set(edges.flat().filter((vertex) => !isFixed(heights[vertex])));
  for (let pass = 0, hasMoved = true; hasMoved && pass < MOST_PASSES; pass++) {
    hasMoved = false;
    for (const [from, to] of edges) {
      const rise = heights[to] - heights[from];
      const excess = Math.abs(rise) - STEEPEST_EDGE * terrain.spacing;
      if (excess <= 0) continue;
      const change = Math.sign(rise) * (excess / 2 + OVERSHOOT);
      if (isFree.has(from)) heights[from] += change;
      if (isFree.has(to)) heights[to] -= change;
      hasMoved = true;
    }
  }
}

/** The sides of the terrain's cells that roads pass over, as pairs of vertices. */
function edgesUnder(
  { size, spacing, samples }: Terrain,
  roads: readonly Road[],
): (readonly [number, number])[] {
  const cells = createCells(size, spacing, samples - 1);
  const corners = new Set<number>();
  for (const { centreLine, width } of roads) {
    for (let step = 1; step < centreLine.length; step++) {
      const piece = footprintBetween(centreLine[step - 1], centreLine[step], width);
      forEachCellUnder(cells, piece, 0, (cell) => corners.add(cell + Math.floor(cell / cells.perSide)));
    }
  }
  return [...corners].flatMap((near) => {
    const far = near + samples + 1;
    return [
      [near, near + 1],
      [near, far - 1],
      [near + 1, far],
      [far - 1, far],
    ] as const;
  });
}
