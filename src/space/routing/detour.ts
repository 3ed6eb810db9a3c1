import { clamp, length2 } from '../../engine/maths.ts';
import type { Battlefield } from '../battlefield.ts';
import { lineOf } from '../cells.ts';
import { canStand, isGroundPassable, isWayClear, type Mobility } from '../footing.ts';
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
/** Marking the window, and testing a leg, cost about as much as expanding this many nodes. */
const WINDOW_WORK = 1500;
const LEG_WORK = 6;

/** A fine search in a window around a unit: round houses, walls, trees, cliffs and shores, and through doorways. */
export class Detour implements LegTest {
  private readonly search = new GridSearch(WINDOW, WINDOW);
  private readonly blocked = new Uint8Array(WINDOW * WINDOW);
  private readonly links = new Uint8Array(WINDOW * WINDOW);
  private readonly path = new Trail();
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
  travel(mobility: Mobility, toX: number, toZ: number, coarseness: number): boolean {
    const { route, path, search } = this;
    this.mobility = mobility;
    this.cellSize = (mobility.onFoot ? FOOT_CELL : VEHICLE_CELL) * coarseness;
    if (this.allows(route.endX, route.endZ, toX, toZ)) {
      route.add(toX, toZ);
      return true;
    }
    this.openWindow(toX, toZ);
    const start = this.join(route.endX, route.endZ);
    if (start === NONE) return false;
    const goal = this.join(toX, toZ);
    const goalColumn = goal === NONE ? this.columnOf(toX) : goal % WINDOW;
    const goalRow = goal === NONE ? this.rowOf(toZ) : Math.floor(goal / WINDOW);
    search.search(this.links, start, goalColumn, goalRow, GREED);
    route.work += WINDOW_WORK + search.expanded;
    path.startAt(route.endX, route.endZ);
    for (let i = 0; i < search.pathCount; i++) path.add(this.xOf(search.path[i]), this.zOf(search.path[i]));
    const reachesGoal = this.allows(path.endX, path.endZ, toX, toZ);
    if (reachesGoal) path.add(toX, toZ);
    route.addPulledTaut(path, this);
    return reachesGoal;
  }

  allows(fromX: number, fromZ: number, toX: number, toZ: number): boolean {
    this.route.work += LEG_WORK;
    return isWayClear(this.field, this.mobility, fromX, fromZ, toX, toZ);
  }

  private openWindow(toX: number, toZ: number): void {
    const { field, mobility, blocked, cellSize } = this;
    const { endX, endZ } = this.route;
    // Cells keep their places as the window moves, so a gap that one detour found is there for the next.
    const lead = LEAD * cellSize;
    this.originX =
      (Math.round((endX + clamp((toX - endX) / 2, -lead, lead)) / cellSize) - WINDOW / 2) * cellSize;
    this.originZ =
      (Math.round((endZ + clamp((toZ - endZ) / 2, -lead, lead)) / cellSize) - WINDOW / 2) * cellSize;
    for (let cell = 0; cell < blocked.length; cell++) {
      blocked[cell] = isGroundPassable(field, mobility, this.xOf(cell), this.zOf(cell)) ? 0 : 1;
    }
    this.markObstacles();
    linkOpenCells(blocked, WINDOW, this.links);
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
        if (!this.blocked[cell] && distanceToSolid(solid, this.xOf(cell), this.zOf(cell)) < room)
          this.blocked[cell] = 1;
      }
    }
  }

  /** The nearest cell with a clear way to a place; for a place that is itself inside something, the nearest. */
  private join(x: number, z: number): number {
    const isWedged = !canStand(this.field, this.mobility, x, z);
    const homeColumn = this.columnOf(x);
    const homeRow = this.rowOf(z);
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
        const distance = length2(this.xOf(cell) - x, this.zOf(cell) - z);
        if (this.links[cell] === 0 || distance >= bestDistance) continue;
        if (!isWedged && !this.allows(x, z, this.xOf(cell), this.zOf(cell))) continue;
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

  private xOf(cell: number): number {
    return this.originX + (cell % WINDOW) * this.cellSize;
  }

  private zOf(cell: number): number {
    return this.originZ + ((cell / WINDOW) | 0) * this.cellSize;
  }
}
