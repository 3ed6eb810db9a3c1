import { Travel } from '../../components/navigation.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { layMemberSlots } from '../../rules/member-slots.ts';
import { resetProgress } from '../../rules/travel.ts';
import { type BattleWorld, distanceBetween, isMoving } from '../../rules/world.ts';
import { chooseCourse } from './steering/course.ts';
import { comeToRest, drive } from './steering/drive.ts';
import { advanceAlongRoute, watchProgress } from './steering/waypoints.ts';

/** Sets each unit's velocity for the next tenth of a second, over ground that it has checked. */
export function steeringSystem(world: BattleWorld, { ids, count }: Batch): void {
  const { squad, navigation } = world;
  const { course } = world.scratch;
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    if (navigation.status[id] !== Travel.travelling || haltsToShootBack(world, id)) {
      resetProgress(world, id);
      comeToRest(world, id);
    } else if (
      advanceAlongRoute(world, id, course) &&
      watchProgress(world, id, course) &&
      chooseCourse(world, id, course)
    ) {
      drive(world, id, course);
    } else comeToRest(world, id);
    // At once, or a man still running to his place at a halt would be carried along faster than a sprint.
    if (squad.has[id] && isMoving(world, id) !== (squad.isMarching[id] === 1)) layMemberSlots(world, id);
  }
}

function haltsToShootBack(world: BattleWorld, id: number): boolean {
  if (!world.squad.has[id] || !world.navigation.haltsToFight[id] || world.weapon.holdsFire[id]) return false;
  const target = world.entities.resolve(world.weapon.target[id]);
  return (
    target !== 0 && distanceBetween(world, id, target) <= world.content.combat.onTheMove.infantryHaltWithin
  );
}
