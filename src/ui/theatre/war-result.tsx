import type { JSX } from 'preact';
import { NEUTRAL } from '../../components/unit.ts';
import type { War } from '../../modes/theatre/war.ts';
import { SIDES } from '../../schema/fields.ts';
import { fill } from '../../schema/text.ts';
import { ResultScreen, SideHeadings, SidesRow } from '../screens/result-screen.tsx';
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
  const { figures, endings } = theatre;
  return (
    <ResultScreen
      verdict={verdict}
      lines={[`${fill(theatre.turn, { turn })}. ${ending ? endings[ending] : ''}`]}
      ways={[{ label: isWatching ? result.watchAgain : result.playAgain, take: again }]}
      onMenu={toMenu}
    >
      <SideHeadings />
      <tbody>
        <SidesRow
          label={figures.cities}
          figure={(side) => cities.filter(({ owner }) => owner === SIDES[side]).length}
        />
        <SidesRow
          label={figures.units}
          figure={(side) => units.filter((unit) => unit.side === SIDES[side]).length}
        />
        <SidesRow label={figures.money} figure={(side) => sides[SIDES[side]].money} />
      </tbody>
    </ResultScreen>
  );
}
