import type { ComponentChild, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Forces } from '../../modes/conquest/forces.ts';
import {
  DIFFICULTIES,
  type Difficulty,
  seed as seedSchema,
  type SideId,
  SIDES,
} from '../../schema/fields.ts';
import { fill } from '../../schema/text.ts';
import { LibraryScreen } from '../archive/library-screen.tsx';
import { ResumeButton } from '../archive/match-buttons.tsx';
import { AI_KINDS } from '../../schema/war-options.ts';
import { Options, Slider } from '../fields.tsx';
import { Screen, SideEmblem } from '../parts.tsx';
import { useText } from '../text.ts';
import { type Game, GAMES, type MenuField } from './games.ts';
import { SettingsScreen } from './settings.tsx';

/** The slider's stops. Each is a like step up, so that small armies are as easy to pick as large ones. */
const SCALES = [1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 40, 60, 80, 100];

const LEADERS = ['human', ...AI_KINDS] as const;

export interface MenuChoice {
  readonly mode: string;
  readonly scale: number;
  readonly side: SideId;
  /** Who leads each side of a war. */
  readonly generals: Readonly<Record<SideId, (typeof LEADERS)[number]>>;
  readonly difficulty: Difficulty;
  readonly seed: number;
}

interface MenuProps {
  /** The ids of Conquest's modes. */
  readonly sizes: readonly string[];
  readonly initial: MenuChoice;
  readonly shuffle: () => number;
  readonly forcesOf: (choice: MenuChoice) => Forces;
  readonly onStart: (game: Game, choice: MenuChoice, isWatching: boolean) => void;
  readonly onLab: () => void;
}

export function Menu(props: MenuProps): JSX.Element {
  const { game: title, games, menu, settings, lab, archive } = useText();
  const [game, setGame] = useState(GAMES[0]);
  const [choice, setChoice] = useState(props.initial);
  const [isSetting, setSetting] = useState(false);
  const [isBrowsing, setBrowsing] = useState(false);
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    props.onStart(game, choice, event.submitter?.getAttribute('value') === 'watch');
  };

  if (isBrowsing) return <LibraryScreen onClose={() => setBrowsing(false)} />;
  if (isSetting) return <SettingsScreen onClose={() => setSetting(false)} />;
  return (
    <Screen class="menu" label={title.title}>
      <header>
        <h1 class="wordmark">{title.title}</h1>
        <p class="tagline">{title.tagline}</p>
      </header>
      <form onSubmit={onSubmit}>
        <Options
          class="tabs"
          label={menu.game}
          options={GAMES.map(({ id }) => id)}
          value={game.id}
          name={(id) => games[id].name}
          onChoose={(id) => setGame(GAMES.find((each) => each.id === id)!)}
        />
        <p class="brief">{games[game.id].brief}</p>
        <div class="set-up">
          <SetUp
            {...props}
            fields={game.fields}
            choice={choice}
            change={(changes) => setChoice({ ...choice, ...changes })}
          />
        </div>
        <div class="actions">
          <button class="primary" data-first>
            {menu.play}
          </button>
          {game.canBeWatched && <button value="watch">{menu.watch}</button>}
        </div>
      </form>
      <nav>
        <ResumeButton />
        <button onClick={() => setBrowsing(true)}>{archive.menuEntry}</button>
        <button onClick={() => setSetting(true)}>{settings.heading}</button>
        <button onClick={props.onLab}>{lab.title}</button>
      </nav>
    </Screen>
  );
}

interface SetUpProps extends MenuProps {
  readonly fields: readonly MenuField[];
  readonly choice: MenuChoice;
  readonly change: (changes: Partial<MenuChoice>) => void;
}

function SetUp(props: SetUpProps): JSX.Element {
  const { fields, choice, change } = props;
  const { menu, sizes, sides, difficulties } = useText();
  const sizeNames: Partial<Record<string, string>> = sizes;
  const nameSide = (id: SideId): ComponentChild => [<SideEmblem side={SIDES.indexOf(id)} />, sides[id]];
  return (
    <>
      {fields.includes('size') && (
        <Options
          label={menu.size}
          options={props.sizes}
          value={choice.mode}
          name={(id) => sizeNames[id] ?? id}
          onChoose={(mode) => change({ mode })}
        />
      )}
      {fields.includes('scale') && <Scale {...props} />}
      {fields.includes('side') && (
        <Options
          label={menu.side}
          options={SIDES}
          value={choice.side}
          name={nameSide}
          onChoose={(side) => change({ side })}
        />
      )}
      {fields.includes('generals') &&
        SIDES.map((side) => (
          <Options
            key={side}
            label={sides[side]}
            options={LEADERS}
            value={choice.generals[side]}
            name={(id) => menu.leaders[id]}
            onChoose={(id) => change({ generals: { ...choice.generals, [side]: id } })}
          />
        ))}
      {fields.includes('difficulty') && (
        <Options
          label={menu.difficulty}
          options={DIFFICULTIES}
          value={choice.difficulty}
          name={(id) => difficulties[id]}
          onChoose={(difficulty) => change({ difficulty })}
        />
      )}
      {fields.includes('seed') && <Seed {...props} />}
    </>
  );
}

function Scale({ initial, choice, change, forcesOf }: SetUpProps): JSX.Element {
  const { menu } = useText();
  const stops = [...new Set([...SCALES, initial.scale])].sort((first, second) => first - second);
  const { soldiers, vehicles } = forcesOf(choice);
  return (
    <>
      <Slider
        label={menu.scale}
        range={{ least: 0, most: stops.length - 1 }}
        step={1}
        value={stops.indexOf(choice.scale)}
        reading={fill(menu.times, { scale: choice.scale })}
        onChange={(stop) => change({ scale: stops[stop] })}
      />
      <output class="forces">
        <span>
          <b>{soldiers.toLocaleString()}</b> {menu.soldiers}
        </span>
        <span>
          <b>{vehicles.toLocaleString()}</b> {menu.vehicles}
        </span>
      </output>
    </>
  );
}

function Seed({ choice, change, shuffle }: SetUpProps): JSX.Element {
  const { menu } = useText();
  return (
    <div class="field" title={menu.seedHint}>
      <label for="seed">{menu.seed}</label>
      <input
        id="seed"
        type="number"
        required
        min={0}
        max={seedSchema.maxValue!}
        value={Number.isNaN(choice.seed) ? '' : choice.seed}
        onInput={(event) => change({ seed: event.currentTarget.valueAsNumber })}
      />
      <button type="button" onClick={() => change({ seed: shuffle() })}>
        {menu.shuffle}
      </button>
    </div>
  );
}
