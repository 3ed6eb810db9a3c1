import type { JSX } from 'preact';
import { DRAW, LOSS_CAUSES, LossCause } from '../../components/match.ts';
import { COALITION, VPA } from '../../components/unit.ts';
import { NOBODY } from '../../engine/entities.ts';
import { secondsIn } from '../../engine/time.ts';
import { pointsOwned } from '../../rules/points.ts';
import { scoreOf } from '../../rules/score.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { fill, type Text } from '../../schema/text.ts';
import { MatchButtons } from '../archive/match-buttons.tsx';
import type { Feed } from '../feed.ts';
import { Screen, SideEmblem } from '../parts.tsx';
import { clockTime, sideName, useText } from '../text.ts';

const BOTH_SIDES = [COALITION, VPA];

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

function Row({ label, figure }: { label: string; figure: (side: number) => number }): JSX.Element {
  return (
    <tr>
      <th scope="row">{label}</th>
      {BOTH_SIDES.map((side) => (
        <td key={side}>{figure(side)}</td>
      ))}
    </tr>
  );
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
  const verdict = verdictOn(world, text, isPlaying);
  // The bleed leaves a fraction of a ticket, which stays or goes with a last death. Either rounds up, to keep the sum.
  const lost = (side: number, cause: number): number => {
    const exact = ticketsLost[side * LOSS_CAUSES.length + cause];
    return cause === LossCause.bleed ? Math.floor(exact + 1e-6) : Math.max(0, Math.ceil(exact - 1e-6));
  };

  return (
    <Screen class="dimmed result" label={verdict}>
      <div class="panel">
        <header>
          <h2>{verdict}</h2>
          <p>{reasonFor(world, text)}</p>
          {isPlaying && (
            <p>
              {fill(result.record, {
                score: scoreOf(world).total,
                kills: world.soldier.kills[soldier],
                deaths: world.soldier.deaths[soldier],
              })}
            </p>
          )}
        </header>
        <table>
          <thead>
            <tr>
              <td />
              {BOTH_SIDES.map((side) => (
                <th key={side} scope="col">
                  <SideEmblem side={side} /> {sideName(text, side)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody class="standing">
            <Row label={result.left} figure={(side) => Math.ceil(tickets[side] - 1e-6)} />
            <Row label={result.pointsHeld} figure={(side) => pointsOwned(world, side)} />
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
                  <Row key={cause} label={result[cause]} figure={(side) => lost(side, index)} />
                ),
            )}
          </tbody>
        </table>
        <div class="actions">
          <button class="primary" data-first onClick={onAgain}>
            {isPlaying ? result.playAgain : result.watchAgain}
          </button>
          <button onClick={onMenu}>{result.menu}</button>
        </div>
        <MatchButtons isOver />
      </div>
    </Screen>
  );
}
