import { NEUTRAL } from '../../../components/unit.ts';
import { clamp, length2 } from '../../../engine/maths.ts';
import { assignTasks } from '../../../rules/planning/task-assignment.ts';
import { bySide, isAttacked, pointsOwned } from '../../../rules/points.ts';
import { type BattleWorld, enemyOf } from '../../../rules/world.ts';
import { send } from './assignment.ts';
import { influenceAtPoints } from './strategist-influence.ts';

/** One platoon's place at a point. */
interface Task {
  readonly point: number;
  readonly priority: number;
}

const MOST_URGENCY = 99;

/** The enemy points to go for: where we are stronger, or, when we cannot afford to wait, where we are least weak. */
function assaultsOf(world: BattleWorld, side: number, influence: readonly number[]): number[] {
  const { points, content, armies } = world;
  const isAhead = pointsOwned(world, side) > pointsOwned(world, enemyOf(side));
  const most = Math.ceil(points.owner.length / content.strategist.pointsPerAssault);
  return [...influence.keys()]
    .filter(
      (point) =>
        points.owner[point] === enemyOf(side) &&
        (influence[point] > 0 || !isAhead || armies.focus[side] === point + 1),
    )
    .sort((a, b) => influence[b] - influence[a])
    .slice(0, most);
}

/** As many places at each point as it wants platoons. The first places of all come before the second of any. */
function tasksFor(
  world: BattleWorld,
  side: number,
  influence: readonly number[],
  assaults: readonly number[],
): Task[] {
  const { points, content, spread, armies } = world;
  const { platoonStrength, platoons, perEnemyStrength, urgencyPerPlace } = content.strategist;
  const tasks: Task[] = [];
  const add = (kind: keyof typeof platoons, point: number, urgency: number): void => {
    const enemies = points.knownEnemy[bySide(point, side)] * perEnemyStrength;
    const wanted = platoons[kind] * spread.massing + enemies / platoonStrength;
    const sent = Math.round(world.scratch.command.assigned[point] / platoonStrength);
    const band = content.generals.tasks.priorities[armies.focus[side] === point + 1 ? 'defend' : kind];
    for (let place = sent; place < wanted; place++) {
      const left = MOST_URGENCY + Math.min(0, urgency) - (place * urgencyPerPlace) / spread.massing;
      tasks.push({ point, priority: band + clamp(left, 0, MOST_URGENCY) });
    }
  };
  const strongest = Math.max(...influence);
  influence.forEach((value, point) => {
    const owner = points.owner[point];
    if (owner === NEUTRAL) add('capture', point, value - strongest);
    else if (assaults.includes(point)) add('assault', point, value - strongest);
    else if (owner === side) add(isAttacked(world, point) ? 'defend' : 'patrol', point, -value);
  });
  return tasks;
}

/** Orders the free platoons as the hex war's advanced AI would: by an influence map, and tasks in order of priority. */
export function assignByTasks(world: BattleWorld, side: number): void {
  const { platoon, field, points } = world;
  const { free } = world.scratch.command;
  if (free.count === 0) return;
  const ids = Array.from(free.ids.subarray(0, free.count));
  const influence = influenceAtPoints(world, side);
  const assaults = assaultsOf(world, side, influence);
  const metres = (point: number, id: number): number =>
    length2(field.points[point].x - platoon.x[id], field.points[point].z - platoon.z[id]);
  const { taskOf } = assignTasks(tasksFor(world, side, influence, assaults), ids, ({ point }, id) =>
    metres(point, id),
  );

  // Those left over add their weight to the nearest attack, or else to the weakest point that we hold.
  const open = [...influence.keys()].filter(
    (point) => points.owner[point] === NEUTRAL || assaults.includes(point),
  );
  const [weakest] = [...influence.keys()]
    .filter((point) => points.owner[point] === side)
    .sort((a, b) => influence[a] - influence[b]);
  for (const id of ids) {
    const nearest = open.reduce(
      (best, point) => (metres(point, id) < metres(best, id) ? point : best),
      open[0] ?? weakest,
    );
    send(world, id, taskOf.get(id)?.point ?? nearest);
  }
}
