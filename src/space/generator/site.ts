import { cos, length2, PI, sin } from '../../engine/maths.ts';
import type { Place } from '../../engine/vector.ts';
import {
  OBSTACLE_KINDS,
  type ObstacleKind,
  type Obstacles,
  type Patch,
  type Terrain,
} from '../battlefield.ts';
import { createCells, forEachCellUnder, type Cells } from '../cells.ts';
import { xOn, zOn, type Footprint } from '../geometry.ts';
import { Leg } from '../leg.ts';
import { placeOn } from '../lines.ts';
import { heightAt } from '../terrain.ts';

const CELL_SIZE = 40;
/** Everything is sunk a little, so that no daylight shows under it. */
const FOUNDATION = 0.15;
/** Nothing is built on ground that is less than this above the water. */
const DRY_HEIGHT = 0.5;

/** A footprint that remembers its heading. */
export interface Plot extends Footprint {
  readonly heading: number;
}

export function plotAt({ x, z }: Place, heading: number, width: number, length: number): Plot {
  return {
    x,
    z,
    sine: sin(heading),
    cosine: cos(heading),
    halfWidth: width / 2,
    halfLength: length / 2,
    heading,
  };
}

function oppositeOf({ x, z, heading, halfWidth, halfLength }: Plot): Plot {
  return plotAt({ x: -x, z: -z }, heading + PI, 2 * halfWidth, 2 * halfLength);
}

interface Built {
  readonly plot: Plot;
  readonly kind: ObstacleKind;
  readonly bottom: number;
  readonly top: number;
}

/** The ground while it is being built on: what stands where, and what must be kept clear. */
export class Site {
  /** While set, there is room only in the west, and what stands there is repeated in the east by a half turn. */
  buildsInPairs = false;
  private readonly built: Built[] = [];
  private readonly clearings: Patch[] = [];
  private readonly cells: Cells;
  private readonly claimsByCell = new Map<number, Footprint[]>();

  constructor(
    readonly terrain: Terrain,
    private readonly waterLevel: number,
  ) {
    this.cells = createCells(terrain.size, CELL_SIZE);
  }

  /** Keeps whatever asks `hasRoom` away from a footprint. */
  claim(box: Footprint): void {
    forEachCellUnder(this.cells, box, 0, (cell) => {
      if (!this.claimsByCell.get(cell)?.push(box)) this.claimsByCell.set(cell, [box]);
    });
  }

  /** The same for a circle. */
  claimCircle({ x, z, radius }: Patch): void {
    this.clearings.push({ x, z, radius });
  }

  /** Whether a plot is on the map, dry, no more uneven than `steepest`, and `gap` clear of every claim. */
  hasRoom(plot: Plot, gap: number, steepest: number): boolean {
    if (!this.buildsInPairs) return this.isFree(plot, gap, steepest);
    return plot.x < 0 && this.isFree(plot, gap, steepest) && this.isFree(oppositeOf(plot), gap, steepest);
  }

  private isFree(plot: Footprint, gap: number, steepest: number): boolean {
    const reach = length2(plot.halfWidth, plot.halfLength);
    if (Math.max(Math.abs(plot.x), Math.abs(plot.z)) + reach + gap > this.terrain.size / 2) return false;
    for (const { x, z, radius } of this.clearings) {
      if (length2(plot.x - x, plot.z - z) < radius + reach + gap) return false;
    }
    let isClear = true;
    forEachCellUnder(this.cells, plot, gap, (cell) => {
      isClear &&= this.claimsByCell.get(cell)?.every((claim) => areApart(plot, claim, gap)) ?? true;
    });
    if (!isClear) return false;
    const { lowest, highest } = this.groundUnder(plot);
    return lowest >= this.waterLevel + DRY_HEIGHT && highest - lowest <= 2 * reach * steepest;
  }

  /** Stands something on the ground, `height` above it at its centre, and claims its plot. */
  stand(kind: ObstacleKind, plot: Plot, height: number): void {
    for (const each of this.buildsInPairs ? [plot, oppositeOf(plot)] : [plot]) {
      this.raise(kind, each, heightAt(this.terrain, each.x, each.z) + height);
      this.claim(each);
    }
  }

  /** Adds a box up to the level `top`, from the ground unless it is a lintel. */
  raise(kind: ObstacleKind, plot: Plot, top: number, bottom?: number): void {
    this.built.push({
      plot,
      kind,
      top,
      bottom: bottom ?? this.groundUnder(plot).lowest - FOUNDATION,
    });
  }

  obstacles(): Obstacles {
    const { built } = this;
    const column = (): Float32Array => new Float32Array(built.length);
    const obstacles = {
      count: built.length,
      kind: new Uint8Array(built.length),
      x: column(),
      z: column(),
      bottom: column(),
      top: column(),
      halfWidth: column(),
      halfLength: column(),
      heading: column(),
    };
    built.forEach(({ plot, kind, bottom, top }, id) => {
      obstacles.kind[id] = OBSTACLE_KINDS.indexOf(kind);
      obstacles.x[id] = plot.x;
      obstacles.z[id] = plot.z;
      obstacles.bottom[id] = bottom;
      obstacles.top[id] = top;
      obstacles.halfWidth[id] = plot.halfWidth;
      obstacles.halfLength[id] = plot.halfLength;
      obstacles.heading[id] = plot.heading;
    });
    return obstacles;
  }

  /** At the corners, the middles of the sides and the centre. */
  private groundUnder(plot: Footprint): { lowest: number; highest: number } {
    let lowest = Infinity;
    let highest = -Infinity;
    for (let sample = 0; sample < 9; sample++) {
      const right = ((sample % 3) - 1) * plot.halfWidth;
      const ahead = (Math.floor(sample / 3) - 1) * plot.halfLength;
      const height = heightAt(this.terrain, xOn(plot, right, ahead), zOn(plot, right, ahead));
      lowest = Math.min(lowest, height);
      highest = Math.max(highest, height);
    }
    return { lowest, highest };
  }
}

function areApart(first: Footprint, second: Footprint, gap: number): boolean {
  const reach = length2(first.halfWidth, first.halfLength) + length2(second.halfWidth, second.halfLength);
  if (length2(first.x - second.x, first.z - second.z) > reach + gap) return true;
  // Going round the smaller also finds it when it lies wholly inside the larger.
  const isFirstSmaller = first.halfWidth * first.halfLength < second.halfWidth * second.halfLength;
  const [small, large] = isFirstSmaller ? [first, second] : [second, first];
  const { halfWidth, halfLength } = small;
  const corners = [
    placeOn(small, -halfWidth, -halfLength),
    placeOn(small, halfWidth, -halfLength),
    placeOn(small, halfWidth, halfLength),
    placeOn(small, -halfWidth, halfLength),
  ];
  const edge = Object.assign(new Leg(), { gap });
  return corners.every(
    (corner, i) => !edge.between(corner, corners[(i + 1) % corners.length]).touchesBox(large),
  );
}
