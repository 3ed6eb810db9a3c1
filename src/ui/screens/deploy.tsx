import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { secondsIn } from '../../engine/time.ts';
import type { Place } from '../../engine/vector.ts';
import { placedTypeOf } from '../../rules/player/placed.ts';
import { canDeploy, type SpawnChoice, spawnChoices } from '../../rules/player/spawn-choices.ts';
import { type BattleWorld, enemyOf, typeOf } from '../../rules/world.ts';
import { fill, type Text } from '../../schema/text.ts';
import type { Feed } from '../feed.ts';
import { Scoreline } from '../hud/scoreline.tsx';
import { paintDeployMap } from '../map/deploy-map.ts';
import { MapView } from '../map/map-view.ts';
import { Painting, Screen } from '../parts.tsx';
import { useText } from '../text.ts';

function keyOf({ at, id }: SpawnChoice): string {
  return `${at} ${id}`;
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
  if (!choice.isOpen) return text.deploy.underFire;
  if (choice.at !== 'squad' || field.points.length === 0) return '';
  const point = nearest(field.points, choice);
  return fill(text.deploy.nearPoint, {
    id: point.id,
    metres: Math.round(metresBetween(point, choice) / 10) * 10,
  });
}

/** The open point or base that is nearest to the enemy. */
function foremost({ field, setup }: BattleWorld, choices: readonly SpawnChoice[]): SpawnChoice {
  const fixed = choices.filter(({ at, isOpen }) => at === 'base' || (at === 'point' && isOpen));
  return nearest(fixed, field.bases[enemyOf(setup.playerSide)]);
}

interface DeployProps {
  readonly feed: Feed;
  readonly onDeploy: (choice: SpawnChoice) => void;
  readonly onMenu: () => void;
}

export function Deploy({ feed, onDeploy, onMenu }: DeployProps): JSX.Element {
  const text = useText();
  const world = feed.watch();
  const map = useMemo(() => new MapView(feed.world, feed.chart), [feed]);
  const [chosenKey, choose] = useState<string>();
  const choices = spawnChoices(world);
  const chosen = choices.find((choice) => keyOf(choice) === chosenKey) ?? foremost(world, choices);
  const seconds = Math.ceil(secondsIn(world.soldier.respawnTick[feed.soldier] - world.tick));
  const isReady = canDeploy(world) && chosen.isOpen;
  const list = useRef<HTMLDivElement>(null);
  // A choice made on the map takes the focus too, which scrolls it into view and lets Enter deploy.
  useLayoutEffect(() => list.current?.querySelector<HTMLElement>(':checked')?.focus(), [chosenKey]);
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (isReady) onDeploy(chosen);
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
        <h2>{text.deploy.heading}</h2>
        <p>{text.deploy.choice}</p>
        <div ref={list} class="choices" role="radiogroup" aria-label={text.deploy.where}>
          {choices.map((choice) => (
            <label key={keyOf(choice)} class={choice.isOpen ? 'option' : 'option closed'}>
              <input
                type="radio"
                name="where"
                checked={choice === chosen}
                data-first={choice === chosen || undefined}
                onChange={() => choose(keyOf(choice))}
              />
              {nameOf(world, text, choice)} <small>{noteOn(world, text, choice)}</small>
            </label>
          ))}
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
