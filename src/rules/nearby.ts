import { Indexed } from '../components/combat.ts';
import { SIDE_COUNT } from '../components/unit.ts';
import { NeighbourGrid } from '../space/grid.ts';
import type { BattleWorld } from './world.ts';

/** Fine enough that a crowd on a point does not share one cell. */
const CLOSE_CELL_METRES = 25;
const SKY_CELL_METRES = 500;

export interface NeighbourGrids {
  /** Those who can be shot at, by side. */
  readonly bySide: readonly NeighbourGrid[];
  /** Aircraft, by side, in place of the above: infantry underfoot must not hide them from air defence. */
  readonly sky: readonly NeighbourGrid[];
  /** All that takes up ground: both sides, and wrecked vehicles. */
  readonly close: NeighbourGrid;
}

export function createGrids(mapSize: number, cellMetres: number, capacity: number): NeighbourGrids {
  return {
    bySide: Array.from({ length: SIDE_COUNT }, () => new NeighbourGrid(mapSize, cellMetres, capacity)),
    sky: Array.from({ length: SIDE_COUNT }, () => new NeighbourGrid(mapSize, SKY_CELL_METRES, capacity)),
    close: new NeighbourGrid(mapSize, CLOSE_CELL_METRES, capacity),
  };
}

export function fillGrids({ gridEntries, grids, entities }: BattleWorld): void {
  const { kind, side, x, z } = gridEntries;
  grids.close.clear();
  for (let each = 0; each < SIDE_COUNT; each++) {
    grids.bySide[each].clear();
    grids.sky[each].clear();
  }
  for (let id = 1; id <= entities.highestId; id++) {
    if (kind[id] === Indexed.no) continue;
    grids.close.insert(id, x[id], z[id]);
    if (kind[id] === Indexed.fighting) grids.bySide[side[id]].insert(id, x[id], z[id]);
    else if (kind[id] === Indexed.flying) grids.sky[side[id]].insert(id, x[id], z[id]);
  }
}

function kindOfLiving({ aircraft }: BattleWorld, id: number): number {
  return aircraft.has[id] ? Indexed.flying : Indexed.fighting;
}

/** Notes where everyone is now. */
export function indexUnits(world: BattleWorld): void {
  const { gridEntries, transform, unit, vehicle, lists } = world;
  for (let id = 1; id <= world.entities.highestId; id++) {
    gridEntries.kind[id] = lists.fielded.has[id]
      ? kindOfLiving(world, id)
      : vehicle.has[id]
        ? Indexed.wreck
        : Indexed.no;
    gridEntries.side[id] = unit.side[id];
    gridEntries.x[id] = transform.x[id];
    gridEntries.z[id] = transform.z[id];
  }
  fillGrids(world);
}

/**
 * Writes the squads, vehicles and wrecked vehicles whose centres are within range, and gives how many.
 * The grid is up to a tenth of a second old: allow for their speed, and check that each is still there.
 */
export function unitsWithin(
  world: BattleWorld,
  x: number,
  z: number,
  range: number,
  outIds: Int32Array,
): number {
  return world.grids.close.within(x, z, range, outIds);
}

export function isOccupied(world: BattleWorld, x: number, z: number, range: number): boolean {
  return unitsWithin(world, x, z, range, world.scratch.neighbours) > 0;
}

/** Adds a new unit to the grids at once, so that the next to spawn does not land on it. */
export function noteArrival(world: BattleWorld, id: number): void {
  const { gridEntries, transform } = world;
  gridEntries.kind[id] = kindOfLiving(world, id);
  gridEntries.side[id] = world.unit.side[id];
  gridEntries.x[id] = transform.x[id];
  gridEntries.z[id] = transform.z[id];
  world.grids.close.insert(id, gridEntries.x[id], gridEntries.z[id]);
}
