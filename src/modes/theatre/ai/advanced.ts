import { NEUTRAL } from '../../../components/unit.ts';
import { sum } from '../../../engine/totals.ts';
import type { Assignment } from '../../../rules/planning/task-assignment.ts';
import { citiesOf, enemyOf, piecesOf, typeOf } from '../../../rules/theatre/position.ts';
import type { PieceRole, PieceType } from '../../../schema/theatre.ts';
import { Danger } from './danger.ts';
import type { Draft } from './draft.ts';
import { Search, type SearchLimits, shortlist } from './search.ts';
import type { Task } from './tasks.ts';

/** By piece. One with no task makes for the nearest city or enemy. */
function goalsFor(draft: Draft, { taskOf }: Assignment<Task>): Map<number, number> {
  const { position, side } = draft;
  const cities = [NEUTRAL, enemyOf(side)]
    .flatMap((owner) => citiesOf(position, owner))
    .map((id) => position.city.hex[id]);
  const enemies = piecesOf(position, enemyOf(side)).map((id) => position.piece.hex[id]);
  return new Map(
    piecesOf(position, side).map((id) => [
      id,
      taskOf.get(id)?.hex ?? draft.nearest(id, typeOf(position, id).role === 'capture' ? cities : enemies),
    ]),
  );
}

function roleFor({ kind, needsCapturer }: Task): PieceRole {
  return needsCapturer ? 'capture' : kind === 'defend' ? 'defend' : 'attack';
}

/** The dearest of a base's favourites that it can afford, and that its whim allows. */
export function favouriteAtBase(draft: Draft): PieceType | undefined {
  return draft.affordable().find(({ favouredAtBase }) => draft.random.chance(favouredAtBase));
}

/** Recruits for the tasks that found no unit, then to attack. */
export function recruitForTasks(draft: Draft, open: readonly Task[]): void {
  const { hexes, city, content } = draft.position;
  const { capturerShare } = content.generals.tasks;
  const { army } = draft;
  const wanted = open.map(roleFor);
  const nextRole = (): PieceRole =>
    wanted[0] ?? (army.capture < sum(Object.values(army)) * capturerShare ? 'capture' : 'attack');
  const sites = draft.recruitingHexes().map((hex) => ({
    hex,
    favourite: city.isBase[hexes.city[hex]] ? favouriteAtBase(draft) : undefined,
  }));
  // The front is served first, but an aircraft is soon there from anywhere.
  const haste = ({ favourite }: (typeof sites)[number]): number => (favourite?.flies ? 1 : 0);
  for (const { hex, favourite } of sites.sort((a, b) => haste(b) - haste(a))) {
    const role = nextRole();
    const choices = [...draft.affordable(role), ...draft.affordable()];
    draft.recruit(
      hex,
      favourite && role !== 'capture' && choices.includes(favourite) ? favourite : choices[0],
    );
    wanted.shift();
  }
}

/** Sends each unit toward its task, and searches for how best to go. Returns the nodes visited. */
export function playBySearch(draft: Draft, assignment: Assignment<Task>, limits: SearchLimits): number {
  const { position, reach } = draft;
  const { caution } = position.content.generals.search;
  const goals = goalsFor(draft, assignment);
  const danger = new Danger(position, enemyOf(draft.side));
  let nodes = 0;
  draft.moveArmy(
    (id, hex) => draft.scorePlace(id, hex, goals.get(id) ?? hex) - caution * danger.to(id, hex),
    (actions) => {
      const search = new Search(position, reach, shortlist(position, actions, limits.actions), limits);
      const { action } = search.best();
      nodes += search.nodes;
      return action;
    },
  );
  recruitForTasks(draft, assignment.open);
  return nodes;
}
