import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Place } from '../../engine/vector.ts';
import { placedTypeOf } from '../../rules/player/placed.ts';
import type { SpawnChoice } from '../../rules/player/spawn-choices.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import { fill, type Text } from '../../schema/text.ts';
import { useText } from '../text.ts';

const LISTED_SQUADS = 3;

export function keyOf({ at, id }: SpawnChoice): string {
  return `${at} ${id}`;
}

function isUnit({ at }: SpawnChoice): boolean {
  return at === 'squad' || at === 'vehicle';
}

function metresBetween(first: Place, second: Place): number {
  return Math.hypot(first.x - second.x, first.z - second.z);
}

export function nearest<Thing extends Place>(things: readonly Thing[], place: Place): Thing {
  return things.reduce((best, thing) =>
    metresBetween(thing, place) < metresBetween(best, place) ? thing : best,
  );
}

function nameOf(world: BattleWorld, text: Text, { at, id }: SpawnChoice): string {
  if (at === 'base') return text.deploy.base;
  if (at === 'beacon') return placedTypeOf(world, id).name;
  if (at === 'squad' || at === 'vehicle') return typeOf(world, world.entities.resolve(id)).name;
  return fill(text.deploy.point, { id: world.field.points[id].id, name: world.field.points[id].name });
}

function noteOn({ field }: BattleWorld, text: Text, choice: SpawnChoice): string {
  if (!choice.isOpen) return choice.at === 'beacon' ? text.deploy.enemyNear : text.deploy.underFire;
  if (!isUnit(choice) || field.points.length === 0) return '';
  const point = nearest(field.points, choice);
  return fill(text.deploy.nearPoint, {
    id: point.id,
    metres: Math.round(metresBetween(point, choice) / 10) * 10,
  });
}

/** The map offers every unit. The list has the squads, and the vehicle of each type, that are nearest a place. */
export function shortList(
  world: BattleWorld,
  choices: readonly SpawnChoice[],
  around: Place,
): Set<SpawnChoice> {
  const near = [...choices].sort((one, other) => metresBetween(one, around) - metresBetween(other, around));
  const vehicles = near.filter(({ at }) => at === 'vehicle').reverse();
  const byType = new Map(
    vehicles.map((choice) => [typeOf(world, world.entities.resolve(choice.id)), choice]),
  );
  const squads = near.filter(({ at }) => at === 'squad').slice(0, LISTED_SQUADS);
  return new Set([...choices.filter((choice) => !isUnit(choice)), ...squads, ...byType.values()]);
}

interface SpawnListProps {
  readonly world: BattleWorld;
  readonly rows: readonly SpawnChoice[];
  readonly chosen: SpawnChoice;
  readonly advised: SpawnChoice;
  readonly onChoose: (choice: SpawnChoice) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

export function SpawnList({
  world,
  rows,
  chosen,
  advised,
  onChoose,
  onKeyDown,
}: SpawnListProps): JSX.Element {
  const text = useText();
  const list = useRef<HTMLDivElement>(null);
  const chosenKey = keyOf(chosen);
  // The focus follows the choice, which scrolls it into view and lets Enter deploy.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest('.actions'))
      list.current?.querySelector<HTMLElement>(':checked')?.focus();
  }, [chosenKey]);
  const heading = ({ at }: SpawnChoice, row: number): JSX.Element | false =>
    (at === 'squad' || at === 'vehicle') && rows[row - 1].at !== at && <h3 key={at}>{text.deploy[at]}</h3>;
  return (
    <div ref={list} class="choices" role="radiogroup" aria-label={text.deploy.where} onKeyDown={onKeyDown}>
      {rows.flatMap((choice, row) => [
        heading(choice, row),
        <label key={keyOf(choice)} class={choice.isOpen ? 'option' : 'option closed'}>
          <input
            type="radio"
            name="where"
            checked={choice === chosen}
            data-first={choice === chosen || undefined}
            onChange={() => onChoose(choice)}
          />
          {nameOf(world, text, choice)}{' '}
          <small>{choice === advised ? text.deploy.advised : noteOn(world, text, choice)}</small>
        </label>,
      ])}
    </div>
  );
}
