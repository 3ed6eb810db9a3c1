import { length2 } from '../../engine/maths.ts';
import { createPlace, setPlace, type Place } from '../../engine/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { createCells, lineOf, type Cells } from '../cells.ts';
import type { Deck } from '../field-index.ts';
import { canStandAt, type Mobility } from '../footing.ts';
import { distanceToStep, mayTouch, xOn, zOn } from '../geometry.ts';
import { Leg } from '../leg.ts';
import { isLegPassable } from '../passage.ts';
import { countryGridFor, type CountryGrid } from './country-grid.ts';
import { CountrySearch } from './country-search.ts';
import { NO_REGION } from './grid-search.ts';
import { Trail, type LegTest } from './route.ts';
import { ZONE_REACH } from './zones.ts';

const NONE = -1;
/** A place may join the grid at an anchor this many cells away. */
const JOIN_CELLS = 2;
/** A leg passes this far from the middle of a parapet's end, so that a unit a little off its line still gets by. */
const PARAPET_BERTH = 2.5;
/** A route that cannot reach its goal stops this far short of what bars the way. */
const STOP_SHORT = 1;
/** Testing this much of a leg, or looking at this many zones, costs about as much as expanding a node. */
const METRES_PER_WORK = 100;
const ZONES_PER_WORK = 16;

/** Extends a route over open ground, on the coarse grid where the straight way is barred. */
export class CrossCountry implements LegTest {
  private readonly cells: Cells;
  private readonly search: CountrySearch;
  private readonly path = new Trail();
  private readonly leg = new Leg();
  private readonly anchor = createPlace();
  private readonly stop = createPlace();
  private mobility!: Mobility;
  /** The best that `bestApproach` has found so far, and how far short of the goal it leaves a route. */
  private readonly approach = { cell: NONE, gap: Infinity };

  constructor(
    private readonly field: Battlefield,
    private readonly route: Trail,
  ) {
    this.cells = createCells(field.size, field.rules.routes.cellSize);
    this.search = new CountrySearch(this.cells.perSide);
  }

  /** False when the route could only get near. */
  travel(mobility: Mobility, to: Place): boolean {
    const { route, path, stop } = this;
    this.mobility = mobility;
    if (this.allows(route.end, to)) {
      route.addPlace(to);
      return true;
    }
    const grid = countryGridFor(this.field, mobility);
    const start = this.join(grid, route.end, NO_REGION);
    path.startAt(route.end);
    if (start !== NONE) {
      const joined = this.join(grid, to, grid.regions[start]);
      const end = joined === NONE ? this.bestApproach(grid, to, grid.regions[start]) : joined;
      route.work += this.search.search(grid, start, end, path);
    }
    const arrives = this.findStop(path.end, to);
    path.addPlace(stop);
    route.addPulledTaut(path, this);
    return arrives;
  }

  /** Whether `travel` would arrive. It is far cheaper. */
  canReach(mobility: Mobility, to: Place): boolean {
    this.mobility = mobility;
    if (this.allows(this.route.end, to)) return true;
    const grid = countryGridFor(this.field, mobility);
    const start = this.join(grid, this.route.end, NO_REGION);
    return start === NONE
      ? this.isPassable(this.route.end, to)
      : this.join(grid, to, grid.regions[start]) !== NONE;
  }

  allows(from: Place, to: Place): boolean {
    if (!this.isPassable(from, to)) return false;
    const { x, z, stepX, stepZ } = this.leg;
    if (length2(stepX, stepZ) < this.cells.cellSize) return true;
    const { decks } = this.field.index;
    for (let i = 0; i < decks.length; i++) {
      if (mayTouch(decks[i], 2 * PARAPET_BERTH, x, z, stepX, stepZ) && this.grazes(decks[i])) return false;
    }
    return true;
  }

  private grazes({ parapets }: Deck): boolean {
    const { x, z, stepX, stepZ } = this.leg;
    for (let corner = 0; corner < 4; corner++) {
      const parapet = parapets[corner & 1];
      const ahead = corner & 2 ? parapet.halfLength : -parapet.halfLength;
      if (
        distanceToStep(xOn(parapet, 0, ahead) - x, zOn(parapet, 0, ahead) - z, stepX, stepZ) < PARAPET_BERTH
      )
        return true;
    }
    return false;
  }

