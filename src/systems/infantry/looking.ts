import { unpackAngle } from '../../components/commands.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { clamp, radians, wrapAngle } from '../../engine/maths.ts';
import type { BattleWorld } from '../../rules/world.ts';

/** He looks where his controls point, plus the recoil. */
export function lookingSystem(world: BattleWorld, soldiers: Readonly<Batch>): void {
  const { controls, gun, transform } = world;
  const steepest = radians(world.content.soldier.steepestLook);
  for (let i = 0; i < soldiers.count; i++) {
    const soldier = soldiers.ids[i];
    const pitch = wrapAngle(unpackAngle(controls.pitch[soldier]) + gun.recoilPitch[soldier]);
    transform.pitch[soldier] = clamp(pitch, -steepest, steepest);
    transform.heading[soldier] = wrapAngle(
      unpackAngle(controls.heading[soldier]) + gun.recoilHeading[soldier],
    );
  }
}
