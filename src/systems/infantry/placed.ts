import { MOST_PLACED } from '../../components/equipment.ts';
import { placedTypeOf, removePlaced } from '../../rules/player/placed.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { giveAid, giveAmmunition } from './placed/boxes.ts';
import { lieInWait } from './placed/mine.ts';

/** What the player has left on the ground does its work, until its time is up. */
export function placedSystem(world: BattleWorld): void {
  const { isThere, endTick } = world.placed;
  for (let row = 0; row < MOST_PLACED; row++) {
    if (!isThere[row]) continue;
    const type = placedTypeOf(world, row);
    if (type.kind === 'medicalBox') giveAid(world, row, type);
    if (type.kind === 'ammunitionBox') giveAmmunition(world, row, type);
    if (type.kind === 'mine') lieInWait(world, row, type);
    if (endTick[row] !== 0 && world.tick >= endTick[row]) removePlaced(world, row);
  }
}
