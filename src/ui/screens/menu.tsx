import type { ComponentChild, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import {
  DIFFICULTIES,
  type Difficulty,
  seed as seedSchema,
  type SideId,
  SIDES,
} from '../../schema/fields.ts';
import { Screen, SideEmblem } from '../parts.tsx';
import { useText } from '../text.ts';

export interface MenuChoice {
  readonly side: SideId;
  readonly difficulty: Difficulty;
  readonly seed: number;
}

interface MenuProps {
  readonly initial: MenuChoice;
  readonly shuffle: () => number;
  readonly onStart: (choice: MenuChoice, isWatching: boolean) => void;
}

export function Menu({ initial, shuffle, onStart }: MenuProps): JSX.Element {
  const { game, menu, sides, difficulties } = useText();
  const [side, setSide] = useState(initial.side);
  const [difficulty, setDifficulty] = useState(initial.difficulty);
  const seed = useRef<HTMLInputElement>(null);
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const isWatching = event.submitter?.getAttribute('value') === 'watch';
    onStart({ side, difficulty, seed: seed.current!.valueAsNumber }, isWatching);
  };
  const nameSide = (id: SideId): ComponentChild => [<SideEmblem side={SIDES.indexOf(id)} />, sides[id]];

  return (
    <Screen class="menu" label={game.title}>
      <form onSubmit={onSubmit}>
        <header>
          <h1 class="wordmark">{game.title}</h1>
          <p class="tagline">{game.tagline}</p>
        </header>
        <div class="brief">
          <h2>{menu.heading}</h2>
          <p>{menu.brief}</p>
        </div>
        <Options label={menu.side} options={SIDES} value={side} name={nameSide} onChoose={setSide} />
        <Options
          label={menu.difficulty}
          options={DIFFICULTIES}
          value={difficulty}
          name={(id) => difficulties[id]}
          onChoose={setDifficulty}
        />
        <div class="field" title={menu.seedHint}>
          <label for="seed">{menu.seed}</label>
          <input
            id="seed"
            ref={seed}
            type="number"
            required
            min={0}
            max={seedSchema.maxValue!}
            defaultValue={String(initial.seed)}
          />
          <button type="button" onClick={() => (seed.current!.valueAsNumber = shuffle())}>
            {menu.shuffle}
          </button>
        </div>
        <div class="actions">
          <button class="primary" value="play" data-first>
            {menu.play}
          </button>
          <button value="watch">{menu.watch}</button>
        </div>
      </form>
    </Screen>
  );
}

interface OptionsProps<Option extends string> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: Option;
  readonly name: (option: Option) => ComponentChild;
  readonly onChoose: (option: Option) => void;
}

function Options<Option extends string>({
  label,
  options,
  value,
  name,
  onChoose,
}: OptionsProps<Option>): JSX.Element {
  return (
    <div class="field" role="radiogroup" aria-label={label}>
      <span>{label}</span>
      {options.map((option) => (
        <label class="option" key={option}>
          <input type="radio" name={label} checked={option === value} onChange={() => onChoose(option)} />
          {name(option)}
        </label>
      ))}
    </div>
  );
}
