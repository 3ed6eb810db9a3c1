import { NEUTRAL } from '../../../components/unit.ts';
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
  const { army } = draft;
  const wanted = open.map(roleFor);
  const isBase = (hex: number): number => city.isBase[hexes.city[hex]];
  // Bases first, or the cities would never leave them the money for a heavy unit.
  for (const hex of draft.recruitingHexes().sort((a, b) => isBase(b) - isBase(a))) {
    const total = army.capture + army.defend + army.attack + army.strike;
    const role =
      wanted.shift() ?? (army.capture < total * content.generals.tasks.capturerShare ? 'capture' : 'attack');
    const favourite = isBase(hex) && role !== 'capture' ? favouriteAtBase(draft) : undefined;
    draft.recruit(hex, favourite ?? draft.affordable(role)[0] ?? draft.affordable()[0]);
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
