import type { JSX } from 'preact';
import type { Text } from '../../schema/text.ts';
import { useDevices } from '../devices.ts';
import { type Deed, Keys } from '../keys.tsx';
import { useText } from '../text.ts';

/** For each thing that can be done, the actions that do it. */
export type Help = Readonly<Partial<Record<keyof Text['controls'], readonly Deed[]>>>;

export const SOLDIER_HELP: Help = {
  move: ['forward', 'left', 'back', 'right'],
  look: ['look'],
  fire: ['fire'],
  aim: ['aim'],
  reload: ['reload'],
  sprint: ['sprint'],
  crouch: ['crouch'],
  prone: ['prone'],
  jump: ['jump'],
  kit: ['weapon', 'equipment1', 'equipment2', 'equipment3'],
  spot: ['spot'],
  enter: ['enter'],
  radio: ['radio'],
  scoreboard: ['scoreboard'],
};

export const SPECTATOR_HELP: Help = {
  fly: ['forward', 'left', 'back', 'right'],
  look: ['drag'],
  height: ['rise', 'sink'],
  hurry: ['sprint'],
  follow: ['follow'],
  director: ['director'],
  map: ['map'],
  unit: ['previousUnit', 'nextUnit'],
  zoom: ['zoomIn', 'zoomOut'],
  holdTime: ['holdTime'],
  speed: ['slower', 'faster'],
  menu: ['menu'],
};

interface ControlsHelpProps {
  readonly help: Help;
  readonly only?: readonly (keyof Help)[];
}

export function ControlsHelp({ help, only }: ControlsHelpProps): JSX.Element | null {
  const { controls } = useText();
  if (useDevices().inUse.value === 'touch') return null;
  return (
    <dl class="controls">
      {(only ?? (Object.keys(help) as (keyof Help)[])).map((deed) => (
        <div key={deed}>
          <dt>{controls[deed]}</dt>
          <dd>
            <Keys actions={help[deed] ?? []} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
