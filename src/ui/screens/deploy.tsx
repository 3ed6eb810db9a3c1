import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { secondsIn, ticksIn } from '../../engine/time.ts';
import { recommendedSpawn } from '../../rules/player/joining.ts';
import { canDeploy, type SpawnChoice, spawnChoices } from '../../rules/player/spawn-choices.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { fill } from '../../schema/text.ts';
import { useDevices } from '../devices.ts';
import type { Feed } from '../feed.ts';
import { Scoreline } from '../hud/scoreline.tsx';
import { paintDeployMap } from '../map/deploy-map.ts';
import { MapView } from '../map/map-view.ts';
import { Painting, Screen } from '../parts.tsx';
import { useText } from '../text.ts';
import { ClassPicker } from './class-picker.tsx';
import { keyOf, nearest, shortList, SpawnList } from './spawn-list.tsx';

const ADVICE_TICKS = ticksIn(8);
const CLASS_STEPS: Readonly<Partial<Record<string, number>>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The spawn to offer first. It stands for a while unless it closes, so that the list does not jump under his hand. */
function useAdvice(world: BattleWorld, choices: readonly SpawnChoice[]): SpawnChoice {
  const advice = useRef({ key: '', untilTick: 0 });
  const find = (): SpawnChoice | undefined =>
    choices.find((choice) => choice.isOpen && keyOf(choice) === advice.current.key);
  if (!find() || world.tick >= advice.current.untilTick)
    advice.current = { key: keyOf(recommendedSpawn(world)), untilTick: world.tick + ADVICE_TICKS };
  return find() ?? choices[0];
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
  const { settings, inUse } = useDevices();
  const { classTypes } = world.content;
  const classType = classTypes.find(({ id }) => id === settings.current.value.class) ?? classTypes[0];
  const [chosenKey, choose] = useState<string>();
  const choices = spawnChoices(world);
  const advised = useAdvice(world, choices);
  const chosen = choices.find((choice) => keyOf(choice) === chosenKey) ?? advised;
  const listed = shortList(world, choices, advised).add(advised).add(chosen);
  const rows = choices.filter((choice) => listed.has(choice));
  const seconds = Math.ceil(secondsIn(world.soldier.respawnTick[feed.soldier] - world.tick));
  const isReady = canDeploy(world) && chosen.isOpen;

  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (isReady) onDeploy(chosen, classType.id);
  };
  const stepClass = (event: KeyboardEvent): void => {
    const step = CLASS_STEPS[event.code];
    if (!step || event.altKey) return;
    event.preventDefault();
    settings.change({ class: classTypes.at((classTypes.indexOf(classType) + step) % classTypes.length)!.id });
  };

  return (
    <Screen class="dimmed deploy" label={text.deploy.heading} onEscape={onMenu}>
      <Scoreline feed={feed} />
      <Painting
        feed={feed}
        class="deploy-map"
        label={text.hud.map}
        paint={(canvas) => paintDeployMap(canvas, map, world, text, rows, chosen)}
        onPick={(x, y) => choose(keyOf(nearest(choices, map.placeAt(x, y))))}
      />
      <form class="panel" onSubmit={onSubmit}>
        <ClassPicker
          content={world.content}
          chosen={classType}
          onChoose={(id) => settings.change({ class: id })}
        />
        <h3>
          {text.deploy.where} {inUse.value !== 'touch' && <small>{text.deploy.arrows}</small>}
        </h3>
        <SpawnList
          world={world}
          rows={rows}
          chosen={chosen}
          advised={advised}
          onChoose={(choice) => choose(keyOf(choice))}
          onKeyDown={stepClass}
        />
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
