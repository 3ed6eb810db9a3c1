import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { secondsIn } from '../../engine/time.ts';
import type { Place } from '../../engine/vector.ts';
import { recommendedSpawn } from '../../rules/player/joining.ts';
import { placedTypeOf } from '../../rules/player/placed.ts';
import { canDeploy, type SpawnChoice, spawnChoices } from '../../rules/player/spawn-choices.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import { fill, type Text } from '../../schema/text.ts';
import { useDevices } from '../devices.ts';
import type { Feed } from '../feed.ts';
import { Scoreline } from '../hud/scoreline.tsx';
import { paintDeployMap } from '../map/deploy-map.ts';
import { MapView } from '../map/map-view.ts';
import { Painting, Screen } from '../parts.tsx';
import { useText } from '../text.ts';
import { ClassPicker } from './class-picker.tsx';

const LISTED_SQUADS = 3;

function keyOf({ at, id }: SpawnChoice): string {
  return `${at} ${id}`;
}

function isUnit({ at }: SpawnChoice): boolean {
  return at === 'squad' || at === 'vehicle';
}

function metresBetween(first: Place, second: Place): number {
  return Math.hypot(first.x - second.x, first.z - second.z);
}

function nearest<Thing extends Place>(things: readonly Thing[], place: Place): Thing {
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
function shortList(world: BattleWorld, choices: readonly SpawnChoice[], around: Place): Set<SpawnChoice> {
  const near = [...choices].sort((one, other) => metresBetween(one, around) - metresBetween(other, around));
  const vehicles = near.filter(({ at }) => at === 'vehicle').reverse();
  const byType = new Map(
    vehicles.map((choice) => [typeOf(world, world.entities.resolve(choice.id)), choice]),
  );
  const squads = near.filter(({ at }) => at === 'squad').slice(0, LISTED_SQUADS);
  return new Set([...choices.filter((choice) => !isUnit(choice)), ...squads, ...byType.values()]);
}

interface DeployProps {
  readonly feed: Feed;
  readonly onDeploy: (choice: SpawnChoice, classId: string) => void;
  readonly onMenu: () => void;
}

export function Deploy({ feed, onDeploy, onMenu }: DeployProps): JSX.Element {
  const text = useText();
  const world = feed.watch();
  const map = useMemo(() => new MapView(feed.world, feed.chart), [feed]);
  const { settings } = useDevices();
  const { classTypes } = world.content;
  const classType = classTypes.find(({ id }) => id === settings.current.value.class) ?? classTypes[0];
  const [chosenKey, choose] = useState<string>();
  const choices = spawnChoices(world);
  // Once a second, since it weighs every choice against every known enemy.
  const second = Math.floor(secondsIn(world.tick));
  const advised = useMemo(() => recommendedSpawn(world), [world, second]);
  const find = (key?: string): SpawnChoice | undefined => choices.find((choice) => keyOf(choice) === key);
  const chosen = find(chosenKey) ?? find(keyOf(advised)) ?? choices[0];
  const listed = shortList(world, choices, advised).add(chosen);
  const rows = choices.filter((choice) => listed.has(choice));
  const seconds = Math.ceil(secondsIn(world.soldier.respawnTick[feed.soldier] - world.tick));
  const isReady = canDeploy(world) && chosen.isOpen;
  const list = useRef<HTMLDivElement>(null);
  // A choice made on the map takes the focus too, which scrolls it into view and lets Enter deploy.
  useLayoutEffect(() => list.current?.querySelector<HTMLElement>(':checked')?.focus(), [chosenKey]);
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (isReady) onDeploy(chosen, classType.id);
  };

  return (
    <Screen class="dimmed deploy" label={text.deploy.heading} onEscape={onMenu}>
      <Scoreline feed={feed} />
      <Painting
        feed={feed}
        class="deploy-map"
        label={text.hud.map}
        paint={(canvas) => paintDeployMap(canvas, map, world, text, choices, chosen)}
        onPick={(x, y) => choose(keyOf(nearest(choices, map.placeAt(x, y))))}
      />
      <form class="panel" onSubmit={onSubmit}>
        <ClassPicker
          content={world.content}
          chosen={classType}
          onChoose={(id) => settings.change({ class: id })}
        />
        <h3>{text.deploy.where}</h3>
        <div ref={list} class="choices" role="radiogroup" aria-label={text.deploy.where}>
          {rows.flatMap((choice, row) => [
            (choice.at === 'squad' || choice.at === 'vehicle') && rows[row - 1].at !== choice.at && (
              <h3 key={choice.at}>{text.deploy[choice.at]}</h3>
            ),
            <label key={keyOf(choice)} class={choice.isOpen ? 'option' : 'option closed'}>
              <input
                type="radio"
                name="where"
                checked={choice === chosen}
                data-first={choice === chosen || undefined}
                onChange={() => choose(keyOf(choice))}
              />
              {nameOf(world, text, choice)}{' '}
              <small>
                {choice.isOpen && keyOf(choice) === keyOf(advised)
                  ? text.deploy.advised
                  : noteOn(world, text, choice)}
              </small>
            </label>,
          ])}
        </div>
        <div class="actions">
          <button class="primary" aria-disabled={!isReady}>
            {seconds > 0 ? fill(text.deploy.wait, { seconds }) : text.deploy.deploy}
          </button>
          <button type="button" onClick={onMenu}>
            {text.deploy.menu}
          </button>
        </div>
      </form>
    </Screen>
  );
}
