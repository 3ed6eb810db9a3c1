import { clamp, length2 } from '../../engine/maths.ts';
import { createPlace, type Place } from '../../engine/vector.ts';
import type { Battlefield } from '../battlefield.ts';
import { lineOf } from '../cells.ts';
import { canStandAt, isGroundPassableAt, isLegClear, type Mobility } from '../footing.ts';
import { Leg } from '../leg.ts';
import { isCellEasy } from '../passage.ts';
import { distanceToSolid, stops, type Solid } from '../solid.ts';
import { GridSearch, linkOpenCells } from './grid-search.ts';
import { Trail, type LegTest } from './route.ts';

const NONE = -1;
const WINDOW = 64;
const FOOT_CELL = 1;
const VEHICLE_CELL = 2;
/** The window's centre lies up to this many cells from the start, toward the goal. */
const LEAD = 12;
/** A place may join the window's grid this many cells away. */
const JOIN_CELLS = 3;
const GREED = 1.1;
/** A goal that is walled off would have the whole window searched. */
const MOST_EXPANDED = 2000;
/** Marking the window, and testing a leg, cost about as much as expanding this many nodes. */
const WINDOW_WORK = 700;
const LEG_WORK = 6;

/** A fine search in a window around a unit: round houses, walls, trees, cliffs and shores, and through doorways. */
export class Detour implements LegTest {
  private readonly search = new GridSearch(WINDOW, WINDOW);
  private readonly blocked = new Uint8Array(WINDOW * WINDOW);
  private readonly links = new Uint8Array(WINDOW * WINDOW);
  private readonly path = new Trail();
  private readonly leg = new Leg();
  private readonly centre = createPlace();
  private mobility!: Mobility;
  private cellSize = FOOT_CELL;
  /** The centre of the window's first cell. */
  private originX = 0;
  private originZ = 0;

  constructor(
    private readonly field: Battlefield,
    private readonly route: Trail,
  ) {}

  /** Extends the route. False when it could only get nearer. */
  travel(mobility: Mobility, to: Place, coarseness: number): boolean {
    const { route, path, search } = this;
    this.mobility = mobility;
    this.cellSize = (mobility.onFoot ? FOOT_CELL : VEHICLE_CELL) * coarseness;
    if (this.allows(route.end, to)) {
      route.addPlace(to);
      return true;
    }
    this.openWindow(to);
    route.work += WINDOW_WORK;
    const start = this.join(route.end);
    if (start === NONE) return false;
    const goal = this.join(to);
    const goalColumn = goal === NONE ? this.columnOf(to.x) : goal % WINDOW;
    const goalRow = goal === NONE ? this.rowOf(to.z) : Math.floor(goal / WINDOW);
    search.search(this.links, start, goalColumn, goalRow, GREED, MOST_EXPANDED);
    route.work += search.expanded;
    path.startAt(route.end);
    for (let i = 0; i < search.pathCount; i++) path.addPlace(this.centreOf(search.path[i]));
    const reachesGoal = this.allows(path.end, to);
    if (reachesGoal) path.addPlace(to);
    route.addPulledTaut(path, this);
    return reachesGoal;
  }

  allows(from: Place, to: Place): boolean {
    this.route.work += LEG_WORK;
    return isLegClear(this.field, this.mobility, this.leg.between(from, to));
  }

  private openWindow(to: Place): void {
    const { field, mobility, blocked, cellSize } = this;
    const { x, z } = this.route.end;
    // Cells keep their places as the window moves, so a gap that one detour found is there for the next.
    const lead = LEAD * cellSize;
    this.originX = (Math.round((x + clamp((to.x - x) / 2, -lead, lead)) / cellSize) - WINDOW / 2) * cellSize;
    this.originZ = (Math.round((z + clamp((to.z - z) / 2, -lead, lead)) / cellSize) - WINDOW / 2) * cellSize;
    blocked.fill(0);
    if (!this.isGroundEasy()) {
      for (let cell = 0; cell < blocked.length; cell++) {
        if (!isGroundPassableAt(field, mobility, this.centreOf(cell))) blocked[cell] = 1;
      }
    }
    this.markObstacles();
    linkOpenCells(blocked, WINDOW, this.links);
  }

