import { length2, lerp } from '../../engine/maths.ts';
import type { Battlefield } from '../battlefield.ts';
import { createCells, lineOf, type Cells } from '../cells.ts';
import { canStand, type Mobility } from '../footing.ts';
import { distanceToStep, mayTouch, xOn, zOn } from '../geometry.ts';
import { passableShare } from '../passage.ts';
import { buildCountryGrid, type CountryGrid } from './country-grid.ts';
import { GridSearch, NO_REGION } from './grid-search.ts';
import { Trail, type LegTest } from './route.ts';

const NONE = -1;
/** A slightly longer path, most of which pulling it taut wins back, for a far smaller search. */
const GREED = 1.25;
/** A place may join the grid at an anchor this many cells away. */
const JOIN_CELLS = 2;
/** A leg passes this far from the middle of a parapet's end, so that a unit a little off its line still gets by. */
const PARAPET_BERTH = 2.5;
/** A route that cannot reach its goal stops this far short of what bars the way. */
const STOP_SHORT = 1;
/** Testing this much of a leg, or looking at this many cells, costs about as much as expanding a node. */
const METRES_PER_WORK = 50;
const CELLS_PER_WORK = 32;

/** Grids never change and are slow to build, so all the planners on a battlefield share them. */
const gridsByField = new WeakMap<Battlefield, CountryGrid[]>();

/** Extends a route over open ground, on the coarse grid where the straight way is barred. */
export class CrossCountry implements LegTest {
  private readonly cells: Cells;
  private readonly search: GridSearch;
  /** Each is built when a mobility first needs it, and is no part of any call's work. */
  private readonly grids: CountryGrid[];
  private readonly path = new Trail();
  private mobility!: Mobility;

  constructor(
    private readonly field: Battlefield,
    private readonly route: Trail,
  ) {
    this.grids = gridsByField.get(field) ?? [];
    gridsByField.set(field, this.grids);
    this.cells = createCells(field.size, field.rules.routes.cellSize);
    this.search = new GridSearch(this.cells.perSide, this.cells.perSide);
  }

  /** False when the route could only get near. */
  travel(mobility: Mobility, toX: number, toZ: number): boolean {
    const { route, path, search } = this;
    this.mobility = mobility;
    if (this.allows(route.endX, route.endZ, toX, toZ)) {
      route.add(toX, toZ);
      return true;
    }
    const grid = this.gridFor(mobility);
    const start = this.join(grid, route.endX, route.endZ, NO_REGION);
    path.startAt(route.endX, route.endZ);
    if (start !== NONE) {
      const joined = this.join(grid, toX, toZ, grid.regions[start]);
      const end = joined === NONE ? this.bestApproach(grid, toX, toZ, grid.regions[start]) : joined;
      const { perSide } = this.cells;
      search.search(grid.links, start, end % perSide, Math.floor(end / perSide), GREED);
      route.work += search.expanded;
      for (let i = 0; i < search.pathCount; i++)
        path.add(grid.anchorX[search.path[i]], grid.anchorZ[search.path[i]]);
    }
    const share = this.reachableShare(path.endX, path.endZ, toX, toZ);
    path.add(lerp(toX, path.endX, 1 - share), lerp(toZ, path.endZ, 1 - share));
    route.addPulledTaut(path, this);
    return share === 1;
  }

  allows(fromX: number, fromZ: number, toX: number, toZ: number): boolean {
    if (this.passable(fromX, fromZ, toX, toZ) < Infinity) return false;
    const stepX = toX - fromX;
    const stepZ = toZ - fromZ;
    if (length2(stepX, stepZ) < this.cells.cellSize) return true;
    const { decks } = this.field.index;
    for (let corner = 0; corner < 4 * decks.length; corner++) {
      if (!mayTouch(decks[corner >> 2], 2 * PARAPET_BERTH, fromX, fromZ, stepX, stepZ)) continue;
      const parapet = decks[corner >> 2].parapets[corner & 1];
      const ahead = corner & 2 ? parapet.halfLength : -parapet.halfLength;
      const x = xOn(parapet, 0, ahead) - fromX;
      if (distanceToStep(x, zOn(parapet, 0, ahead) - fromZ, stepX, stepZ) < PARAPET_BERTH) return false;
    }
    return true;
  }