  private isPassable(from: Place, to: Place): boolean {
    const { leg } = this;
    const isPassable = isLegPassable(this.field, this.mobility, leg.between(from, to));
    this.route.work +=
      1 + (((Math.min(1, leg.barred) * length2(leg.stepX, leg.stepZ)) / METRES_PER_WORK) | 0);
    return isPassable;
  }

  /** Puts `stop` as far along a straight way as a unit can get and stand. True when that is its end. */
  private findStop(from: Place, to: Place): boolean {
    const { leg, stop } = this;
    setPlace(stop, to.x, to.z);
    if (this.isPassable(from, to)) return true;
    const back = STOP_SHORT / length2(leg.stepX, leg.stepZ);
    for (let share = leg.barred - back; share > 0; share -= back) {
      setPlace(stop, leg.x + leg.stepX * share, leg.z + leg.stepZ * share);
      if (canStandAt(this.field, this.mobility, stop)) return false;
    }
    setPlace(stop, from.x, from.z);
    return false;
  }

  /** The nearest cell with a straight way to a place: in the region given, or else in the largest that has one. */
  private join(grid: CountryGrid, at: Place, region: number): number {
    const { cells, anchor } = this;
    const homeColumn = lineOf(cells, at.x);
    const homeRow = lineOf(cells, at.z);
    const lastColumn = Math.min(cells.perSide - 1, homeColumn + JOIN_CELLS);
    const lastRow = Math.min(cells.perSide - 1, homeRow + JOIN_CELLS);
    let best = NONE;
    let bestRegion = Math.max(0, region);
    let bestDistance = Infinity;
    for (let row = Math.max(0, homeRow - JOIN_CELLS); row <= lastRow; row++) {
      for (let column = Math.max(0, homeColumn - JOIN_CELLS); column <= lastColumn; column++) {
        const cell = row * cells.perSide + column;
        setPlace(anchor, grid.anchorX[cell], grid.anchorZ[cell]);
        const distance = length2(anchor.x - at.x, anchor.z - at.z);
        const isBetter =
          grid.regions[cell] === bestRegion
            ? distance < bestDistance
            : region === NO_REGION && grid.regions[cell] > bestRegion;
        if (!isBetter || !this.isPassable(at, anchor)) continue;
        best = cell;
        bestRegion = grid.regions[cell];
        bestDistance = distance;
      }
    }
    return best;
  }

  /** For a place that cannot be reached: the cell of a region from which a straight way gets nearest to it. */
  private bestApproach(grid: CountryGrid, to: Place, region: number): number {
    const { approach } = this;
    const { all } = grid.zones;
    const { cellSize, halfMap } = this.cells;
    const x = (to.x + halfMap) / cellSize;
    const y = (to.z + halfMap) / cellSize;
    let nearest = NONE;
    let nearestDistance = Infinity;
    for (let zone = 0; zone < all.length; zone++) {
      if (grid.regions[all[zone].cells[0]] !== region) continue;
      const distance = length2(all[zone].x - x, all[zone].y - y);
      if (distance >= nearestDistance) continue;
      nearest = zone;
      nearestDistance = distance;
    }
    approach.gap = Infinity;
    this.approachFrom(grid, all[nearest].cells, to);
    for (let zone = 0; zone < all.length; zone++) {
      const least = (length2(all[zone].x - x, all[zone].y - y) - ZONE_REACH) * cellSize;
      if (least < approach.gap && zone !== nearest && grid.regions[all[zone].cells[0]] === region)
        this.approachFrom(grid, all[zone].cells, to);
    }
    this.route.work += (all.length / ZONES_PER_WORK) | 0;
    return approach.cell;
  }

  private approachFrom(grid: CountryGrid, cells: readonly number[], to: Place): void {
    const { anchor, stop, approach } = this;
    for (let i = 0; i < cells.length; i++) {
      setPlace(anchor, grid.anchorX[cells[i]], grid.anchorZ[cells[i]]);
      if (length2(anchor.x - to.x, anchor.z - to.z) - this.cells.cellSize >= approach.gap) continue;
      this.findStop(anchor, to);
      const gap = length2(stop.x - to.x, stop.z - to.z);
      if (gap >= approach.gap) continue;
      approach.cell = cells[i];
      approach.gap = gap;
    }
  }
}
