import { secondsIn } from '../../src/engine/time.ts';
import type { ModeMatch } from '../../src/modes/mode.ts';
import { War } from '../../src/modes/theatre/war.ts';
import type { BattleWorld } from '../../src/rules/world.ts';

function* notNumbers(match: ModeMatch): Generator<string> {
  for (const [name, column] of Object.entries(match.viewState().arrays)) {
    if (!(column instanceof Float32Array || column instanceof Float64Array)) continue;
    for (let row = 0; row < column.length; row++) {
      if (Number.isFinite(column[row])) continue;
      yield `${name}[${row}] is ${column[row]}`;
      break;
    }
  }
}

/** The player may desert, and take a vehicle with him, until the rules kill him for it. */
function* straysInBattle({
  field,
  lists,
  transform,
  driven,
  embarked,
  entities,
}: BattleWorld): Generator<string> {
  for (const id of lists.living.toArray()) {
    const carrier = embarked.has[id] ? entities.resolve(embarked.vehicle[id]) : id;
    const [x, z] = [transform.x[id], transform.z[id]];
    if (!driven.has[carrier] && Math.max(Math.abs(x), Math.abs(z)) > field.size / 2)
      yield `unit ${id} is outside the map, at [${x}, ${z}]`;
  }
}

function* strays(match: ModeMatch): Generator<string> {
  if (!(match instanceof War)) return yield* straysInBattle(match.world as BattleWorld);
  const { board, piece, entities, battle } = match.world;
  for (let id = 1; id <= entities.highestId; id++) {
    if (piece.has[id] && !(piece.hex[id] in board.terrain)) yield `piece ${id} is off the board`;
  }
  if (battle) yield* strays(battle as ModeMatch);
}

/** Throws if the state holds a NaN or an infinity, or if a unit is outside the map. */
export function checkInvariants(match: ModeMatch): void {
  const broken = [...notNumbers(match), ...strays(match)];
  if (broken.length > 0)
    throw new Error(`At ${secondsIn(match.world.tick)} s: ${broken.slice(0, 5).join('; ')}`);
}
