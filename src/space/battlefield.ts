import type { Place } from '../engine/vector.ts';
import type { FieldIndex } from './field-index.ts';
import type { GroundRules } from './plan.ts';
import type { RoadGraph } from './road-graph.ts';

/** A map, built: everything in it is fixed for the match, so any number of worlds can share one. */
export interface Battlefield {
  readonly id: string;
  /** Metres along a side. The centre is (0, 0). */
  readonly size: number;
  /** Ground below this height is under water. */
  readonly waterLevel: number;
  readonly terrain: Terrain;
  readonly obstacles: Obstacles;
  readonly roads: readonly Road[];
  readonly bridges: readonly Bridge[];
  /** By side. */
  readonly bases: readonly Base[];
  readonly points: readonly ControlPoint[];
  /** The bases' by side, and then those of the points that have one. */
  readonly pads: readonly Pad[];
  readonly villages: readonly Patch[];
  readonly woods: readonly Patch[];
  readonly cover: CoverSlots;
  readonly rules: GroundRules;
  readonly index: FieldIndex;
  readonly roadGraph: RoadGraph;
  /** Of everything generated, so that a save can tell that it has been given the same ground. */
  readonly checksum: string;
}

/**
 * Heights on a square grid, by rows from -z to +z, each row from -x to +x. Every cell is two flat
 * triangles that meet on the diagonal from its (-x, -z) corner to its (+x, +z) corner.
 */
export interface Terrain {
  readonly size: number;
  readonly spacing: number;
  /** Heights along a side: one more than the cells. */
  readonly samples: number;
  readonly heights: Float32Array;
}

export const OBSTACLE_KINDS = ['tree', 'house', 'hut', 'wall', 'sandbags', 'crate', 'rock'] as const;
export type ObstacleKind = (typeof OBSTACLE_KINDS)[number];
export const TREE_KIND = OBSTACLE_KINDS.indexOf('tree');

/**
 * Everything solid that stands on the ground, as parallel arrays. A tree is an upright cylinder (its trunk, of
 * radius `halfWidth`); the rest are upright boxes, `halfLength` along their heading and `halfWidth` across it.
 * A doorway or a window is the gap between several `wall` boxes, so a box may start above the ground.
 */
export interface Obstacles {
  readonly count: number;
  /** An index into `OBSTACLE_KINDS`. */
  readonly kind: Uint8Array;
  readonly x: Float32Array;
  readonly z: Float32Array;
  /** Heights of the underside and the top, on the terrain's scale. A roof is part of its house's box. */
  readonly bottom: Float32Array;
  readonly top: Float32Array;
  readonly halfWidth: Float32Array;
  readonly halfLength: Float32Array;
  readonly heading: Float32Array;
}

export interface Road {
  readonly width: number;
  readonly centreLine: readonly Readonly<Place>[];
}

/** A straight, level deck whose ends meet the ground. */
export interface Bridge {
  readonly from: Readonly<Place>;
  readonly to: Readonly<Place>;
  readonly width: number;
  readonly deckHeight: number;
}

export interface Patch extends Readonly<Place> {
  readonly radius: number;
}

export interface Base extends Patch {
  /** Toward the front. */
  readonly heading: number;
}

export interface ControlPoint extends Patch {
  readonly id: string;
  readonly name: string;
  /** The side that starts with it, or -1. */
  readonly owner: number;
  readonly hasPad: boolean;
  readonly isKey: boolean;
}

/** A level, clear place for a helicopter to land. */
export interface Pad extends Patch {
  readonly y: number;
  /** The side whose base it is in, or -1. */
  readonly side: number;
  /** The point that it belongs to, or -1. */
  readonly point: number;
}

/**
 * Places in and around each point where a squad can stand beside something solid. Point `p` has those from
 * `firstOfPoint[p]` up to `firstOfPoint[p + 1]`, nearest to its centre first.
 */
export interface CoverSlots {
  readonly firstOfPoint: Int32Array;
  readonly x: Float32Array;
  readonly z: Float32Array;
}