  /** True when the whole window is on the map, with no cliff, deep water or bridge in it. */
  private isGroundEasy(): boolean {
    const { field, originX, originZ } = this;
    const { cells, isNearDeck } = field.index;
    const span = WINDOW * this.cellSize;
    if (Math.min(originX, originZ) < -cells.halfMap || Math.max(originX, originZ) + span > cells.halfMap)
      return false;
    for (let row = lineOf(cells, originZ); row <= lineOf(cells, originZ + span); row++) {
      for (let column = lineOf(cells, originX); column <= lineOf(cells, originX + span); column++) {
        const cell = row * cells.perSide + column;
        if (isNearDeck[cell] || !isCellEasy(field, this.mobility, cell)) return false;
      }
    }
    return true;
  }

  private markObstacles(): void {
    const { cells, solids, solidsByCell } = this.field.index;
    const span = WINDOW * this.cellSize;
    const firstColumn = lineOf(cells, this.originX);
    const lastColumn = lineOf(cells, this.originX + span);
    for (let row = lineOf(cells, this.originZ); row <= lineOf(cells, this.originZ + span); row++) {
      const end = solidsByCell.first[row * cells.perSide + lastColumn + 1];
      for (let i = solidsByCell.first[row * cells.perSide + firstColumn]; i < end; i++) {
        const solid = solids[solidsByCell.items[i]];
        if (stops(solid, this.mobility.onFoot)) this.mark(solid);
      }
    }
  }

  private mark(solid: Solid): void {
    // With this much room at both its ends, a step between two cells has the unit's radius all the way.
    const room = length2(this.mobility.radius, this.cellSize / 2);
    const reach = length2(solid.halfWidth, solid.halfLength) + room;
    const firstColumn = Math.max(0, this.columnOf(solid.x - reach));
    const lastColumn = Math.min(WINDOW - 1, this.columnOf(solid.x + reach));
    const lastRow = Math.min(WINDOW - 1, this.rowOf(solid.z + reach));
    for (let row = Math.max(0, this.rowOf(solid.z - reach)); row <= lastRow; row++) {
      for (let cell = row * WINDOW + firstColumn; cell <= row * WINDOW + lastColumn; cell++) {
        if (this.blocked[cell]) continue;
        const { x, z } = this.centreOf(cell);
        if (distanceToSolid(solid, x, z) < room) this.blocked[cell] = 1;
      }
    }
  }

  /** The nearest cell with a clear way to a place; for a place that is itself inside something, the nearest. */
  private join(at: Place): number {
    const isWedged = !canStandAt(this.field, this.mobility, at);
    const homeColumn = this.columnOf(at.x);
    const homeRow = this.rowOf(at.z);
    const lastColumn = Math.min(WINDOW - 1, homeColumn + JOIN_CELLS);
    let best = NONE;
    let bestDistance = Infinity;
    for (
      let row = Math.max(0, homeRow - JOIN_CELLS);
      row <= Math.min(WINDOW - 1, homeRow + JOIN_CELLS);
      row++
    ) {
      for (let column = Math.max(0, homeColumn - JOIN_CELLS); column <= lastColumn; column++) {
        const cell = row * WINDOW + column;
        const centre = this.centreOf(cell);
        const distance = length2(centre.x - at.x, centre.z - at.z);
        if (this.links[cell] === 0 || distance >= bestDistance) continue;
        if (!isWedged && !this.allows(at, centre)) continue;
        best = cell;
        bestDistance = distance;
      }
    }
    return best;
  }

  private columnOf(x: number): number {
    return Math.round((x - this.originX) / this.cellSize);
  }

  private rowOf(z: number): number {
    return Math.round((z - this.originZ) / this.cellSize);
  }

  /** It is overwritten by the next call. */
  private centreOf(cell: number): Place {
    this.centre.x = this.originX + (cell % WINDOW) * this.cellSize;
    this.centre.z = this.originZ + ((cell / WINDOW) | 0) * this.cellSize;
    return this.centre;
  }
}
