import { type Ending, ENDINGS } from '../../components/theatre.ts';
import { COALITION, NEUTRAL, VPA } from '../../components/unit.ts';
import { evaluate } from '../../rules/theatre/evaluation.ts';
import {
  citiesOf,
  enemyOf,
  healthShareOf,
  piecesOf,
  typeOf,
  type WarWorld,
} from '../../rules/theatre/position.ts';

/** Sums taken in different orders differ by less than this. */
const LEVEL = 1e-6;

function defeatOf(world: WarWorld, side: number): Ending | undefined {
  const pieces = piecesOf(world, side);
  if (pieces.length === 0) return 'destroyed';
  if (citiesOf(world, side).length > 0) return undefined;
  if (citiesOf(world, NEUTRAL).length === 0) return 'conquered';
  const worth = pieces.reduce((sum, id) => sum + typeOf(world, id).worth * healthShareOf(world, id), 0);
  return worth < world.content.theatre.leastFightingWorth ? 'spent' : undefined;
}

function end({ verdict }: WarWorld, winner: number, ending: Ending): void {
  verdict.isOver[0] = 1;
  verdict.winner[0] = winner;
  verdict.ending[0] = ENDINGS.indexOf(ending);
}

export function victorySystem(world: WarWorld): void {
  const { turn, verdict, events } = world;
  // A beat with no event and no end of turn has changed nothing.
  if (verdict.isOver[0] || (events.count === 0 && !turn.isEnding[0])) return;
  const side = turn.side[0];
  const [theirs, ours] = [defeatOf(world, enemyOf(side)), defeatOf(world, side)];
  if (theirs) return end(world, ours === theirs ? NEUTRAL : side, theirs);
  if (ours) return end(world, enemyOf(side), ours);
  if (!turn.isEnding[0] || side !== VPA || turn.number[0] < world.content.theatre.turnLimit) return;
  const lead = evaluate(world, COALITION);
  end(world, Math.abs(lead) < LEVEL ? NEUTRAL : lead > 0 ? COALITION : VPA, 'turnLimit');
}
