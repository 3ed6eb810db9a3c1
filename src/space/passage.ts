import type { Battlefield, Terrain } from './battlefield.ts';
import type { Mobility } from './footing.ts';
import { bandExit } from './geometry.ts';
import { Leg } from './leg.ts';
import { nextWholeNumber } from './terrain.ts';

const asked = new Leg();
/** The triangle that a leg is crossing: where the leg leaves it, and its heights on entering and leaving. */
const triangle = { exit: 0, firstHeight: 0, lastHeight: 0, gradient: 0 };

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
  asked.x = fromX;
  asked.z = fromZ;
  asked.stepX = toX - fromX;
  asked.stepZ = toZ - fromZ;
  isLegPassable(field, mobility, asked);
  return asked.barred;
}

/** The same for a leg, whose `barred` takes the share. */
export function isLegPassable(field: Battlefield, mobility: Mobility, leg: Leg): boolean {
  const { cells, isNearDeck } = field.index;
  barAtEdge(field, leg);
  for (leg.walked = 0; leg.walked < 1 && leg.walked < leg.barred;) {
    const cell = leg.enterNextCell(cells);
    if (isNearDeck[cell]) barNearDecks(field, mobility, leg, cell);
    else if (!isCellEasy(field, mobility, cell)) barAtBadGround(field, mobility, leg);
  }
  return leg.barred === Infinity;
}

/** True when none of a cell's terrain is too steep or too deep. */
export function isCellEasy({ index, waterLevel }: Battlefield, mobility: Mobility, cell: number): boolean {
  return index.steepest[cell] <= mobility.maxGradient && index.floor[cell] >= waterLevel - mobility.wadeDepth;
}

function barAtEdge(field: Battlefield, leg: Leg): void {
  const half = field.size / 2;
  const edge = Math.min(bandExit(leg.x, leg.stepX, half), bandExit(leg.z, leg.stepZ, half));
  leg.barred = !(Math.abs(leg.x) <= half && Math.abs(leg.z) <= half) ? 0 : edge < 1 ? edge : Infinity;
}

/** The side of a bridge bars the way, and what lies under its deck does not. */
function barNearDecks(field: Battlefield, mobility: Mobility, leg: Leg, cell: number): void {
  const { decks } = field.index;
  const { first, items } = field.index.decksByCell;
  const { end } = leg;
  for (let i = 2 * first[cell]; i < 2 * first[cell + 1]; i++) {
    if (leg.crosses(decks[items[i >> 1]].parapets[i & 1])) leg.barred = Math.min(leg.barred, leg.entry);
  }
  while (leg.start < end) {
    let deckEnd = end;
    leg.end = end;
    for (let i = first[cell]; i < first[cell + 1]; i++) {
      if (!leg.crosses(decks[items[i]]) || leg.entry >= leg.end || leg.exit <= leg.start) continue;
      leg.end = leg.entry;
      deckEnd = leg.exit;
    }
    barAtBadGround(field, mobility, leg);
    leg.start = deckEnd;
  }
}

/** Looks along the leg's stretch for terrain that is too steep or too deep. */
function barAtBadGround({ terrain, waterLevel }: Battlefield, mobility: Mobility, leg: Leg): void {
  const lowest = waterLevel - mobility.wadeDepth;
  for (; leg.start < leg.end && leg.start < leg.barred; leg.start = triangle.exit) {
    findExit(terrain, leg);
    measureTriangle(terrain, leg);
    const { exit, firstHeight, lastHeight, gradient } = triangle;
    if (firstHeight < lowest || gradient > mobility.maxGradient) leg.barred = leg.start;
    else if (lastHeight < lowest) {
      const dryShare = (firstHeight - lowest) / (firstHeight - lastHeight);
      leg.barred = Math.min(leg.barred, leg.start + (exit - leg.start) * dryShare);
    }
  }
}

function findExit({ size, spacing }: Terrain, { x, z, stepX, stepZ, start, end }: Leg): void {
  triangle.exit = Math.min(
    end,
    nextWholeNumber((x + size / 2) / spacing, stepX / spacing, start),
    nextWholeNumber((z + size / 2) / spacing, stepZ / spacing, start),
    nextWholeNumber((x - z) / spacing, (stepX - stepZ) / spacing, start),
  );
}

function measureTriangle({ heights, samples, size, spacing }: Terrain, leg: Leg): void {
  const half = (triangle.exit - leg.start) / 2;
  const u = (leg.x + leg.stepX * (leg.start + half) + size / 2) / spacing;
  const v = (leg.z + leg.stepZ * (leg.start + half) + size / 2) / spacing;
  const column = Math.max(0, Math.min(u | 0, samples - 2));
  const row = Math.max(0, Math.min(v | 0, samples - 2));
  const corner = row * samples + column;
  const near = heights[corner];
  const far = heights[corner + samples + 1];
  const isEastern = u - column > v - row;
  const eastRise = isEastern ? heights[corner + 1] - near : far - heights[corner + samples];
  const northRise = isEastern ? far - heights[corner + 1] : heights[corner + samples] - near;
  const middle = near + eastRise * (u - column) + northRise * (v - row);
  const halfRise = ((eastRise * leg.stepX + northRise * leg.stepZ) * half) / spacing;
  triangle.firstHeight = middle - halfRise;
  triangle.lastHeight = middle + halfRise;
  triangle.gradient = Math.sqrt(eastRise * eastRise + northRise * northRise) / spacing;
}
