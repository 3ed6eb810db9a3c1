import { clamp, cos, sin, square, TWO_PI } from '../engine/maths.ts';
import { createPlace, createVector, setPlace, type Place, type Vector } from '../engine/vector.ts';
import type { Battlefield } from './battlefield.ts';
import { cellAt } from './cells.ts';
import type { Deck, FieldIndex } from './field-index.ts';
import { across, along, distanceToStep, type Footprint } from './geometry.ts';
import { Leg } from './leg.ts';
import { distanceToSolid, stops } from './solid.ts';
import { isCellEasy, isLegPassable } from './passage.ts';
import { gradientAt, heightAt } from './terrain.ts';

/** Where a kind of unit can go. */
export interface Mobility {
  /** Up to `WIDEST_RADIUS`. */
  readonly radius: number;
  /** Rise over run. */
  readonly maxGradient: number;
  readonly wadeDepth: number;
  readonly keepsToRoads: boolean;
  readonly onFoot: boolean;
}

/** A body that has been pushed out to touch a wall is not in it, however its place was rounded. */
const TOUCHING = 0.01;
const NO_CELL = -1;
const SEARCH_DIRECTIONS = 24;
const SEARCH_FIRST_STEP = 0.5;
const SEARCH_GROWTH = 0.1;
/** On the very edge, rounding would carry a walker over it. Exact in 32 bits on any map. */
export const EDGE_MARGIN = 1 / 64;
const COMPASS = Array.from({ length: SEARCH_DIRECTIONS }, (_, step): Place => {
  const heading = (step * TWO_PI) / SEARCH_DIRECTIONS;
  return { x: sin(heading), z: cos(heading) };
});

// The questions that take numbers are short enough to be inlined, and pass them on in these; see `Leg`.
const asked = createPlace();
const tried = createPlace();
const underfoot = createVector();
const way = new Leg();

export function isInsideMap(field: Battlefield, x: number, z: number, margin = 0): boolean {
  return Math.max(Math.abs(x), Math.abs(z)) <= field.size / 2 + margin;
}

export function deckAt({ index }: Battlefield, x: number, z: number): Deck | undefined {
  const cell = cellAt(index.cells, x, z);
  return index.isNearDeck[cell] ? deckOver(index, cell, setPlace(asked, x, z)) : undefined;
}

function deckOver(
  { decks, decksByCell: { first, items } }: FieldIndex,
  cell: number,
  at: Place,
): Deck | undefined {
  for (let i = first[cell]; i < first[cell + 1]; i++) {
    if (covers(decks[items[i]], at)) return decks[items[i]];
  }
  return undefined;
}

function isOnParapet({ decks, decksByCell: { first, items } }: FieldIndex, cell: number, at: Place): boolean {
  for (let i = first[cell]; i < first[cell + 1]; i++) {
    const { parapets } = decks[items[i]];
    if (covers(parapets[0], at) || covers(parapets[1], at)) return true;
  }
  return false;
}

function covers(box: Footprint, { x, z }: Place): boolean {
  return Math.abs(across(box, x, z)) <= box.halfWidth && Math.abs(along(box, x, z)) <= box.halfLength;
}

/** The height that a unit stands at: the terrain, or a bridge's deck. */
export function surfaceAt(field: Battlefield, x: number, z: number): number {
  underfoot.x = x;
  underfoot.z = z;
  dropToSurface(field, underfoot);
  return underfoot.y;
}

function dropToSurface({ terrain, index }: Battlefield, at: Vector): void {
  const cell = cellAt(index.cells, at.x, at.z);
  const deck = index.isNearDeck[cell] ? deckOver(index, cell, at) : undefined;
  at.y = heightAt(terrain, at.x, at.z);
  if (deck && deck.top > at.y) at.y = deck.top;
}

export function waterDepthAt(field: Battlefield, x: number, z: number): number {
  return Math.max(0, field.waterLevel - surfaceAt(field, x, z));
}

export function isOnRoad({ index }: Battlefield, x: number, z: number): boolean {
  const { first, items } = index.roadPiecesByCell;
  const cell = cellAt(index.cells, x, z);
  for (let i = first[cell]; i < first[cell + 1]; i++) {
    const piece = index.roadPieces[items[i]];
    const fromStart = along(piece, x, z) + piece.halfLength;
    if (distanceToStep(across(piece, x, z), fromStart, 0, 2 * piece.halfLength) <= piece.halfWidth)
      return true;
  }
  return false;
}

/** Slope, water, the sides of bridges and the map's edge; obstacles are not asked. */
export function isGroundPassable(field: Battlefield, mobility: Mobility, x: number, z: number): boolean {
  return isGroundPassableAt(field, mobility, setPlace(asked, x, z));
}

export function isGroundPassableAt(field: Battlefield, mobility: Mobility, at: Place): boolean {
  const { index } = field;
  if (!isInsideMap(field, at.x, at.z)) return false;
  const cell = cellAt(index.cells, at.x, at.z);
  if (index.isNearDeck[cell]) {
    if (isOnParapet(index, cell, at)) return false;
    if (deckOver(index, cell, at)) return true;
  }
  return (
    isCellEasy(field, mobility, cell) || (isShallow(field, mobility, at) && isGentle(field, mobility, at))
  );
}

