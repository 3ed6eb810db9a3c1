export interface Prioritised {
  readonly priority: number;
}

export interface Assignment<Task> {
  /** By unit. */
  readonly taskOf: Map<number, Task>;
  /** Those for which no unit was left, most urgent first. */
  readonly open: Task[];
}

/**
 * In order of priority, each task gets the nearest unit that is still free.
 * `distanceTo` is `Infinity` for a unit that does not fit the task.
 */
export function assignTasks<Task extends Prioritised>(
  tasks: readonly Task[],
  units: readonly number[],
  distanceTo: (task: Task, unit: number) => number,
): Assignment<Task> {
  const free = new Set(units);
  const assignment: Assignment<Task> = { taskOf: new Map(), open: [] };
  for (const task of tasks.toSorted((a, b) => b.priority - a.priority)) {
    let nearest: number | undefined;
    let least = Infinity;
    for (const unit of free) {
      const distance = distanceTo(task, unit);
      if (distance < least) [nearest, least] = [unit, distance];
    }
    if (nearest === undefined) assignment.open.push(task);
    else {
      assignment.taskOf.set(nearest, task);
      free.delete(nearest);
    }
  }
  return assignment;
}
