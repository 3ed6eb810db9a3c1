import type { JSX } from 'preact';
import type { Content } from '../../schema/content.ts';
import { Options } from '../fields.tsx';
import { Icon, iconFor } from '../icon.tsx';
import { useText } from '../text.ts';

interface ClassPickerProps {
  readonly content: Content;
  readonly chosen: Content['classTypes'][number];
  readonly onChoose: (id: string) => void;
}

/** The classes, and what the chosen one carries. */
export function ClassPicker({ content, chosen, onChoose }: ClassPickerProps): JSX.Element {
  const { deploy } = useText();
  return (
    <>
      <Options
        class="classes"
        label={deploy.class}
        options={content.classTypes.map(({ id }) => id)}
        value={chosen.id}
        name={(id) => [<Icon name={iconFor(id)} />, content.classes[id].name]}
        onChoose={onChoose}
      />
      <p class="job">{chosen.job}</p>
      <ul class="loadout">
        <li>
          <Icon name="gun" /> {content.guns[content.classes[chosen.id].gun].name}
        </li>
        {chosen.equipmentTypes.map((type) => (
          <li key={type.id}>
            <Icon name={iconFor(type.id)} /> {type.name} {'count' in type && <b>×{type.count}</b>}
          </li>
        ))}
      </ul>
    </>
  );
}