function isShallow(field: Battlefield, mobility: Mobility, { x, z }: Place): boolean {
  return heightAt(field.terrain, x, z) >= field.waterLevel - mobility.wadeDepth;
}

function isGentle(field: Battlefield, mobility: Mobility, { x, z }: Place): boolean {
  return gradientAt(field.terrain, x, z) <= mobility.maxGradient;
}

export function canStand(field: Battlefield, mobility: Mobility, x: number, z: number): boolean {
  return canStandAt(field, mobility, setPlace(asked, x, z));
}

export function canStandAt(field: Battlefield, mobility: Mobility, at: Place): boolean {
  return isGroundPassableAt(field, mobility, at) && hasRoom(field.index, mobility, at);
}

function hasRoom({ cells, solids, solidsByCell }: FieldIndex, mobility: Mobility, { x, z }: Place): boolean {
  const cell = cellAt(cells, x, z);
  const gap = Math.max(0, mobility.radius - TOUCHING);
  for (let i = solidsByCell.first[cell]; i < solidsByCell.first[cell + 1]; i++) {
    const solid = solids[solidsByCell.items[i]];
    if (stops(solid, mobility.onFoot) && distanceToSolid(solid, x, z) <= gap) return false;
  }
  return true;
}

/** Whether the unit could stand everywhere along a straight way. */
export function isWayClear(
  field: Battlefield,
  mobility: Mobility,
  fromX: number,
  fromZ: number,
  toX: number,
  toZ: number,
): boolean {
  return isLegClear(field, mobility, way.between(setPlace(asked, fromX, fromZ), setPlace(tried, toX, toZ)));
}

export function isLegClear(field: Battlefield, mobility: Mobility, leg: Leg): boolean {
  leg.gap = Math.max(0, mobility.radius - TOUCHING);
  const only = onlyCellOf(field, leg);
  // Most legs are a few steps long, and stay in one cell of easy ground.
  if (only !== NO_CELL && !field.index.isNearDeck[only] && isCellEasy(field, mobility, only))
    return !meetsSolid(field.index, mobility, leg, only);
  if (!isLegPassable(field, mobility, leg)) return false;
  for (leg.walked = 0; leg.walked < 1;) {
    if (meetsSolid(field.index, mobility, leg, leg.enterNextCell(field.index.cells))) return false;
  }
  return true;
}

/** The cell that a leg lies wholly in, or `NO_CELL`. */
function onlyCellOf(field: Battlefield, { x, z, stepX, stepZ }: Leg): number {
  const cell = cellAt(field.index.cells, x, z);
  if (cell !== cellAt(field.index.cells, x + stepX, z + stepZ)) return NO_CELL;
  return isInsideMap(field, x, z) && isInsideMap(field, x + stepX, z + stepZ) ? cell : NO_CELL;
}

function meetsSolid(
  { solids, solidsByCell, circles }: FieldIndex,
  mobility: Mobility,
  leg: Leg,
  cell: number,
): boolean {
  const { x, z, stepX, stepZ, gap } = leg;
  const perSquare = 1 / (stepX * stepX + stepZ * stepZ || 1);
  for (let i = solidsByCell.first[cell]; i < solidsByCell.first[cell + 1]; i++) {
    const awayX = circles[3 * i] - x;
    const awayZ = circles[3 * i + 1] - z;
    const nearest = clamp((awayX * stepX + awayZ * stepZ) * perSquare, 0, 1);
    if (square(awayX - stepX * nearest) + square(awayZ - stepZ * nearest) > square(circles[3 * i + 2] + gap))
      continue;
    const solid = solids[solidsByCell.items[i]];
    if (stops(solid, mobility.onFoot) && leg.touches(solid)) return true;
  }
  return false;
}

/** For either axis. */
export function withinEdge({ size }: Battlefield, metres: number): number {
  return clamp(metres, EDGE_MARGIN - size / 2, size / 2 - EDGE_MARGIN);
}

/** Looks in widening rings, so the answer is within about a tenth of the nearest. False if there is none. */
export function nearestStanding(
  field: Battlefield,
  mobility: Mobility,
  x: number,
  z: number,
  out: Place,
): boolean {
  const centreX = withinEdge(field, x);
  const centreZ = withinEdge(field, z);
  for (let reach = 0; reach < field.size; reach += Math.max(SEARCH_FIRST_STEP, reach * SEARCH_GROWTH)) {
    for (let i = 0; i < (reach === 0 ? 1 : SEARCH_DIRECTIONS); i++) {
      // Rounded as a component would store it, so that the stored place can be stood on too.
      tried.x = Math.fround(centreX + COMPASS[i].x * reach);
      tried.z = Math.fround(centreZ + COMPASS[i].z * reach);
      if (!isInsideMap(field, tried.x, tried.z, -EDGE_MARGIN) || !canStandAt(field, mobility, tried))
        continue;
      setPlace(out, tried.x, tried.z);
      return true;
    }
  }
  return false;
}
