import { type RadioLine, RequestState } from '../../components/support.ts';
import { wasGuided } from '../../rules/laser.ts';
import { sayOnRadio } from '../../rules/radio.ts';
import { callerOf, killsNeeded } from '../../rules/requests.ts';
import { award } from '../../rules/score.ts';
import { type BattleWorld, isAlive } from '../../rules/world.ts';

/** Counts the marked vehicles that fall to the player, and ends the request one way or another. */
export function answeringSystem(world: BattleWorld): void {
  const { request, events, entities } = world;
  if (request.state[0] === RequestState.none) return;
  for (let i = 0; i < events.count; i++) {
    const { type, subject, object } = events.at(i);
    if (
      type === 'destroyed' &&
      request.marked.includes(entities.refOf(subject)) &&
      isToHisCredit(world, object, subject)
    )
      request.credited[0]++;
  }
  const standing = countStanding(world);
  if (request.state[0] === RequestState.accepted && request.credited[0] >= killsNeeded(world)) {
    award(world, 'support');
    end(world, 'supportGiven');
  } else if (standing === 0 || request.credited[0] + standing < killsNeeded(world))
    end(world, 'supportNotNeeded');
  else if (world.tick >= request.endTick[0]) end(world, 'supportLapsed');
}

/** His own kills, those of squads that he carried, and those of aircraft that his laser guided. */
function isToHisCredit(world: BattleWorld, killer: number, victim: number): boolean {
  return (
    world.soldier.has[killer] === 1 || world.carried.has[killer] === 1 || wasGuided(world, killer, victim)
  );
}

function countStanding(world: BattleWorld): number {
  const { marked, markedCount } = world.request;
  let standing = 0;
  for (let i = 0; i < markedCount[0]; i++) if (isAlive(world, world.entities.resolve(marked[i]))) standing++;
  return standing;
}

function end(world: BattleWorld, line: RadioLine): void {
  sayOnRadio(world, line, callerOf(world), world.request.point[0]);
  world.request.state[0] = RequestState.none;
}
