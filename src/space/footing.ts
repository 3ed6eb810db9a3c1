import { clamp, cos, sin, TWO_PI } from '../engine/maths.ts';
import { setPlace, type Place } from '../engine/vector.ts';
import type { Battlefield } from './battlefield.ts';
import { cellAt, nextCell } from './cells.ts';
import type { Deck } from './field-index.ts';
import { across, along, distanceToFootprint, distanceToStep } from './geometry.ts';
import { distanceToSolid, passesWithin, stops } from './solid.ts';
import { isCellEasy, passableShare } from './passage.ts';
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
const SEARCH_DIRECTIONS = 24;
const SEARCH_FIRST_STEP = 0.5;
const SEARCH_GROWTH = 0.1;

export function isInsideMap(field: Battlefield, x: number, z: number): boolean {
  return Math.abs(x) <= field.size / 2 && Math.abs(z) <= field.size / 2;
}

export function deckAt({ index }: Battlefield, x: number, z: number): Deck | undefined {
  if (!index.isNearDeck[cellAt(index.cells, x, z)]) return undefined;
  for (let i = 0; i < index.decks.length; i++) {
    if (distanceToFootprint(index.decks[i], x, z) === 0) return index.decks[i];
  }
  return undefined;
}

function isOnParapet({ index }: Battlefield, x: number, z: number): boolean {
  for (let i = 0; i < index.decks.length; i++) {
    const { parapets } = index.decks[i];
    if (distanceToFootprint(parapets[0], x, z) === 0 || distanceToFootprint(parapets[1], x, z) === 0)
      return true;
  }
  return false;
}

/** The height that a unit stands at: the terrain, or a bridge's deck. */
export function surfaceAt(field: Battlefield, x: number, z: number): number {
  const ground = heightAt(field.terrain, x, z);
  const deck = deckAt(field, x, z);
  return deck ? Math.max(ground, deck.top) : ground;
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
  if (!isInsideMap(field, x, z)) return false;
  const cell = cellAt(field.index.cells, x, z);
  if (field.index.isNearDeck[cell]) {
    if (isOnParapet(field, x, z)) return false;
    if (deckAt(field, x, z)) return true;
  }
  if (isCellEasy(field, mobility, cell)) return true;
  return (
    heightAt(field.terrain, x, z) >= field.waterLevel - mobility.wadeDepth &&
    gradientAt(field.terrain, x, z) <= mobility.maxGradient
  );
}

export function canStand(field: Battlefield, mobility: Mobility, x: number, z: number): boolean {
  if (!isGroundPassable(field, mobility, x, z)) return false;
  const { cells, solids, solidsByCell } = field.index;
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
  if (passableShare(field, mobility, fromX, fromZ, toX, toZ) < Infinity) return false;
  const { cells, solids, solidsByCell } = field.index;
  const stepX = toX - fromX;
  const stepZ = toZ - fromZ;
  const gap = Math.max(0, mobility.radius - TOUCHING);
  for (let share = 0; share < 1;) {
    const next = nextCell(cells, fromX, fromZ, stepX, stepZ, share);
    const middle = (share + next) / 2;
    const cell = cellAt(cells, fromX + stepX * middle, fromZ + stepZ * middle);
    for (let i = solidsByCell.first[cell]; i < solidsByCell.first[cell + 1]; i++) {
      const solid = solids[solidsByCell.items[i]];
      if (stops(solid, mobility.onFoot) && passesWithin(solid, gap, fromX, fromZ, stepX, stepZ)) return false;
    }
    share = next;
  }
  return true;
}

/** Looks in widening rings, so the answer is within about a tenth of the nearest. False if there is none. */
export function nearestStanding(
  field: Battlefield,
  mobility: Mobility,
  x: number,
  z: number,
  out: Place,
): boolean {
  const centreX = clamp(x, -field.size / 2, field.size / 2);
  const centreZ = clamp(z, -field.size / 2, field.size / 2);
  for (let reach = 0; reach < field.size; reach += Math.max(SEARCH_FIRST_STEP, reach * SEARCH_GROWTH)) {
    for (let direction = 0; direction < (reach === 0 ? 1 : SEARCH_DIRECTIONS); direction++) {
      const heading = (direction * TWO_PI) / SEARCH_DIRECTIONS;
      // Rounded as a component would store it, so that the stored place can be stood on too.
      const tryX = Math.fround(centreX + sin(heading) * reach);
      const tryZ = Math.fround(centreZ + cos(heading) * reach);
      if (!canStand(field, mobility, tryX, tryZ)) continue;
      setPlace(out, tryX, tryZ);
      return true;
    }
  }
  return false;
}
