import type { JSX } from 'preact';

/** `fallSideways` is fall sideways. */
export function spaced(id: string): string {
  return id.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

interface ChoiceProps<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: Option;
  readonly name: (option: Option) => string;
  readonly onChoose: (option: Option) => void;
}

export function Choice<Option>({ label, options, value, name, onChoose }: ChoiceProps<Option>): JSX.Element {
  return (
    <label class="lab-choice">
      <span>{label}</span>
      <select
        aria-label={label}
        value={options.indexOf(value)}
        onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex])}
      >
        {options.map((option, index) => (
          <option value={index}>{name(option)}</option>
        ))}
      </select>
    </label>
  );
}

interface CheckProps {
  readonly label: string;
  readonly isOn: boolean;
  readonly onSwitch: (isOn: boolean) => void;
}

export function Check({ label, isOn, onSwitch }: CheckProps): JSX.Element {
  return (
    <label class="lab-check">
      <input
        type="checkbox"
        checked={isOn}
        onChange={({ currentTarget }) => onSwitch(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
