import { z } from 'zod';
import { Brain, Status } from '../../src/engine/behaviour-tree.ts';
import { Random } from '../../src/engine/random.ts';
import { Stores } from '../../src/engine/tables.ts';
import { TreeRunner } from '../../src/engine/tree-runner.ts';
import { compileTree } from '../../src/schema/behaviour-tree.ts';
import { describePath } from '../../src/schema/validate.ts';

export const OUTCOMES = {
  [Status.running]: 'running',
  [Status.succeeded]: 'succeeded',
  [Status.failed]: 'failed',
};

/** `flag` reads `world.flags`. `act` logs itself, may lower a flag, and ends as it is told after so many thinks. */
const LEAVES = {
  conditions: {
    flag: {
      fields: { id: z.string() },
      create:
        ({ id }) =>
        (world) =>
          world.flags[id] === true,
    },
  },
  tasks: {
    act: {
      fields: {
        id: z.string(),
        thinks: z.int().default(1),
        fails: z.boolean().default(false),
        lowers: z.string().optional(),
      },
      create: ({ id, thinks, fails, lowers }) => ({
        run(world, _agent, turn) {
          world.log.push(id);
          if (lowers) world.flags[lowers] = false;
          if (++turn.memory < thinks) return Status.running;
          return fails ? Status.failed : Status.succeeded;
        },
        stop: (world) => world.stopped.push(id),
      }),
    },
  },
};

export const act = (id, more = {}) => ({ type: 'act', id, ...more });
export const flag = (id, more = {}) => ({ type: 'flag', id, ...more });
export const branch = (type, ...children) => ({ type, children });

export function compileMain(trees) {
  const locate = ([file, ...path]) => `${file}.json: ${describePath(path)}`;
  return compileTree({ trees, locate, leaves: LEAVES, names: undefined }, 'main');
}

/** One agent with a tree. A think takes a second, and gives the tasks that ran in it. */
export function agentWith(main, others = {}) {
  const tree = compileMain({ main, ...others });
  const runner = new TreeRunner(new Stores([Brain], { entities: 2 }).of(Brain), new Random().seed(1));
  const world = { tick: 0, flags: {}, log: [], stopped: [] };
  const agent = {
    world,
    outcome: '',
    think(flags = {}) {
      Object.assign(world.flags, flags);
      agent.outcome = OUTCOMES[runner.think(world, 1, tree)];
      world.tick += 120;
      return world.log.splice(0).join(' ');
    },
    thinks: (count) => Array.from({ length: count }, () => agent.think()),
  };
  return agent;
}
