import { Travel } from '../../components/navigation.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { radians, wrapAngle } from '../../engine/maths.ts';
import { layMemberSlots } from '../../rules/member-slots.ts';
import { resetProgress } from '../../rules/travel.ts';
import { type BattleWorld, distanceBetween, isMoving } from '../../rules/world.ts';
import { chooseCourse } from './steering/course.ts';
import { carryOn, comeToRest, drive, giveWay } from './steering/drive.ts';
import { advanceAlongRoute, watchProgress } from './steering/waypoints.ts';

const NOTABLE_TURN = radians(25);

/** Sets each unit's velocity for the next tenth of a second, over ground that it has checked. */
export function steeringSystem(world: BattleWorld, { ids, count }: Batch): void {
  const { squad, navigation } = world;
  const { course } = world.scratch;
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    if (navigation.status[id] !== Travel.travelling || haltsToShootBack(world, id)) {
      resetProgress(world, id);
      comeToRest(world, id);
    } else if (world.tick < navigation.steadyUntil[id]) {
      carryOn(world, id);
      continue;
    } else if (
      advanceAlongRoute(world, id, course) &&
      watchProgress(world, id, course) &&
      chooseCourse(world, id, course)
    ) {
      drive(world, id, course);
    } else giveWay(world, id);
    if (squad.has[id] && areSlotsStale(world, id)) layMemberSlots(world, id);
  }
}

/** Left to the next second, a man would be carried along faster than a sprint, or swung into a wall. */
function areSlotsStale(world: BattleWorld, id: number): boolean {
  const { squad, transform } = world;
  const isMarching = isMoving(world, id);
  if (isMarching !== (squad.isMarching[id] === 1)) return true;
  return isMarching && Math.abs(wrapAngle(transform.heading[id] - squad.laidHeading[id])) > NOTABLE_TURN;
}

function haltsToShootBack(world: BattleWorld, id: number): boolean {
  if (!world.squad.has[id] || !world.navigation.haltsToFight[id] || world.weapon.holdsFire[id]) return false;
  const target = world.entities.resolve(world.weapon.target[id]);
  return (
    target !== 0 && distanceBetween(world, id, target) <= world.content.combat.onTheMove.infantryHaltWithin
  );
}
