import { z } from 'zod';
import { Phase } from '../../../components/arena.ts';
import { type Outcome, Status, type TaskTurn } from '../../../engine/behaviour-tree.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { setPlace } from '../../../engine/vector.ts';
import { abilityAt, findUsable, NO_USE, requestAbility } from '../../../rules/arena/abilities.ts';
import { type ArenaLeaves, defineTask } from '../../../rules/arena/leaf-types.ts';
import { standStill, walkTo } from '../../../rules/arena/legs.ts';
import { seenTargetOf, writeKey } from '../../../rules/arena/perception.ts';
import type { ArenaWorld } from '../../../rules/arena/world.ts';
import { distanceBetween } from '../../../rules/world.ts';
import { tagSchema } from '../../../schema/arena/abilities.ts';
import { nonNegative, signed } from '../../../schema/fields.ts';

// Once one of these tasks has begun an ability, its memory is that use. No use of a monster's is 0.

function begin(world: ArenaWorld, agent: number, tag: string, turn: TaskTurn): Outcome {
  turn.memory = requestAbility(world, agent, tag);
  return turn.memory === NO_USE ? Status.failed : Status.running;
}

function waitForEnd({ abilities }: ArenaWorld, { memory: use }: TaskTurn): Outcome {
  return abilities.phase[use] === Phase.idle ? Status.succeeded : Status.running;
}

function closeOn(world: ArenaWorld, agent: number, target: number, metres: number): void {
  const { transform, workshop } = world;
  walkTo(world, agent, setPlace(workshop.place, transform.x[target], transform.z[target]), metres);
}

function attack(world: ArenaWorld, agent: number, tag: string, turn: TaskTurn): Outcome {
  const target = seenTargetOf(world, agent);
  const use = findUsable(world, agent, tag);
  if (target === NOBODY || use === NO_USE) return Status.failed;
  const range = abilityAt(world, use).range ?? world.controller.attackRange[agent];
  closeOn(world, agent, target, range);
  return distanceBetween(world, agent, target) > range ? Status.running : begin(world, agent, tag, turn);
}

export const FIGHTING_TASKS: ArenaLeaves['tasks'] = {
  attack: defineTask(
    {
      ability: tagSchema,
      closeTo: nonNegative.optional().describe('It goes on advancing to this distance as it attacks'),
    },
    ({ ability, closeTo }, names) => {
      names.ability('ability', ability);
      return {
        run(world, agent, turn): Outcome {
          const outcome = turn.memory === 0 ? attack(world, agent, ability, turn) : waitForEnd(world, turn);
          if (turn.memory === 0) return outcome;
          const target = seenTargetOf(world, agent);
          if (closeTo === undefined || target === NOBODY) standStill(world, agent);
          else closeOn(world, agent, target, closeTo);
          return outcome;
        },
        stop: standStill,
      };
    },
  ),

  use: defineTask({ ability: tagSchema }, ({ ability }, names) => {
    names.ability('ability', ability);
    return {
      run: (world, agent, turn) =>
        turn.isFirst ? begin(world, agent, ability, turn) : waitForEnd(world, turn),
    };
  }),

  set: defineTask(
    {
      key: z.string().describe('Of the monster’s blackboard'),
      to: z.union([z.boolean(), signed]).default(true).describe('Its new value'),
    },
    ({ key, to }, names) => {
      const place = names.ownKey('key', key);
      return {
        run(world, agent): Outcome {
          writeKey(world, agent, place, Number(to));
          return Status.succeeded;
        },
      };
    },
  ),
};
