import type { JSX } from 'preact';
import { NEUTRAL } from '../../components/unit.ts';
import type { War } from '../../modes/theatre/war.ts';
import { SIDES } from '../../schema/fields.ts';
import { fill } from '../../schema/text.ts';
import { MatchButtons } from '../archive/match-buttons.tsx';
import { Screen, SideEmblem } from '../parts.tsx';
import { sideName, useText } from '../text.ts';

interface WarResultProps {
  readonly war: War;
  readonly isWatching: boolean;
  readonly again: () => void;
  readonly toMenu: () => void;
}

export function WarResult({ war, isWatching, again, toMenu }: WarResultProps): JSX.Element {
  const text = useText();
  const { result, theatre } = text;
  const { turn, ending, sides, cities, units } = war.report();
  const [winner] = war.world.verdict.winner;
  const people = isWatching ? [] : SIDES.filter((side) => sides[side].ai === 'human');
  let verdict = fill(result.winner, { side: sideName(text, winner) });
  if (people.length === 1) verdict = people[0] === SIDES[winner] ? result.victory : result.defeat;
  if (winner === NEUTRAL) verdict = result.draw;
  const rows: [string, number[]][] = [
    [theatre.figures.cities, SIDES.map((side) => cities.filter(({ owner }) => owner === side).length)],
    [theatre.figures.units, SIDES.map((side) => units.filter((unit) => unit.side === side).length)],
    [theatre.figures.money, SIDES.map((side) => sides[side].money)],
  ];
  return (
    <Screen class="dimmed result" label={verdict}>
      <div class="panel">
        <header>
          <h2>{verdict}</h2>
          <p>
            {fill(theatre.turn, { turn })}. {ending && theatre.endings[ending]}
          </p>
        </header>
        <table>
          <thead>
            <tr>
              <td />
              {SIDES.map((side, index) => (
                <th key={side} scope="col">
                  <SideEmblem side={index} /> {sideName(text, index)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([label, figures]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {figures.map((figure) => (
                  <td>{figure.toLocaleString()}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <div class="actions">
          <button class="primary" data-first onClick={again}>
            {isWatching ? result.watchAgain : result.playAgain}
          </button>
          <button onClick={toMenu}>{result.menu}</button>
        </div>
        <MatchButtons isOver />
      </div>
    </Screen>
  );
}