  private passable(fromX: number, fromZ: number, toX: number, toZ: number): number {
    const share = passableShare(this.field, this.mobility, fromX, fromZ, toX, toZ);
    this.route.work +=
      1 + Math.floor((Math.min(1, share) * length2(toX - fromX, toZ - fromZ)) / METRES_PER_WORK);
    return share;
  }

  /** 1 when the whole of a straight way is passable; else the share of it that leads to a place to stop. */
  private reachableShare(fromX: number, fromZ: number, toX: number, toZ: number): number {
    const barred = this.passable(fromX, fromZ, toX, toZ);
    if (barred === Infinity) return 1;
    const back = STOP_SHORT / length2(toX - fromX, toZ - fromZ);
    for (let share = barred - back; share > 0; share -= back) {
      if (canStand(this.field, this.mobility, lerp(fromX, toX, share), lerp(fromZ, toZ, share))) return share;
    }
    return 0;
  }

  gridFor(mobility: Mobility): CountryGrid {
    const { grids } = this;
    for (let i = 0; i < grids.length; i++) {
      if (grids[i].maxGradient === mobility.maxGradient && grids[i].wadeDepth === mobility.wadeDepth)
        return grids[i];
    }
    grids.push(buildCountryGrid(this.field, this.cells, mobility));
    return grids[grids.length - 1];
  }

  /** The nearest cell with a straight way to a place: in the region given, or else in the largest that has one. */
  private join(grid: CountryGrid, x: number, z: number, region: number): number {
    const { cells } = this;
    const reach = JOIN_CELLS * cells.cellSize;
    let best = NONE;
    let bestRegion = Math.max(0, region);
    let bestDistance = Infinity;
    for (let row = lineOf(cells, z - reach); row <= lineOf(cells, z + reach); row++) {
      for (let column = lineOf(cells, x - reach); column <= lineOf(cells, x + reach); column++) {
        const cell = row * cells.perSide + column;
        const distance = length2(grid.anchorX[cell] - x, grid.anchorZ[cell] - z);
        const isBetter =
          grid.regions[cell] === bestRegion
            ? distance < bestDistance
            : region === NO_REGION && grid.regions[cell] > bestRegion;
        if (!isBetter || this.passable(x, z, grid.anchorX[cell], grid.anchorZ[cell]) < Infinity) continue;
        best = cell;
        bestRegion = grid.regions[cell];
        bestDistance = distance;
      }
    }
    return best;
  }

  /** For a place that cannot be reached: the cell of a region from which a straight way gets nearest to it. */
  private bestApproach(grid: CountryGrid, x: number, z: number, region: number): number {
    const { perSide, cellSize } = this.cells;
    const homeColumn = lineOf(this.cells, x);
    const homeRow = lineOf(this.cells, z);
    let best = NONE;
    let bestGap = Infinity;
    let ring = 0;
    for (; ring < perSide && (ring - JOIN_CELLS) * cellSize < bestGap; ring++) {
      for (let row = Math.max(0, homeRow - ring); row <= Math.min(perSide - 1, homeRow + ring); row++) {
        const stride = Math.abs(row - homeRow) === ring ? 1 : 2 * ring;
        for (let column = homeColumn - ring; column <= homeColumn + ring; column += stride) {
          const cell = row * perSide + column;
          if (column < 0 || column >= perSide || grid.regions[cell] !== region) continue;
          const distance = length2(grid.anchorX[cell] - x, grid.anchorZ[cell] - z);
          if (distance - cellSize >= bestGap) continue;
          const gap = distance * (1 - this.reachableShare(grid.anchorX[cell], grid.anchorZ[cell], x, z));
          if (gap >= bestGap) continue;
          best = cell;
          bestGap = gap;
        }
      }
    }
    this.route.work += Math.floor((4 * ring * ring) / CELLS_PER_WORK);
    return best;
  }
}
