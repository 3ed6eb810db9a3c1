import type { Batch } from '../../engine/entity-list.ts';
import type { BattleWorld } from '../../rules/world.ts';

export function passengersSystem(
  { transform, embarked, entities }: BattleWorld,
  { ids, count }: Batch,
): void {
  for (let i = 0; i < count; i++) {
    const squad = ids[i];
    const vehicle = entities.resolve(embarked.vehicle[squad]);
    transform.x[squad] = transform.x[vehicle];
    transform.y[squad] = transform.y[vehicle];
    transform.z[squad] = transform.z[vehicle];
  }
}
