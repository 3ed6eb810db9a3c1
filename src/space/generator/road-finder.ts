import FlatQueue from 'flatqueue';
import { length2, square } from '../../engine/maths.ts';
import type { Place } from '../../engine/vector.ts';
import type { Terrain } from '../battlefield.ts';
import { cellAt, centreOf, createCells, type Cells } from '../cells.ts';
import { heightAt } from '../terrain.ts';
import { LOWLAND } from './relief.ts';

const CELL_SIZE = 50;
/** Sixteen directions in turn, so that a road can climb a hillside at a slant. */
const STEP_X = [1, 2, 1, 1, 0, -1, -1, -2, -1, -2, -1, -1, 0, 1, 1, 2];
const STEP_Z = [0, 1, 1, 2, 1, 2, 1, 1, 0, -1, -1, -2, -1, -2, -1, -1];
const DIRECTIONS = STEP_X.length;
/** In directions: a right angle. A hairpin takes two such turns, which keeps its legs apart. */
const SHARPEST_TURN = 4;
const STEEPEST_GRADE = 0.25;
const LONGEST_BRIDGE = 400;
/** A metre of level road costs 1. It costs 2 at this grade, or across a slope of this gradient. */
const COSTLY_GRADE = 0.08;
const COSTLY_CROSSFALL = 0.3;
const BRIDGE_COST = 12;
const SHORE_COST = 4;
const BUILT_COST = 0.4;
/** Times the cost of a new road that runs beside an old one. */
const CROWDING_COST = 2;
const TURN_COST = 8;
/** Between the places at which a step is surveyed, and from them to either side. */
const SURVEY_PITCH = 15;
const NONE = -1;

/** Finds the cheapest ways to build roads, over cells. Each makes use of those before it. */
export class RoadFinder {
  private readonly cells: Cells;
  /** By cell and direction: what the step costs, or 0 until it is surveyed; and the metres of it that are wet. */
  private readonly stepCost: Float32Array;
  private readonly stepWet: Float32Array;
  /** By cell: a bit for each direction that a road leaves in. */
  private readonly built: Uint16Array;
  private readonly isNearRoad: Uint8Array;

  constructor(
    private readonly terrain: Terrain,
    private readonly waterLevel: number,
  ) {
    this.cells = createCells(terrain.size, CELL_SIZE);
    const count = square(this.cells.perSide);
    this.stepCost = new Float32Array(count * DIRECTIONS);
    this.stepWet = new Float32Array(count * DIRECTIONS);
    this.built = new Uint16Array(count);
    this.isNearRoad = new Uint8Array(count);
  }

  /** The stretches that must be added to join two places; none if no road can. */
  connect(from: Place, to: Place): Place[][] {
    const start = cellAt(this.cells, from.x, from.z);
    const end = cellAt(this.cells, to.x, to.z);
    const arrivedBy = this.search(start, end);
    const stretches: Place[][] = [];
    for (let cell = end, isBuilding = false; cell !== start && arrivedBy[cell] !== NONE;) {
      const direction = arrivedBy[cell];
      const before = cell - this.offsetOf(direction);
      const isNew = !this.isBuilt(before, direction);
      if (isNew && !isBuilding) stretches.push([cell === end ? to : this.placeOf(cell)]);
      if (isNew) stretches[stretches.length - 1].push(before === start ? from : this.placeOf(before));
      isBuilding = isNew && this.built[before] === 0;
      this.markBuilt(before, direction);
      cell = before;
    }
    return stretches;
  }

