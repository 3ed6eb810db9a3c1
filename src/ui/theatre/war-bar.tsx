import type { JSX } from 'preact';
import { COALITION, VPA } from '../../components/unit.ts';
import { incomeOf } from '../../rules/theatre/cities.ts';
import { citiesOf, piecesOf } from '../../rules/theatre/position.ts';
import { type Difficulty, SIDES } from '../../schema/fields.ts';
import { fill, type Text } from '../../schema/text.ts';
import type { General } from '../../schema/war-options.ts';
import { SideEmblem } from '../parts.tsx';
import { sideName, useText } from '../text.ts';
import { type Table, watch } from './table.ts';

function nameOfGeneral({ theatre, difficulties }: Text, general: General): string {
  const [kind, level] = general.split(':') as [keyof typeof theatre.generals, Difficulty?];
  return level ? `${theatre.generals[kind]} · ${difficulties[level]}` : theatre.generals[kind];
}

function Treasury({ table, side }: { table: Table; side: number }): JSX.Element {
  const text = useText();
  const { money, industry, cities, units } = text.theatre.figures;
  const world = watch(table);
  const income = incomeOf(world, side);
  const figures: [string, number, number?][] = [
    [money, world.treasury.money[side], income.money],
    [industry, world.treasury.industry[side], income.industry],
    [cities, citiesOf(world, side).length],
    [units, piecesOf(world, side).length],
  ];
  return (
    <section
      class={`treasury ${world.turn.side[0] === side ? 'to-move' : ''}`}
      aria-label={sideName(text, side)}
    >
      <header>
        <b>
          <SideEmblem side={side} /> {sideName(text, side)}
        </b>
        <small>{nameOfGeneral(text, world.options.ai[SIDES[side]])}</small>
      </header>
      <dl>
        {figures.map(([name, figure, gain]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {figure.toLocaleString()}
              {gain !== undefined && <small>+{gain}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** Both sides' figures, and the turn between them. */
export function WarBar({ table }: { table: Table }): JSX.Element {
  const { theatre } = useText();
  const { turn, content } = watch(table);
  return (
    <div class="war-bar">
      <Treasury table={table} side={COALITION} />
      <p class="turn">
        <b>{fill(theatre.turn, { turn: turn.number[0] })}</b>
        <small>{fill(theatre.ofTurns, { limit: content.theatre.turnLimit })}</small>
      </p>
      <Treasury table={table} side={VPA} />
    </div>
  );
}
