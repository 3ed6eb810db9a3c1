import { type Ending, ENDINGS, type WarEventType } from '../../components/theatre.ts';
import { REFUSALS } from '../../components/theatre-commands.ts';
import type { GameEvent } from '../../engine/events.ts';
import { secondsIn } from '../../engine/time.ts';
import { incomeOf } from '../../rules/theatre/cities.ts';
import { evaluate } from '../../rules/theatre/evaluation.ts';
import { piecesOf, typeOf, type WarWorld } from '../../rules/theatre/position.ts';
import { type SideId, SIDES } from '../../schema/fields.ts';
import type { General, SettledWarOptions } from '../../schema/war-options.ts';
import type { Axial } from '../../space/hex/grid.ts';
import type { Facts, Standing, TextTable } from '../mode.ts';

interface SideReport {
  ai: General;
  money: number;
  industry: number;
  income: number;
  /** The evaluation, from this side. */
  lead: number;
}

export interface WarReport extends Standing {
  winner: SideId | 'draw' | null;
  ending: Ending | null;
  turn: number;
  toMove: SideId;
  isInBattle: boolean;
  sides: Record<SideId, SideReport>;
  cities: { at: Axial; owner: SideId | 'neutral'; isBase: boolean }[];
  units: { name: string; type: string; side: SideId; at: Axial; hp: number }[];
}

export function reportOn(world: WarWorld, { ai }: SettledWarOptions, hash: string): WarReport {
  const { verdict, turn, treasury, city, piece, board } = world;
  const reportSide = (side: number): SideReport => ({
    ai: ai[SIDES[side]],
    money: treasury.money[side],
    industry: treasury.industry[side],
    income: incomeOf(world, side).money,
    lead: Math.round(evaluate(world, side)) + 0,
  });
  return {
    seconds: secondsIn(world.tick),
    tick: world.tick,
    hash,
    winner: verdict.isOver[0] ? (SIDES[verdict.winner[0]] ?? 'draw') : null,
    ending: verdict.isOver[0] ? ENDINGS[verdict.ending[0]] : null,
    turn: turn.number[0],
    toMove: SIDES[turn.side[0]],
    isInBattle: world.engagement.isOn[0] === 1,
    sides: { coalition: reportSide(0), vpa: reportSide(1) },
    cities: world.cities.map((id) => ({
      at: board.grid.axialOf(city.hex[id]),
      owner: SIDES[city.owner[id]] ?? 'neutral',
      isBase: city.isBase[id] === 1,
    })),
    units: piecesOf(world).map((id) => ({
      name: String(id),
      type: typeOf(world, id).id,
      side: SIDES[piece.side[id]],
      at: board.grid.axialOf(piece.hex[id]),
      hp: piece.health[id],
    })),
  };
}

export function describeReport(report: WarReport, { content }: WarWorld): (TextTable | string)[] {
  const { turn, toMove, ending, sides, cities, units } = report;
  const rows = SIDES.map((side) => {
    const { ai, money, industry, income, lead } = sides[side];
    const held = cities.filter(({ owner }) => owner === side).length;
    return [side, ai, held, units.filter((unit) => unit.side === side).length, money, industry, income, lead];
  });
  return [
    `Turn ${turn}. ${ending ? content.text.theatre.endings[ending] : `It is ${toMove}'s move.`}`,
    { headings: ['side', 'led by', 'cities', 'units', 'money', 'industry', 'income', 'lead'], rows },
  ];
}

export function factsOf(
  world: WarWorld,
  { type, subject, object, detail, amount }: GameEvent<WarEventType>,
): Facts {
  const name = (hex: number): string => world.board.grid.axialOf(hex).join();
  const [at, side] = [name(subject), SIDES[object]];
  switch (type) {
    case 'moved':
    case 'undone':
      return { type, from: at, to: name(object) };
    case 'attacked':
    case 'struckBack':
      return { type, from: at, to: name(object), damage: amount };
    case 'bled':
      return { type, at, damage: amount };
    case 'recruited':
    case 'destroyed':
      return { type, at, side, unit: world.content.pieceTypes[detail].id };
    case 'besieged':
      return { type, at, side, points: amount };
    case 'captured':
      return { type, at, owner: side };
    case 'turnBegan':
      return { type, turn: world.turn.number[0], side, income: amount };
    case 'refused':
      return { type, reason: REFUSALS[detail] };
  }
}
