import { EMPTY_PLACE, OrderKind, PLATOON_PLACES, PlatoonState } from '../../../components/platoon.ts';
import { length2 } from '../../../engine/maths.ts';
import { assignTasks } from '../../../rules/planning/task-assignment.ts';
import type { BattleWorld } from '../../../rules/world.ts';
import { send } from './assignment.ts';
import { chooseLine, type Objective } from './strategist-line.ts';

/** One platoon's place at a point. */
interface Task {
  readonly point: number;
  readonly priority: number;
}

/** Orders the free platoons as the hex war's advanced AI would: by an influence map, and tasks in order of priority. */
export function assignByTasks(world: BattleWorld, side: number): void {
  const { platoon } = world;
  const { ids, count } = world.scratch.command.free;
  if (count === 0) return;
  const free = new Set(ids.subarray(0, count));
  const line = chooseLine(world, side);
  const army = world.lists.groundPlatoons
    .toArray()
    .filter((id) => platoon.side[id] === side && platoon.strength[id] > 0 && !platoon.isReserve[id]);
  // A vehicle alone is no garrison, so it takes no place from infantry.
  const isLoneVehicle = (id: number): boolean => platoon.memberTypes[id * PLATOON_PLACES] === EMPTY_PLACE;
  for (const arm of [army.filter((id) => !isLoneVehicle(id)), army.filter(isLoneVehicle)])
    deploy(world, line, arm, free);
}

/** Shares one arm out over the line. The point that is shortest of platoons is served first. */
function deploy(
  world: BattleWorld,
  line: readonly Objective[],
  arm: readonly number[],
  free: ReadonlySet<number>,
): void {
  const { platoon, order, field, content } = world;
  const metres = (point: number, id: number): number =>
    length2(field.points[point].x - platoon.x[id], field.points[point].z - platoon.z[id]);
  const short = new Float64Array(field.points.length);
  for (const { point, share } of line) short[point] = share * arm.length;

  const holders: number[] = [];
  const spare: number[] = [];
  for (const id of arm) {
    if (free.has(id)) (platoon.state[id] === PlatoonState.hold ? holders : spare).push(id);
    else if (order.kind[id] !== OrderKind.none && platoon.state[id] !== PlatoonState.retreat)
      short[order.point[id]]--;
  }
  // A march takes minutes, and cover is worth more than a late arrival: only a point's surplus leaves it.
  for (const id of holders.sort((a, b) => metres(order.point[a], a) - metres(order.point[b], b))) {
    if (short[order.point[id]]-- > 0) send(world, id, order.point[id]);
    else spare.push(id);
  }

  const tasks: Task[] = [];
  for (const { point } of line)
    for (let priority = short[point]; priority > 0; priority--) tasks.push({ point, priority });
  const { taskOf } = assignTasks(tasks, spare, ({ point }, id) => {
    const away = metres(point, id);
    return away <= content.strategist.reachMetres ? away : Infinity;
  });
  const nearestTo = (id: number): Objective =>
    line.reduce((best, other) => (metres(other.point, id) < metres(best.point, id) ? other : best));
  for (const id of spare) send(world, id, (taskOf.get(id) ?? nearestTo(id)).point);
}
