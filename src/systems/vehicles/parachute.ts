import { Parachute } from '../../components/crew.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { supportAt } from '../../space/collision.ts';
import type { BattleWorld } from '../../rules/world.ts';

/** He drops fast while he is high, and slows to land. */
export function parachuteSystem(world: BattleWorld, soldiers: Readonly<Batch>): void {
  const { gait, transform, content } = world;
  const { landingSpeed, secondsAloft } = content.crew.parachute;
  for (let i = 0; i < soldiers.count; i++) {
    const soldier = soldiers.ids[i];
    const y = transform.y[soldier];
    const height =
      y - supportAt(world.field, transform.x[soldier], transform.z[soldier], content.soldier.radius, y);
    if (!gait.isAirborne[soldier]) world.entities.remove(soldier, Parachute);
    else
      gait.velocityY[soldier] = Math.max(
        gait.velocityY[soldier],
        -Math.max(landingSpeed, height / secondsAloft),
      );
  }
}
