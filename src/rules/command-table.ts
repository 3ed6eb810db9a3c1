import FlatQueue from 'flatqueue';
import { type Batch, createBatch } from '../engine/entity-list.ts';
import type { Battlefield } from '../space/battlefield.ts';
import { NeighbourGrid } from '../space/grid.ts';

const AIR_PICTURE_CELL_METRES = 500;

/** What a commander works with during one turn. */
export interface CommandTable {
  readonly free: Batch;
  readonly reserves: Batch;
  readonly escorts: Batch;
  /** Platoons that would be glad of a lift. */
  readonly walking: Batch;
  /** By point: the strength sent there, and the helicopters. */
  readonly assigned: Float64Array;
  readonly helicoptersSent: Int32Array;
  /** By platoon, its best open point. */
  readonly wanted: Int32Array;
  readonly queue: FlatQueue<number>;
  readonly knownAircraft: NeighbourGrid;
  readonly knownHelicopters: NeighbourGrid;
  readonly knownAirDefence: Batch;
  /** By point. */
  readonly strikeTargets: Int32Array;
}

export function createCommandTable({ points, size }: Battlefield, entities: number): CommandTable {
  return {
    free: createBatch(entities),
    reserves: createBatch(entities),
    escorts: createBatch(entities),
    walking: createBatch(entities),
    assigned: new Float64Array(points.length),
    helicoptersSent: new Int32Array(points.length),
    wanted: new Int32Array(entities),
    queue: new FlatQueue(),
    knownAircraft: new NeighbourGrid(size, AIR_PICTURE_CELL_METRES, entities),
    knownHelicopters: new NeighbourGrid(size, AIR_PICTURE_CELL_METRES, entities),
    knownAirDefence: createBatch(entities),
    strikeTargets: new Int32Array(points.length),
  };
}
