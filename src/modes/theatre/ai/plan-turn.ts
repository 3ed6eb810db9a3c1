import type { WarOrder } from '../../../components/theatre-commands.ts';
import { SIDE_COUNT } from '../../../components/unit.ts';
import { Random } from '../../../engine/random.ts';
import { typeOf } from '../../../rules/theatre/position.ts';
import type { Difficulty } from '../../../schema/fields.ts';
import { generalToMove, type LedWorld } from '../world.ts';
import { playBySearch } from './advanced.ts';
import { Draft } from './draft.ts';
import { playAtRandom } from './random.ts';
import { type Appraisal, appraise } from './stance.ts';
import { playByRules } from './standard.ts';
import { assign, influenceOn, type Task, tasksFor } from './tasks.ts';

/** Why a turn was played as it was. */
export interface Thoughts extends Appraisal {
  /** Those that found a unit, most urgent first, with that unit's type and hex. */
  readonly tasks: readonly (Task & { readonly unit: string; readonly from: number })[];
  readonly choices: Draft['choices'];
  readonly nodes: number;
}

export interface Plan {
  /** When it was made, and for whom. */
  readonly tick: number;
  readonly side: number;
  /** The rest of the turn, to its end. */
  readonly orders: readonly WarOrder[];
  readonly thoughts: Thoughts;
}

/** It reads only the board, which a person sees too, and gives the same plan wherever it is run. */
export function planTurn(world: LedWorld): Plan {
  const { generals } = world.content;
  const side = world.turn.side[0];
  const [kind, level] = generalToMove(world).split(':') as [string, Difficulty];
  const random = new Random().seed(world.options.seed, world.turn.number[0] * SIDE_COUNT + side);
  const misjudgement = kind === 'standard' || kind === 'advanced' ? generals[kind][level].misjudgement : 0;
  const draft = new Draft(world, side, random, misjudgement);
  const appraisal = appraise(world, side);
  let tasks: Thoughts['tasks'] = [];
  let nodes = 0;
  if (kind === 'advanced') {
    const assignment = assign(draft, tasksFor(world, side, influenceOn(world, side)));
    tasks = Array.from(assignment.taskOf, ([id, task]) => ({
      ...task,
      unit: typeOf(world, id).id,
      from: world.piece.hex[id],
    }));
    nodes = playBySearch(draft, assignment, generals.advanced[level]);
  } else if (kind === 'standard') playByRules(draft, appraisal.stance);
  else playAtRandom(draft);
  return {
    tick: world.tick,
    side,
    orders: [...draft.orders, { kind: 'endTurn', from: 0, to: 0 }],
    thoughts: { ...appraisal, tasks, choices: draft.choices, nodes },
  };
}
