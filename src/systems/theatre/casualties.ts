import type { Batch } from '../../engine/entity-list.ts';
import type { WarWorld } from '../../rules/theatre/position.ts';

export function casualtiesSystem({ piece, entities, events }: WarWorld, { ids, count }: Batch): void {
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    if (piece.health[id] > 0) continue;
    events.emit('destroyed', piece.hex[id], piece.side[id], piece.type[id]);
    entities.retire(id);
  }
}
