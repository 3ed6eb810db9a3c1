import type { JSX } from 'preact';
import { DRAW, LOSS_CAUSES, LossCause } from '../../components/match.ts';
import { NOBODY } from '../../engine/entities.ts';
import { secondsIn } from '../../engine/time.ts';
import { pointsOwned } from '../../rules/points.ts';
import { scoreOf } from '../../rules/score.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { fill, type Text } from '../../schema/text.ts';
import type { Feed } from '../feed.ts';
import { clockTime, sideName, useText } from '../text.ts';
import { BOTH_SIDES, ResultScreen, SideHeadings, SidesRow } from './result-screen.tsx';

function verdictOn({ outcome, setup }: BattleWorld, text: Text, isPlaying: boolean): string {
  const [winner] = outcome.winner;
  if (winner === DRAW) return text.result.draw;
  if (!isPlaying) return fill(text.result.winner, { side: sideName(text, winner) });
  return winner === setup.playerSide ? text.result.victory : text.result.defeat;
}

function reasonFor({ armies, tick }: BattleWorld, text: Text): string {
  const time = clockTime(secondsIn(tick));
  const spent = BOTH_SIDES.find((side) => armies.tickets[side] <= 0);
  if (spent === undefined) return fill(text.result.outOfTime, { time });
  return fill(text.result.outOfTickets, { side: sideName(text, spent), time });
}

interface ResultProps {
  readonly feed: Feed;
  readonly onAgain: () => void;
  readonly onMenu: () => void;
}

export function Result({ feed: { world, soldier }, onAgain, onMenu }: ResultProps): JSX.Element {
  const text = useText();
  const { result } = text;
  const { tickets, ticketsLost } = world.armies;
  const isPlaying = soldier !== NOBODY;
  // The bleed leaves a fraction of a ticket, which stays or goes with a last death. Either rounds up, to keep the sum.
  const lost = (side: number, cause: number): number => {
    const exact = ticketsLost[side * LOSS_CAUSES.length + cause];
    return cause === LossCause.bleed ? Math.floor(exact + 1e-6) : Math.max(0, Math.ceil(exact - 1e-6));
  };
  const { kills, deaths } = world.soldier;
  const record = (): string =>
    fill(result.record, { score: scoreOf(world).total, kills: kills[soldier], deaths: deaths[soldier] });

  return (
    <ResultScreen
      verdict={verdictOn(world, text, isPlaying)}
      lines={[reasonFor(world, text), ...(isPlaying ? [record()] : [])]}
      ways={[{ label: isPlaying ? result.playAgain : result.watchAgain, take: onAgain }]}
      onMenu={onMenu}
    >
      <SideHeadings />
      <tbody class="standing">
        <SidesRow label={result.left} figure={(side) => Math.max(0, Math.ceil(tickets[side] - 1e-6))} />
        <SidesRow label={result.pointsHeld} figure={(side) => pointsOwned(world, side)} />
      </tbody>
      <tbody>
        <tr>
          <th scope="rowgroup" colSpan={3}>
            {result.lost}
          </th>
        </tr>
        {LOSS_CAUSES.map(
          (cause, index) =>
            (isPlaying || cause !== 'player') && (
              <SidesRow key={cause} label={result[cause]} figure={(side) => lost(side, index)} />
            ),
        )}
      </tbody>
    </ResultScreen>
  );
}
