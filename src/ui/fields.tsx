import type { ComponentChild, JSX } from 'preact';
import { useText } from './text.ts';

interface OptionsProps<Option extends string> {
  /** In place of a labelled row. */
  readonly class?: 'tabs' | 'classes';
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: Option;
  readonly name: (option: Option) => ComponentChild;
  readonly onChoose: (option: Option) => void;
}

export function Options<Option extends string>(props: OptionsProps<Option>): JSX.Element {
  const { label, options, value, name, onChoose } = props;
  return (
    <div class={props.class ?? 'field'} role="radiogroup" aria-label={label}>
      {!props.class && <span>{label}</span>}
      {options.map((option) => (
        <label class="option" key={option}>
          <input type="radio" name={label} checked={option === value} onChange={() => onChoose(option)} />
          {name(option)}
        </label>
      ))}
    </div>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
}

export function Switch({ label, isOn, onChange }: SwitchProps): JSX.Element {
  const { settings } = useText();
  return (
    <Options<'off' | 'on'>
      label={label}
      options={['off', 'on']}
      value={isOn ? 'on' : 'off'}
      name={(state) => settings[state]}
      onChoose={(state) => onChange(state === 'on')}
    />
  );
}

interface SliderProps {
  readonly label: string;
  readonly range: { readonly least: number; readonly most: number };
  readonly step: number;
  readonly value: number;
  /** The value in words. */
  readonly reading: string;
  readonly onChange: (value: number) => void;
}

export function Slider({ label, range, step, value, reading, onChange }: SliderProps): JSX.Element {
  return (
    <label class="field slider">
      <span>{label}</span>
      <input
        type="range"
        min={range.least}
        max={range.most}
        step={step}
        value={value}
        style={{ '--share': (value - range.least) / (range.most - range.least) }}
        aria-label={label}
        aria-valuetext={reading}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{reading}</b>
    </label>
  );
}
