import type { Batch } from '../../engine/entity-list.ts';
import type { BattleWorld } from '../../rules/world.ts';

/** A press counts for one tick. */
export function buttonsSystem({ controls }: BattleWorld, soldiers: Readonly<Batch>): void {
  for (let i = 0; i < soldiers.count; i++) controls.pressed[soldiers.ids[i]] = 0;
}
