import { cos, length2, sin } from '../engine/maths.ts';
import type { Place } from '../engine/vector.ts';
import { OBSTACLE_KINDS, TREE_KIND, type Battlefield, type Bridge, type Terrain } from './battlefield.ts';
import { createCells, fillBuckets, forEachCellUnder, type Buckets, type Cells } from './cells.ts';
import type { Footprint } from './geometry.ts';
import { footprintBetween, placeOn } from './lines.ts';
import type { Box, Solid } from './solid.ts';
import { heightAt } from './terrain.ts';

/** A cell lists every obstacle this near to it, so a body up to this radius need look in one cell only. */
export const WIDEST_RADIUS = 6;
const TERRAIN_CELLS_PER_CELL = 2;
const CELLS_PER_BLOCK = 6;
const DECK_THICKNESS = 0.8;
/** Wider than a cell of a detour, so that no search steps over one. */
const PARAPET_WIDTH = 2.2;
const PARAPET_ON_DECK = 0.5;
const ROUNDING_METRES = 0.01;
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
  /** The same over blocks of cells, so that a line high above the ground is cleared in long strides. */
  readonly blocks: Cells;
  readonly blockCeiling: Float32Array;
  /** By cell: the lowest ground and the steepest gradient. Where both suit a unit, no triangle need be asked. */
  readonly floor: Float32Array;
  readonly steepest: Float64Array;
  /** In the order of `Battlefield.obstacles`. */
  readonly solids: readonly Solid[];
  readonly solidsByCell: Buckets;
  /** Beside each item of those buckets, a circle round its solid: x, z and radius. Most are ruled out by it alone. */
  readonly circles: Float32Array;
  readonly roadPieces: readonly Footprint[];
  readonly roadPiecesByCell: Buckets;
  readonly decks: readonly Deck[];
  readonly decksByCell: Buckets;
  /** By cell. */
  readonly isNearDeck: Uint8Array;
}

type Contents = Pick<Battlefield, 'terrain' | 'obstacles' | 'roads' | 'bridges' | 'rules'>;

export function indexField(contents: Contents, propCutsSight: (at: Place) => boolean): FieldIndex {
  const { terrain } = contents;
  const perSide = Math.ceil((terrain.samples - 1) / TERRAIN_CELLS_PER_CELL);
  const cells = createCells(terrain.size, terrain.spacing * TERRAIN_CELLS_PER_CELL, perSide);
  const solids = describeSolids(contents, propCutsSight);
  const decks = contents.bridges.map(describeDeck);
  const roadPieces = contents.roads.flatMap(({ centreLine, width }) =>
    centreLine.slice(1).map((to, step) => footprintBetween(centreLine[step], to, width)),
  );
  const { ceiling, floor, steepest } = surveyGround(terrain, cells);
  for (const box of [...solids, ...decks]) {
    forEachCellUnder(cells, box, WIDEST_RADIUS, (cell) => (ceiling[cell] = Math.max(ceiling[cell], box.top)));
  }
  const isNearDeck = new Uint8Array(ceiling.length);
  for (const deck of decks) forEachCellUnder(cells, deck, WIDEST_RADIUS, (cell) => (isNearDeck[cell] = 1));
  const solidsByCell = fillBuckets(cells, solids, WIDEST_RADIUS);
  return {
    cells,
    ceiling,
    ...surveyBlocks(cells, ceiling),
    floor,
    steepest,
    solids,
    solidsByCell,
    circles: circlesRound(solids, solidsByCell),
    roadPieces,
    roadPiecesByCell: fillBuckets(cells, roadPieces, contents.rules.roads.width / 2),
    decks,
    decksByCell: fillBuckets(cells, decks, WIDEST_RADIUS),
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

function circlesRound(solids: readonly Solid[], { items }: Buckets): Float32Array {
  const circles = new Float32Array(3 * items.length);
  items.forEach((item, at) => {
    const { x, z, halfWidth, halfLength, isTree } = solids[item];
    circles.set([x, z, (isTree ? halfWidth : length2(halfWidth, halfLength)) + ROUNDING_METRES], 3 * at);
  });
  return circles;
}

function describeDeck({ from, to, width, deckHeight }: Bridge): Deck {
  const deck = footprintBetween(from, to, width);
  const { x, z, sine, cosine, halfWidth, halfLength } = deck;
  const offset = width / 2 - PARAPET_ON_DECK + PARAPET_WIDTH / 2;
  const parapet = (right: number): Footprint =>
    footprintBetween(placeOn(deck, right, -halfLength), placeOn(deck, right, halfLength), PARAPET_WIDTH);
  const parapets = [parapet(-offset), parapet(offset)] as const;
  const bottom = deckHeight - DECK_THICKNESS;
  return { x, z, sine, cosine, halfWidth, halfLength, bottom, top: deckHeight, parapets };
}

function surveyBlocks(cells: Cells, ceiling: Float32Array): Pick<FieldIndex, 'blocks' | 'blockCeiling'> {
  const perSide = Math.ceil(cells.perSide / CELLS_PER_BLOCK);
  const blockCeiling = new Float32Array(perSide * perSide).fill(-Infinity);
  for (let row = 0, cell = 0; row < cells.perSide; row++) {
    for (let column = 0; column < cells.perSide; column++, cell++) {
      const block = Math.floor(row / CELLS_PER_BLOCK) * perSide + Math.floor(column / CELLS_PER_BLOCK);
      blockCeiling[block] = Math.max(blockCeiling[block], ceiling[cell]);
    }
  }
  return { blocks: createCells(2 * cells.halfMap, cells.cellSize * CELLS_PER_BLOCK, perSide), blockCeiling };
}

function surveyGround(
  terrain: Terrain,
  { perSide }: Cells,
): Pick<FieldIndex, 'ceiling' | 'floor' | 'steepest'> {
  const { heights, samples, spacing } = terrain;
  const ceiling = new Float32Array(perSide * perSide).fill(-Infinity);
  const floor = new Float32Array(perSide * perSide).fill(Infinity);
  const steepest = new Float64Array(perSide * perSide);
  for (let row = 0; row < samples - 1; row++) {
    for (let column = 0; column < samples - 1; column++) {
      const cell =
        Math.floor(row / TERRAIN_CELLS_PER_CELL) * perSide + Math.floor(column / TERRAIN_CELLS_PER_CELL);
      const corner = row * samples + column;
      const near = heights[corner];
      const east = heights[corner + 1];
      const north = heights[corner + samples];
      const far = heights[corner + samples + 1];
      const rise = Math.max(length2(east - near, far - east), length2(north - near, far - north));
      ceiling[cell] = Math.max(ceiling[cell], near, east, north, far);
      floor[cell] = Math.min(floor[cell], near, east, north, far);
      steepest[cell] = Math.max(steepest[cell], rise / spacing);
    }
  }
  return { ceiling, floor, steepest };
}
