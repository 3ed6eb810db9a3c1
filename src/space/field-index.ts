import { cos, sin } from '../engine/maths.ts';
import type { Place } from '../engine/vector.ts';
import { OBSTACLE_KINDS, TREE_KIND, type Battlefield, type Bridge, type Terrain } from './battlefield.ts';
import { createCells, fillBuckets, forEachCellUnder, type Buckets, type Cells } from './cells.ts';
import { xOn, zOn, type Footprint } from './geometry.ts';
import { footprintBetween } from './lines.ts';
import type { Box, Solid } from './solid.ts';
import { heightAt } from './terrain.ts';

/** A cell lists every obstacle this near to it, so a body up to this radius need look in one cell only. */
export const WIDEST_RADIUS = 6;
const TERRAIN_CELLS_PER_CELL = 2;
const DECK_THICKNESS = 0.8;
/** Wider than a cell of a detour, so that no search steps over one. */
const PARAPET_WIDTH = 2.2;
const PARAPET_ON_DECK = 0.5;
const HOUSE_KIND = OBSTACLE_KINDS.indexOf('house');

export interface Deck extends Box {
  /** The strips down both sides that nobody may cross, so that a bridge is entered by its ends. */
  readonly parapets: readonly [Footprint, Footprint];
}

/** Finds what is near a place without looking at the rest. */
export interface FieldIndex {
  readonly cells: Cells;
  /** By cell: nothing in it, ground or obstacle or deck, is higher. */
  readonly ceiling: Float32Array;
  /** In the order of `Battlefield.obstacles`. */
  readonly solids: readonly Solid[];
  readonly solidsByCell: Buckets;
  readonly roadPieces: readonly Footprint[];
  readonly roadPiecesByCell: Buckets;
  readonly decks: readonly Deck[];
  /** By cell. */
  readonly isNearDeck: Uint8Array;
}

type Contents = Pick<Battlefield, 'terrain' | 'obstacles' | 'roads' | 'bridges' | 'rules'>;

export function indexField(contents: Contents, propCutsSight: (at: Place) => boolean): FieldIndex {
  const { terrain } = contents;
  const cells = createCells(terrain.size, terrain.spacing * TERRAIN_CELLS_PER_CELL);
  const solids = describeSolids(contents, propCutsSight);
  const decks = contents.bridges.map(describeDeck);
  const roadPieces = contents.roads.flatMap(({ centreLine, width }) =>
    centreLine.slice(1).map((to, step) => footprintBetween(centreLine[step], to, width)),
  );
  const ceiling = groundCeilings(terrain, cells);
  for (const box of [...solids, ...decks]) {
    forEachCellUnder(cells, box, WIDEST_RADIUS, (cell) => (ceiling[cell] = Math.max(ceiling[cell], box.top)));
  }
  const isNearDeck = new Uint8Array(ceiling.length);
  for (const deck of decks) forEachCellUnder(cells, deck, WIDEST_RADIUS, (cell) => (isNearDeck[cell] = 1));
  return {
    cells,
    ceiling,
    solids,
    solidsByCell: fillBuckets(cells, solids, WIDEST_RADIUS),
    roadPieces,
    roadPiecesByCell: fillBuckets(cells, roadPieces, contents.rules.roads.width / 2),
    decks,
    isNearDeck,
  };
}

function describeSolids(
  { obstacles, terrain, rules }: Contents,
  propCutsSight: (at: Place) => boolean,
): Solid[] {
  return Array.from(obstacles.kind, (kind, id) => {
    const at = { x: obstacles.x[id], z: obstacles.z[id] };
    const ground = heightAt(terrain, at.x, at.z);
    const isAboveStep = obstacles.top[id] > ground + rules.stepHeight;
    return {
      x: at.x,
      z: at.z,
      sine: sin(obstacles.heading[id]),
      cosine: cos(obstacles.heading[id]),
      halfWidth: obstacles.halfWidth[id],
      halfLength: obstacles.halfLength[id],
      bottom: obstacles.bottom[id],
      top: obstacles.top[id],
      isTree: kind === TREE_KIND,
      cutsSight: kind === HOUSE_KIND || (kind !== TREE_KIND && propCutsSight(at)),
      stopsFeet: isAboveStep && obstacles.bottom[id] < ground + rules.headroom,
      stopsVehicles: isAboveStep,
    };
  });
}

function describeDeck({ from, to, width, deckHeight }: Bridge): Deck {
  const deck = footprintBetween(from, to, width);
  const offset = width / 2 - PARAPET_ON_DECK + PARAPET_WIDTH / 2;
  const parapet = (right: number): Footprint => ({
    ...deck,
    x: xOn(deck, right, 0),
    z: zOn(deck, right, 0),
    halfWidth: PARAPET_WIDTH / 2,
  });
  return {
    ...deck,
    bottom: deckHeight - DECK_THICKNESS,
    top: deckHeight,
    parapets: [parapet(-offset), parapet(offset)],
  };
}

function groundCeilings({ heights, samples }: Terrain, { perSide }: Cells): Float32Array {
  return new Float32Array(perSide * perSide).map((_, cell) => {
    const firstRow = Math.floor(cell / perSide) * TERRAIN_CELLS_PER_CELL;
    const firstColumn = (cell % perSide) * TERRAIN_CELLS_PER_CELL;
    const lastRow = Math.min(firstRow + TERRAIN_CELLS_PER_CELL, samples - 1);
    const lastColumn = Math.min(firstColumn + TERRAIN_CELLS_PER_CELL, samples - 1);
    let highest = -Infinity;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        highest = Math.max(highest, heights[row * samples + column]);
      }
    }
    return highest;
  });
}
