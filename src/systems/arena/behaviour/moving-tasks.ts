import { type Outcome, Status, type TaskTurn } from '../../../engine/behaviour-tree.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { length2 } from '../../../engine/maths.ts';
import { ticksIn } from '../../../engine/time.ts';
import { type Place, setPlace } from '../../../engine/vector.ts';
import { type ArenaLeaves, defineTask } from '../../../rules/arena/leaf-types.ts';
import { drawPatrolPlace, hasArrived, standStill, walkTo } from '../../../rules/arena/legs.ts';
import { seenTargetOf, targetOf } from '../../../rules/arena/perception.ts';
import { type ArenaWorld, spawnerOf } from '../../../rules/arena/world.ts';
import { nonNegative, positive } from '../../../schema/fields.ts';
import { duration } from '../../../schema/tree-nodes.ts';
import { isFloorBetween } from '../../../space/platform.ts';
import { findCover, findRetreat } from './places.ts';

const ARRIVED_METRES = 0.4;
/** A walk that takes longer is given up: others may be standing in the way. */
const LONGEST_WALK_TICKS = ticksIn(10);
const PATROL_TRIES = 6;

const pace = positive.max(10).describe('A share of its speed');

function setOff(world: ArenaWorld, agent: number, goal: Place, share: number, turn: TaskTurn): Outcome {
  walkTo(world, agent, goal, ARRIVED_METRES, share);
  turn.memory = world.tick + LONGEST_WALK_TICKS;
  return Status.running;
}

function walkOn(world: ArenaWorld, agent: number, turn: TaskTurn): Outcome {
  if (hasArrived(world, agent)) return Status.succeeded;
  return world.tick < turn.memory ? Status.running : Status.failed;
}

/** From inside the radius it only walks straight, since a way round a pit might lead it out. */
function startPatrol(world: ArenaWorld, agent: number, share: number, turn: TaskTurn): Outcome {
  const { transform, workshop, arena } = world;
  const spawner = spawnerOf(world, agent);
  const here = setPlace(workshop.here, transform.x[agent], transform.z[agent]);
  const isInside = length2(here.x - spawner.x, here.z - spawner.z) <= spawner.patrolRadius;
  for (let attempt = 0; attempt < PATROL_TRIES; attempt++) {
    const goal = drawPatrolPlace(world, spawner, workshop.place);
    if (!isInside || isFloorBetween(arena.platform, here, goal, spawner.type.radius))
      return setOff(world, agent, goal, share, turn);
  }
  return Status.failed;
}

export const MOVING_TASKS: ArenaLeaves['tasks'] = {
  randomPatrol: defineTask({ pace: pace.default(0.4) }, (settings) => ({
    run(world, agent, turn): Outcome {
      if (targetOf(world, agent) !== NOBODY) return Status.failed;
      return turn.isFirst ? startPatrol(world, agent, settings.pace, turn) : walkOn(world, agent, turn);
    },
    stop: standStill,
  })),

  approach: defineTask(
    { within: nonNegative.default(1).describe('Of a target in sight'), pace: pace.default(1) },
    (settings) => ({
      run(world, agent): Outcome {
        const { blackboard, workshop } = world;
        if (targetOf(world, agent) === NOBODY) return Status.failed;
        const within = seenTargetOf(world, agent) === NOBODY ? 1 : Math.max(ARRIVED_METRES, settings.within);
        setPlace(workshop.place, blackboard.lastX[agent], blackboard.lastZ[agent]);
        walkTo(world, agent, workshop.place, within, settings.pace);
        return hasArrived(world, agent) ? Status.succeeded : Status.running;
      },
      stop: standStill,
    }),
  ),

  retreat: defineTask(
    { metres: positive.max(100).describe('How far it backs away'), pace: pace.default(1) },
    (settings) => ({
      run(world, agent, turn): Outcome {
        if (!turn.isFirst) return walkOn(world, agent, turn);
        const { place } = world.workshop;
        const canRetreat =
          targetOf(world, agent) !== NOBODY && findRetreat(world, agent, settings.metres, place);
        return canRetreat ? setOff(world, agent, place, settings.pace, turn) : Status.failed;
      },
      stop: standStill,
    }),
  ),

  takeCover: defineTask(
    {
      within: positive.max(50).describe('How far it looks for some'),
      seconds: duration.describe('Spent there'),
    },
    ({ within, seconds }) => ({
      run(world, agent, turn): Outcome {
        const { legs, workshop } = world;
        if (turn.isFirst) {
          const hasCover =
            targetOf(world, agent) !== NOBODY && findCover(world, agent, within, workshop.place);
          return hasCover ? setOff(world, agent, workshop.place, 1, turn) : Status.failed;
        }
        if (legs.isCrouched[agent]) return world.tick < turn.memory ? Status.running : Status.succeeded;
        const outcome = walkOn(world, agent, turn);
        if (outcome !== Status.succeeded) return outcome;
        standStill(world, agent);
        legs.isCrouched[agent] = 1;
        turn.memory = world.tick + ticksIn(seconds);
        return Status.running;
      },
      stop: standStill,
    }),
  ),
};