  /** A*. Gives, by cell, the direction that it was best reached in. */
  private search(start: number, end: number): Int8Array {
    const { perSide } = this.cells;
    const goal = this.placeOf(end);
    const cost = new Float64Array(this.built.length).fill(Infinity);
    const arrivedBy = new Int8Array(cost.length).fill(NONE);
    const bridged = new Float32Array(cost.length);
    const isExpanded = new Uint8Array(cost.length);
    const open = new FlatQueue<number>();
    cost[start] = 0;
    for (let cell: number | undefined = start; cell !== undefined && cell !== end; cell = open.pop()) {
      if (isExpanded[cell]) continue;
      isExpanded[cell] = 1;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const column = (cell % perSide) + STEP_X[direction];
        const row = Math.floor(cell / perSide) + STEP_Z[direction];
        const next = row * perSide + column;
        if (Math.min(column, row) < 0 || Math.max(column, row) >= perSide || isExpanded[next]) continue;
        const nextCost = cost[cell] + this.costOf(cell, arrivedBy[cell], direction);
        const wet = this.stepWet[cell * DIRECTIONS + direction];
        if (nextCost >= cost[next] || bridged[cell] + wet > LONGEST_BRIDGE) continue;
        cost[next] = nextCost;
        arrivedBy[next] = direction;
        bridged[next] = wet > 0 ? bridged[cell] + wet : 0;
        open.push(
          next,
          nextCost + length2(centreOf(this.cells, column) - goal.x, centreOf(this.cells, row) - goal.z),
        );
      }
    }
    return arrivedBy;
  }

  private costOf(cell: number, arrival: number, direction: number): number {
    const step = cell * DIRECTIONS + direction;
    const next = cell + this.offsetOf(direction);
    if (this.stepCost[step] === 0) this.survey(step, this.placeOf(cell), this.placeOf(next));
    if (this.isBuilt(cell, direction))
      return BUILT_COST * CELL_SIZE * length2(STEP_X[direction], STEP_Z[direction]);
    const swing = arrival === NONE ? 0 : Math.abs(direction - arrival);
    const turn = Math.min(swing, DIRECTIONS - swing);
    // A bridge is straight, and is entered by its ends only.
    const isWet = this.stepWet[step] > 0;
    const leavesBridge =
      arrival !== NONE && this.stepWet[(cell - this.offsetOf(arrival)) * DIRECTIONS + arrival] > 0;
    if (turn > (isWet || leavesBridge ? 0 : SHARPEST_TURN)) return Infinity;
    if (isWet && (this.isNearRoad[cell] || this.isNearRoad[next])) return Infinity;
    const crowding = this.isNearRoad[next] && !this.built[next] ? CROWDING_COST : 1;
    return this.stepCost[step] * crowding + TURN_COST * turn * turn;
  }

  private survey(step: number, from: Place, to: Place): void {
    const length = length2(to.x - from.x, to.z - from.z);
    const pieces = Math.round(length / SURVEY_PITCH);
    const pitch = length / pieces;
    const stepX = (to.x - from.x) / pieces;
    const stepZ = (to.z - from.z) / pieces;
    const firstLevel = this.roadLevel(from.x, from.z);
    let level = firstLevel;
    let cost = 0;
    for (let piece = 1; piece <= pieces; piece++) {
      const x = from.x + stepX * piece;
      const z = from.z + stepZ * piece;
      const left = heightAt(this.terrain, x - stepZ, z + stepX);
      const right = heightAt(this.terrain, x + stepZ, z - stepX);
      const isWet = heightAt(this.terrain, x, z) < this.waterLevel;
      const nextLevel = this.roadLevel(x, z);
      cost += isWet ? BRIDGE_COST : Math.min(left, right) < this.waterLevel ? SHORE_COST : 1;
      cost +=
        square((nextLevel - level) / pitch / COSTLY_GRADE) +
        square((left - right) / (2 * pitch) / COSTLY_CROSSFALL);
      if (isWet) this.stepWet[step] += pitch;
      level = nextLevel;
    }
    this.stepCost[step] = Math.abs(level - firstLevel) > STEEPEST_GRADE * length ? Infinity : cost * pitch;
  }

  private roadLevel(x: number, z: number): number {
    return Math.max(heightAt(this.terrain, x, z), this.waterLevel + LOWLAND);
  }

  private markBuilt(cell: number, direction: number): void {
    const next = cell + this.offsetOf(direction);
    this.built[cell] |= 1 << direction;
    this.built[next] |= 1 << ((direction + DIRECTIONS / 2) % DIRECTIONS);
    for (let around = 0; around < DIRECTIONS; around += 2) this.isNearRoad[next + this.offsetOf(around)] = 1;
    this.isNearRoad[cell] = this.isNearRoad[next] = 1;
  }

  private isBuilt(cell: number, direction: number): boolean {
    return (this.built[cell] & (1 << direction)) !== 0;
  }

  private offsetOf(direction: number): number {
    return STEP_Z[direction] * this.cells.perSide + STEP_X[direction];
  }

  private placeOf(cell: number): Place {
    const { cells } = this;
    return { x: centreOf(cells, cell % cells.perSide), z: centreOf(cells, Math.floor(cell / cells.perSide)) };
  }
}
