import { defineComponent, i32, times, u8 } from './tables.ts';

/** In one tree, with its subtrees written out. */
export const MOST_NODES = 512;
export const NO_NODE = -1;

export const NodeKind = {
  sequence: 0,
  selector: 1,
  randomSelector: 2,
  parallel: 3,
  inverter: 4,
  repeat: 5,
  cooldown: 6,
  wait: 7,
  subtree: 8,
  condition: 9,
  task: 10,
} as const;

/** `barred` is a selector's branch that failed on its conditions, and takes over if they come to hold. */
export const Status = { idle: 0, running: 1, succeeded: 2, failed: 3, barred: 4 } as const;
export type Outcome = typeof Status.running | typeof Status.succeeded | typeof Status.failed;

/** Bits. `self` ends a condition's own branch when it turns false; `lower` a later one when it turns true. */
export const Aborts = { none: 0, self: 1, lower: 2, both: 3 } as const;

/** It must change nothing: it may be asked many times in one think. */
export type Condition<W> = (world: W, agent: number) => boolean;

export interface TaskTurn {
  /** The task starts with this call. */
  isFirst: boolean;
  /** A whole number of the task's own: 0 at first, then as it was left. It is saved with the world. */
  memory: number;
}

export interface Task<W> {
  run(world: W, agent: number, turn: TaskTurn): Outcome;
  /** Called once however it ends: by succeeding, failing or being aborted. */
  stop?(world: W, agent: number): void;
}

/**
 * Nodes in the order that they are written, root first. A node's first child is the next one, and `end` leads
 * from a child to its next sibling. It holds no agent's state, so all agents share it.
 */
export interface BehaviourTree<W> {
  readonly id: string;
  readonly size: number;
  readonly kind: Uint8Array;
  /** Just past the node's last descendant. */
  readonly end: Uint16Array;
  /** Ticks for a wait or a cooldown; times for a repeat, where 0 is for ever. */
  readonly amount: Int32Array;
  /** Among the children of a random selector. */
  readonly weight: Float64Array;
  /** 1 for a condition, or an inverter or subtree over nothing else. */
  readonly isTest: Uint8Array;
  /** A test's `Aborts`. A branch has `lower` if one of the tests that it opens with has. */
  readonly aborts: Uint8Array;
  /** The nearest earlier test that must go on holding for this node to run; its own `guard` is the next. */
  readonly guard: Int16Array;
  readonly conditions: readonly (Condition<W> | undefined)[];
  readonly tasks: readonly (Task<W> | undefined)[];
  /** For the debugger. */
  readonly labels: readonly string[];
  readonly depth: Uint8Array;
}

/** Where an agent is in its tree, by node. */
export const Brain = defineComponent('Brain', {
  status: times(MOST_NODES, u8),
  /** A composite's running child, a repeat's count, the tick that a wait or cooldown ends on, a task's own. */
  memory: times(MOST_NODES, i32),
});
