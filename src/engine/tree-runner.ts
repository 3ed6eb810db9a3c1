import {
  Aborts,
  type BehaviourTree,
  type Brain,
  MOST_NODES,
  NO_NODE,
  NodeKind,
  type Outcome,
  Status,
  type TaskTurn,
} from './behaviour-tree.ts';
import type { Random } from './random.ts';
import type { Store } from './tables.ts';

const { idle, running, succeeded, failed, barred } = Status;

/** Steps agents through their trees. A think runs each node at most once, so no tree can hang a tick. */
export class TreeRunner<W extends { readonly tick: number }> {
  private readonly status: Uint8Array;
  private readonly memory: Int32Array;
  private readonly turn: TaskTurn = { isFirst: false, memory: 0 };
  // The think under way.
  private world!: W;
  private tree!: BehaviourTree<W>;
  private agent = 0;
  private row = 0;
  private hasActed = false;

  constructor(
    brains: Store<typeof Brain>,
    private readonly random: Random,
  ) {
    this.status = brains.status;
    this.memory = brains.memory;
  }

  /** Goes on from where the agent was. A tree that has ended begins again at the next think. */
  think(world: W, agent: number, tree: BehaviourTree<W>): Outcome {
    this.world = world;
    this.tree = tree;
    this.agent = agent;
    this.row = agent * MOST_NODES;
    this.hasActed = false;
    return this.run(0);
  }

  private run(node: number): Outcome {
    const isFirst = this.status[this.row + node] !== running;
    if (this.tree.kind[node] === NodeKind.task) return this.task(node, isFirst);
    return (this.status[this.row + node] = this.outcomeOf(node, isFirst));
  }

  private outcomeOf(node: number, isFirst: boolean): Outcome {
    switch (this.tree.kind[node]) {
      case NodeKind.sequence:
        return this.sequence(node, isFirst);
      case NodeKind.selector:
        return this.selector(node, isFirst);
      case NodeKind.randomSelector:
        return this.randomSelector(node, isFirst);
      case NodeKind.parallel:
        return this.parallel(node, isFirst);
      case NodeKind.inverter:
        return invert(this.run(node + 1));
      case NodeKind.repeat:
        return this.repeat(node, isFirst);
      case NodeKind.cooldown:
        return this.cooldown(node);
      case NodeKind.wait:
        return this.wait(node, isFirst);
      case NodeKind.subtree:
        return this.run(node + 1);
      default:
        return this.isOpen(node) ? succeeded : failed;
    }
  }

  private sequence(node: number, isFirst: boolean): Outcome {
    const { end, guard } = this.tree;
    let child = isFirst ? node + 1 : this.memory[this.row + node];
    for (let test = guard[child]; test > node; test = guard[test]) {
      if (this.isOpen(test)) continue;
      this.status[this.row + test] = failed;
      this.halt(child);
      return failed;
    }
    for (; child < end[node]; child = end[child]) {
      const outcome = this.run(child);
      this.memory[this.row + node] = child;
      if (outcome !== succeeded) return outcome;
    }
    return succeeded;
  }

  private selector(node: number, isFirst: boolean): Outcome {
    const { end, aborts } = this.tree;
    let child = isFirst ? node + 1 : this.yieldToHigher(node, this.memory[this.row + node]);
    for (; child < end[node]; child = end[child]) {
      const outcome = this.run(child);
      this.memory[this.row + node] = child;
      if (outcome !== failed) return outcome;
      if (aborts[child] & Aborts.lower && !this.isOpen(child)) this.status[this.row + child] = barred;
    }
    return failed;
  }

  /** Only a change interrupts, or a branch that is open but keeps failing would never let a later one finish. */
  private yieldToHigher(selector: number, current: number): number {
    const { end, aborts } = this.tree;
    for (let child = selector + 1; child < current; child = end[child]) {
      if (!(aborts[child] & Aborts.lower)) continue;
      if (!this.isOpen(child)) this.status[this.row + child] = barred;
      else if (this.status[this.row + child] === barred) {
        this.halt(current);
        return child;
      }
    }
    return current;
  }

  private randomSelector(node: number, isFirst: boolean): Outcome {
    if (isFirst) this.clearChildren(node);
    let child = isFirst ? this.drawUntried(node) : this.memory[this.row + node];
    for (; child !== NO_NODE; child = this.drawUntried(node)) {
      const outcome = this.run(child);
      this.memory[this.row + node] = child;
      if (outcome !== failed) return outcome;
    }
    return failed;
  }

