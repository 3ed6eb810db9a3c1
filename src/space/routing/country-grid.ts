import { length2 } from '../../engine/maths.ts';
import type { Battlefield } from '../battlefield.ts';
import { cellAt, centreOf, createCells, type Cells } from '../cells.ts';
import { canStand, isGroundPassable, type Mobility } from '../footing.ts';
import { xOn, zOn } from '../geometry.ts';
import { passableShare } from '../passage.ts';
import { gradientAt } from '../terrain.ts';
import { DIRECTIONS, findRegions, link, STEP_X, STEP_Y } from './grid-search.ts';
import { findZones, type Zones } from './zones.ts';

/** Room around an anchor for any ground unit, so that units of different sizes can share a grid. */
const ANCHOR_RADIUS = 4;
/** Where else in a cell its anchor may lie, as a share of the cell from its centre. */
const ANCHOR_SHIFT = 1 / 3;
/** Metres that keep anchors off the terrain's own grid, where a leg would run along the very lip of a cliff. */
const OFF_GRID_X = 4.63;
const OFF_GRID_Z = -3.71;
/** A bridge is entered from an anchor this far off its end, in line with it. */
const BRIDGE_APPROACH = 10;

/**
 * The coarse grid as one mobility sees it. Each open cell has an anchor, a place to stand; two cells are linked
 * only if the straight way between their anchors is passable, so no river or cliff can hide between them.
 */
export interface CountryGrid {
  readonly maxGradient: number;
  readonly wadeDepth: number;
  readonly anchorX: Float32Array;
  readonly anchorZ: Float32Array;
  readonly links: Uint8Array;
  readonly regions: Int32Array;
  readonly zones: Zones;
}

interface Anchors extends Pick<CountryGrid, 'anchorX' | 'anchorZ'> {
  readonly isOpen: Uint8Array;
}

/** Grids never change and are slow to build, so all the planners on a battlefield share them. */
const gridsByField = new WeakMap<Battlefield, CountryGrid[]>();

/** It is built when a mobility first needs it, which is no part of any call's work. */
export function countryGridFor(field: Battlefield, mobility: Mobility): CountryGrid {
  const grids = gridsByField.get(field) ?? [];
  for (let i = 0; i < grids.length; i++) {
    if (grids[i].maxGradient === mobility.maxGradient && grids[i].wadeDepth === mobility.wadeDepth)
      return grids[i];
  }
  const grid = buildCountryGrid(field, mobility);
  gridsByField.set(field, [...grids, grid]);
  return grid;
}

function buildCountryGrid(field: Battlefield, { maxGradient, wadeDepth }: Mobility): CountryGrid {
  const cells = createCells(field.size, field.rules.routes.cellSize);
  const mobility = { radius: ANCHOR_RADIUS, maxGradient, wadeDepth, keepsToRoads: false, onFoot: false };
  const { perSide } = cells;
  const anchors = placeAnchors(field, cells, mobility);
  anchorRoads(field, cells, anchors, mobility);
  anchorBridges(field, cells, anchors);
  const { anchorX, anchorZ, isOpen } = anchors;
  const links = new Uint8Array(isOpen.length);
  for (let cell = 0; cell < links.length; cell++) {
    for (let direction = 0; isOpen[cell] && direction < DIRECTIONS / 2; direction++) {
      const column = (cell % perSide) + STEP_X[direction];
      const next = cell + STEP_Y[direction] * perSide + STEP_X[direction];
      if (column < 0 || column >= perSide || next >= links.length || !isOpen[next]) continue;
      if (
        passableShare(field, mobility, anchorX[cell], anchorZ[cell], anchorX[next], anchorZ[next]) < Infinity
      )
        continue;
      link(links, perSide, cell, direction);
    }
  }
  const regions = findRegions(links, perSide);
  return { maxGradient, wadeDepth, anchorX, anchorZ, links, regions, zones: findZones(links, perSide) };
}

function placeAnchors(field: Battlefield, cells: Cells, mobility: Mobility): Anchors {
  const count = cells.perSide * cells.perSide;
  const anchors = {
    anchorX: new Float32Array(count),
    anchorZ: new Float32Array(count),
    isOpen: new Uint8Array(count),
  };
  const shiftsX = [0, ...STEP_X].map((step) => step * ANCHOR_SHIFT * cells.cellSize);
  const shiftsZ = [0, ...STEP_Y].map((step) => step * ANCHOR_SHIFT * cells.cellSize);
  for (let cell = 0; cell < count; cell++) {
    const x = centreOf(cells, cell % cells.perSide) + OFF_GRID_X;
    const z = centreOf(cells, Math.floor(cell / cells.perSide)) + OFF_GRID_Z;
    let gradients = 0;
    for (let i = 0; i < shiftsX.length; i++)
      gradients += gradientAt(field.terrain, x + shiftsX[i], z + shiftsZ[i]);
    if (gradients / shiftsX.length >= field.rules.routeGradient) continue;
    const found = shiftsX.findIndex((shift, i) => canStand(field, mobility, x + shift, z + shiftsZ[i]));
    if (found < 0) continue;
    anchors.anchorX[cell] = x + shiftsX[found];
    anchors.anchorZ[cell] = z + shiftsZ[found];
    anchors.isOpen[cell] = 1;
  }
  return anchors;
}

/** A road may be the only way along a mountainside, so where the ground is hard its cells are anchored on it. */
function anchorRoads(field: Battlefield, cells: Cells, anchors: Anchors, mobility: Mobility): void {
  const { perSide, cellSize } = cells;
  const offCentre = new Map<number, number>();
  for (const { x, z } of field.roads.flatMap(({ centreLine }) => centreLine)) {
    const cell = cellAt(cells, x, z);
    const distance = length2(
      x - centreOf(cells, cell % perSide),
      z - centreOf(cells, Math.floor(cell / perSide)),
    );
    const isHemmedIn = (): boolean =>
      STEP_X.some(
        (stepX, i) =>
          !isGroundPassable(field, mobility, x + (stepX * cellSize) / 2, z + (STEP_Y[i] * cellSize) / 2),
      );
    if (distance >= (offCentre.get(cell) ?? Infinity) || (anchors.isOpen[cell] && !isHemmedIn())) continue;
    if (!isGroundPassable(field, mobility, x, z)) continue;
    offCentre.set(cell, distance);
    anchors.anchorX[cell] = x;
    anchors.anchorZ[cell] = z;
    anchors.isOpen[cell] = 1;
  }
}

/** A bridge is far narrower than a cell, so the cells that it crosses move their anchors on to its middle line. */
function anchorBridges(field: Battlefield, cells: Cells, { anchorX, anchorZ, isOpen }: Anchors): void {
  for (const deck of field.index.decks) {
    // From the middle outward, so that the cells at its ends are left with the approaches.
    for (let out = 0; out <= deck.halfLength + BRIDGE_APPROACH; out++) {
      for (const ahead of [-out, out]) {
        const [x, z] = [xOn(deck, 0, ahead), zOn(deck, 0, ahead)];
        const cell = cellAt(cells, x, z);
        anchorX[cell] = x;
        anchorZ[cell] = z;
        isOpen[cell] = 1;
      }
    }
  }
}
