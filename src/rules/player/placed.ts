import { MOST_PLACED, Placed } from '../../components/equipment.ts';
import { ticksIn } from '../../engine/time.ts';
import type { Vector } from '../../engine/vector.ts';
import type { PlacedType } from '../../schema/equipment.ts';
import type { BattleWorld } from '../world.ts';

export function placedTypeOf({ content, placed }: BattleWorld, row: number): PlacedType {
  return content.equipmentTypes[placed.type[row]] as PlacedType;
}

export function removePlaced(world: BattleWorld, row: number): void {
  world.stores.clearRow(Placed, row);
}

/** A free row; but the oldest of the type's, if he has placed as many as he may. */
function rowFor({ placed }: BattleWorld, type: PlacedType): number {
  let oldest = -1;
  let standing = 0;
  for (let row = 0; row < MOST_PLACED; row++) {
    if (!placed.isThere[row] || placed.type[row] !== type.index) continue;
    standing++;
    if (oldest < 0 || placed.placedTick[row] < placed.placedTick[oldest]) oldest = row;
  }
  return standing >= type.mostPlaced ? oldest : Math.max(0, placed.isThere.indexOf(0));
}

export function place(world: BattleWorld, soldier: number, type: PlacedType, at: Vector): void {
  const { placed, tick } = world;
  const row = rowFor(world, type);
  placed.isThere[row] = 1;
  placed.type[row] = type.index;
  placed.owner[row] = world.entities.refOf(soldier);
  placed.side[row] = world.soldier.side[soldier];
  placed.x[row] = at.x;
  placed.y[row] = at.y;
  placed.z[row] = at.z;
  placed.heading[row] = world.transform.heading[soldier];
  placed.placedTick[row] = tick;
  placed.endTick[row] = type.lastsSeconds === undefined ? 0 : tick + ticksIn(type.lastsSeconds);
}

/** At his death, starts the clock on what lasts only so long without him. */
export function abandonPlaced(world: BattleWorld): void {
  const { isThere, endTick } = world.placed;
  for (let row = 0; row < MOST_PLACED; row++) {
    const seconds = isThere[row] ? placedTypeOf(world, row).outlastsOwnerSeconds : undefined;
    if (seconds !== undefined)
      endTick[row] = Math.min(endTick[row] || Infinity, world.tick + ticksIn(seconds));
  }
}