  private drawUntried(node: number): number {
    const { end, weight } = this.tree;
    let drawn = NO_NODE;
    let total = 0;
    for (let child = node + 1; child < end[node]; child = end[child]) {
      if (this.status[this.row + child] === failed) continue;
      total += weight[child];
      if (this.random.next() * total < weight[child]) drawn = child;
    }
    return drawn;
  }

  private parallel(node: number, isFirst: boolean): Outcome {
    const { end } = this.tree;
    if (isFirst) this.clearChildren(node);
    let outcome: Outcome = succeeded;
    for (let child = node + 1; child < end[node]; child = end[child]) {
      if (this.status[this.row + child] === succeeded) continue;
      const ofChild = this.run(child);
      if (outcome !== failed && ofChild !== succeeded) outcome = ofChild;
    }
    if (outcome === failed) this.halt(node);
    return outcome;
  }

  private repeat(node: number, isFirst: boolean): Outcome {
    const times = this.tree.amount[node];
    if (isFirst) this.memory[this.row + node] = 0;
    if (times > 0 && this.memory[this.row + node] === times) return succeeded;
    const outcome = this.run(node + 1);
    if (outcome === succeeded) this.memory[this.row + node]++;
    return outcome === failed ? failed : running;
  }

  private cooldown(node: number): Outcome {
    if (this.world.tick < this.memory[this.row + node]) return failed;
    const outcome = this.run(node + 1);
    if (outcome === succeeded) this.memory[this.row + node] = this.world.tick + this.tree.amount[node];
    return outcome;
  }

  private wait(node: number, isFirst: boolean): Outcome {
    if (isFirst) this.memory[this.row + node] = this.world.tick + this.tree.amount[node];
    return this.world.tick < this.memory[this.row + node] ? running : succeeded;
  }

  private task(node: number, isFirst: boolean): Outcome {
    const { turn, status, memory, row } = this;
    const task = this.tree.tasks[node]!;
    // An earlier task of this think may have undone a condition. Its sequence will see that at the next.
    if (isFirst && this.hasActed && !this.isGuarded(node)) {
      status[row + node] = idle;
      return running;
    }
    this.hasActed = true;
    turn.isFirst = isFirst;
    turn.memory = isFirst ? 0 : memory[row + node];
    const outcome = task.run(this.world, this.agent, turn);
    memory[row + node] = turn.memory;
    status[row + node] = outcome;
    if (outcome !== running) task.stop?.(this.world, this.agent);
    return outcome;
  }

  private isGuarded(node: number): boolean {
    const { guard } = this.tree;
    for (let test = guard[node]; test !== NO_NODE; test = guard[test]) if (!this.isOpen(test)) return false;
    return true;
  }

  /** Whether a test holds, or a branch would get past the tests and cooldown that it opens with. */
  private isOpen(node: number): boolean {
    const { kind, end, isTest, conditions } = this.tree;
    switch (kind[node]) {
      case NodeKind.condition:
        return conditions[node]!(this.world, this.agent);
      case NodeKind.inverter:
        return !isTest[node] || !this.isOpen(node + 1);
      case NodeKind.cooldown:
        return this.world.tick >= this.memory[this.row + node] && this.isOpen(node + 1);
      case NodeKind.subtree:
        return this.isOpen(node + 1);
      case NodeKind.sequence:
        for (let child = node + 1; child < end[node] && isTest[child]; child = end[child])
          if (!this.isOpen(child)) return false;
        return true;
      default:
        return true;
    }
  }

  private clearChildren(node: number): void {
    const { end } = this.tree;
    for (let child = node + 1; child < end[node]; child = end[child]) this.status[this.row + child] = idle;
  }

  private halt(branch: number): void {
    const { end, tasks } = this.tree;
    for (let node = branch; node < end[branch]; node++) {
      if (this.status[this.row + node] !== running) continue;
      this.status[this.row + node] = idle;
      tasks[node]?.stop?.(this.world, this.agent);
    }
  }
}

function invert(outcome: Outcome): Outcome {
  if (outcome === running) return running;
  return outcome === succeeded ? failed : succeeded;
}
