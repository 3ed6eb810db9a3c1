import { NEUTRAL } from '../../../components/unit.ts';
import { clamp } from '../../../engine/maths.ts';
import { InfluenceMap } from '../../../rules/planning/influence-map.ts';
import { type Assignment, assignTasks } from '../../../rules/planning/task-assignment.ts';
import { canCapture } from '../../../rules/theatre/cities.ts';
import {
  citiesOf,
  enemyOf,
  piecesNear,
  piecesOf,
  type Position,
  powerOf,
  typeOf,
} from '../../../rules/theatre/position.ts';
import type { TaskKind } from '../../../schema/generals.ts';
import type { Draft } from './draft.ts';
import { basesOf, threatTo } from './stance.ts';

export interface Task {
  readonly kind: TaskKind;
  readonly hex: number;
  readonly priority: number;
  /** Whether it takes a unit that can capture, or one that cannot. Left out, any will do. */
  readonly needsCapturer?: boolean;
}

/** Never enough to pass the next kind of task. */
const MOST_URGENCY = 99;

export function influenceOn(position: Position, side: number): InfluenceMap {
  const { piece, city, board } = position;
  const { influence } = position.content.generals;
  const map = new InfluenceMap(board.grid, influence);
  for (const id of piecesOf(position))
    map.add(piece.hex[id], powerOf(position, id) * (piece.side[id] === side ? 1 : -1));
  for (const id of position.cities) {
    const { ours, theirs, neutral } = city.isBase[id] ? influence.base : influence.city;
    map.add(city.hex[id], city.owner[id] === NEUTRAL ? neutral : city.owner[id] === side ? ours : theirs);
  }
  return map;
}

export function tasksFor(position: Position, side: number, { values }: InfluenceMap): Task[] {
  const { city, piece, board } = position;
  const { tasks: doctrine, influence } = position.content.generals;
  const enemy = enemyOf(side);
  const hexesOf = (owner: number): number[] => citiesOf(position, owner).map((id) => city.hex[id]);
  const tasks: Task[] = [];
  const add = (kind: TaskKind, hex: number, urgency: number, needsCapturer?: boolean): void =>
    void tasks.push({
      kind,
      hex,
      priority: doctrine.priorities[kind] + clamp(urgency, 0, MOST_URGENCY),
      needsCapturer,
    });

  for (const hex of basesOf(position, side)) {
    const threat = threatTo(position, hex, side);
    for (let left = threat - doctrine.defendAbove; left > 0; left -= doctrine.threatPerDefender)
      add('defend', hex, left);
  }
  const capturers = piecesOf(position, side).filter((id) => typeOf(position, id).role === 'capture');
  // The nearest city comes first, or a far one would call away the infantry that stand beside another.
  const handiness = (hex: number): number =>
    MOST_URGENCY - Math.min(...capturers.map((id) => board.marchesTo(hex)[piece.hex[id]]));
  for (const hex of hexesOf(NEUTRAL)) add('capture', hex, handiness(hex), true);
  for (const id of citiesOf(position, enemy)) {
    const hex = city.hex[id];
    // A city's own weight does not defend it.
    const lead = values[hex] - (city.isBase[id] ? influence.base : influence.city).theirs;
    if (lead <= 0) continue;
    add('assault', hex, handiness(hex), true);
    add('assault', hex, lead, false);
  }
  for (const id of piecesOf(position, enemy)) {
    const hex = piece.hex[id];
    // A fresh recruit deep in enemy country is alone, but hardly exposed.
    const isExposed = values[hex] + powerOf(position, id) > influence.city.theirs;
    const isAlone = isExposed && piecesNear(position, hex, doctrine.isolatedBeyond, enemy).length === 1;
    if (isAlone || canCapture(position, id, hex)) add('destroy', hex, values[hex], false);
  }
  const weakest = hexesOf(side)
    .filter((hex) => values[hex] < influence.city.ours)
    .sort((a, b) => values[a] - values[b]);
  for (const hex of weakest.slice(0, doctrine.patrols))
    add('patrol', hex, influence.city.ours - values[hex], false);
  return tasks;
}

export function assign(draft: Draft, tasks: readonly Task[]): Assignment<Task> {
  const { position } = draft;
  return assignTasks(tasks, piecesOf(position, draft.side), ({ hex, needsCapturer }, id) => {
    const isCapturer = typeOf(position, id).role === 'capture';
    return (needsCapturer ?? isCapturer) === isCapturer
      ? draft.distance(id, position.piece.hex[id], hex)
      : Infinity;
  });
}
