import type { Battlefield } from './battlefield.ts';
import { cellAt, nextCell } from './cells.ts';
import { PARAPET_WIDTH } from './field-index.ts';
import type { Mobility } from './footing.ts';
import { bandExit, footprintEntry, footprintExit, mayTouch } from './geometry.ts';
import { gradientAt, heightAt, nextTriangle } from './terrain.ts';

/**
 * The share of a straight way that is passable ground, up to the first that is not; Infinity when all of it
 * is. It is `isGroundPassable` made exact along a line: every triangle crossed is asked.
 */
export function passableShare(
  field: Battlefield,
  mobility: Mobility,
  fromX: number,
  fromZ: number,
  toX: number,
  toZ: number,
): number {
  const stepX = toX - fromX;
  const stepZ = toZ - fromZ;
  const barred = firstBarrier(field, fromX, fromZ, stepX, stepZ);
  const end = Math.min(1, barred);
  const { decks } = field.index;
  for (let share = 0; share < end;) {
    let deckStart = end;
    let deckEnd = end;
    for (let i = 0; i < decks.length; i++) {
      if (!mayTouch(decks[i], 0, fromX, fromZ, stepX, stepZ)) continue;
      const entry = footprintEntry(decks[i], fromX, fromZ, stepX, stepZ);
      if (entry >= deckStart) continue;
      const exit = footprintExit(decks[i], fromX, fromZ, stepX, stepZ);
      if (exit <= share) continue;
      deckStart = entry;
      deckEnd = exit;
    }
    const stopped = firstBadGround(field, mobility, fromX, fromZ, stepX, stepZ, share, deckStart);
    if (stopped < Infinity) return stopped;
    share = deckEnd;
  }
  return barred;
}

/** The share at which a step meets the map's edge or the side of a bridge, or Infinity. */
function firstBarrier(field: Battlefield, x: number, z: number, stepX: number, stepZ: number): number {
  const half = field.size / 2;
  if (!(Math.abs(x) <= half && Math.abs(z) <= half)) return 0;
  const edge = Math.min(bandExit(x, stepX, half), bandExit(z, stepZ, half));
  let barred = edge < 1 ? edge : Infinity;
  const { decks } = field.index;
  for (let i = 0; i < decks.length; i++) {
    if (!mayTouch(decks[i], PARAPET_WIDTH, x, z, stepX, stepZ)) continue;
    barred = Math.min(
      barred,
      footprintEntry(decks[i].parapets[0], x, z, stepX, stepZ),
      footprintEntry(decks[i].parapets[1], x, z, stepX, stepZ),
    );
  }
  return barred;
}

/** The first share from `start` to `end` at which the terrain is too steep or too deep, or Infinity. */
function firstBadGround(
  field: Battlefield,
  mobility: Mobility,
  x: number,
  z: number,
  stepX: number,
  stepZ: number,
  start: number,
  end: number,
): number {
  const { cells } = field.index;
  for (let share = start; share < end;) {
    const next = nextCell(cells, x, z, stepX, stepZ, share);
    const middle = (share + next) / 2;
    if (!isCellEasy(field, mobility, cellAt(cells, x + stepX * middle, z + stepZ * middle))) {
      const stopped = firstBadTriangle(field, mobility, x, z, stepX, stepZ, share, Math.min(end, next));
      if (stopped < Infinity) return stopped;
    }
    share = next;
  }
  return Infinity;
}

/** True when none of a cell's terrain is too steep or too deep. */
export function isCellEasy({ index, waterLevel }: Battlefield, mobility: Mobility, cell: number): boolean {
  return index.steepest[cell] <= mobility.maxGradient && index.floor[cell] >= waterLevel - mobility.wadeDepth;
}

function firstBadTriangle(
  { terrain, waterLevel }: Battlefield,
  mobility: Mobility,
  x: number,
  z: number,
  stepX: number,
  stepZ: number,
  start: number,
  end: number,
): number {
  const lowest = waterLevel - mobility.wadeDepth;
  let height = heightAt(terrain, x + stepX * start, z + stepZ * start);
  for (let share = start; share < end;) {
    const next = Math.min(end, nextTriangle(terrain, x, z, stepX, stepZ, share));
    const middle = (share + next) / 2;
    if (height < lowest) return share;
    if (gradientAt(terrain, x + stepX * middle, z + stepZ * middle) > mobility.maxGradient) return share;
    const nextHeight = heightAt(terrain, x + stepX * next, z + stepZ * next);
    if (nextHeight < lowest) return share + ((next - share) * (height - lowest)) / (height - nextHeight);
    height = nextHeight;
    share = next;
  }
  return Infinity;
}
