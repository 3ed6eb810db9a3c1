import type { Terrain } from '../../space/battlefield.ts';

/** A cell's corners, in order round it. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

export interface Tracer {
  moveTo(x: number, z: number): void;
  lineTo(x: number, z: number): void;
}

/** Traces the line at which the ground has a height, as a short stroke across each cell. */
export function traceContour(terrain: Terrain, height: number, tracer: Tracer): void {
  forEachCell(terrain, height, (column, row, cornersBelow) => {
    if (cornersBelow === CORNERS.length) return;
    let crossings = 0;
    walkCell(terrain, height, column, row, (x, z, isCrossing) => {
      if (!isCrossing) return;
      if (crossings++ % 2 === 0) tracer.moveTo(x, z);
      else tracer.lineTo(x, z);
    });
  });
}

/** Traces the ground below a height, as a polygon in each cell. */
export function traceBelow(terrain: Terrain, height: number, tracer: Tracer): void {
  forEachCell(terrain, height, (column, row) => {
    let corners = 0;
    walkCell(terrain, height, column, row, (x, z) => {
      if (corners++ === 0) tracer.moveTo(x, z);
      else tracer.lineTo(x, z);
    });
  });
}

/** Visits the cells that have a corner below a height. */
function forEachCell(
  { samples, heights }: Terrain,
  height: number,
  visit: (column: number, row: number, cornersBelow: number) => void,
): void {
  const below = (index: number): number => Number(heights[index] < height);
  for (let row = 0; row < samples - 1; row++) {
    for (let column = 0; column < samples - 1; column++) {
      const first = row * samples + column;
      const count = below(first) + below(first + 1) + below(first + samples) + below(first + samples + 1);
      if (count > 0) visit(column, row, count);
    }
  }
}

/** Goes round a cell's edge, visiting each corner below a height and each place that crosses it. */
function walkCell(
  { samples, heights, spacing, size }: Terrain,
  height: number,
  column: number,
  row: number,
  visit: (x: number, z: number, isCrossing: boolean) => void,
): void {
  const metres = (cells: number): number => cells * spacing - size / 2;
  CORNERS.forEach(([fromX, fromZ], corner) => {
    const [toX, toZ] = CORNERS[(corner + 1) % CORNERS.length];
    const from = heights[(row + fromZ) * samples + column + fromX] - height;
    const to = heights[(row + toZ) * samples + column + toX] - height;
    if (from < 0) visit(metres(column + fromX), metres(row + fromZ), false);
    if (from < 0 === to < 0) return;
    const share = from / (from - to);
    visit(metres(column + fromX + (toX - fromX) * share), metres(row + fromZ + (toZ - fromZ) * share), true);
  });
}
