import type { JSX } from 'preact';
import type { Action } from '../../input/actions.ts';
import { type Bindings, controlFor, ON_FOOT, SPECTATING } from '../../input/bindings.ts';
import type { Text } from '../../schema/text.ts';
import { useText } from '../text.ts';

/** For each thing that can be done, the controls that do it. */
export type Help = Readonly<Partial<Record<keyof Text['controls'], readonly string[]>>>;

function controlsIn(bindings: Bindings): (...actions: Action[]) => string[] {
  return (...actions) => actions.flatMap((action) => controlFor(bindings, action) ?? []);
}

const onFoot = controlsIn(ON_FOOT);
const spectating = controlsIn(SPECTATING);

export const SOLDIER_HELP: Help = {
  move: onFoot('forward', 'left', 'back', 'right'),
  look: ['Mouse'],
  fire: onFoot('fire'),
  aim: onFoot('aim'),
  reload: onFoot('reload'),
  sprint: onFoot('sprint'),
  crouch: onFoot('crouch'),
  prone: onFoot('prone'),
  jump: onFoot('jump'),
  menu: onFoot('menu'),
};

export const SPECTATOR_HELP: Help = {
  fly: spectating('forward', 'left', 'back', 'right'),
  look: ['Drag'],
  height: spectating('rise', 'sink'),
  hurry: spectating('sprint'),
  follow: spectating('follow'),
  unit: spectating('previousUnit', 'nextUnit'),
  zoom: spectating('zoomIn'),
  holdTime: spectating('holdTime'),
  speed: spectating('slower', 'faster'),
  menu: spectating('menu'),
};

export function Keys({ controls = [] }: { controls?: readonly string[] }): JSX.Element {
  const names: Partial<Record<string, string>> = useText().keys;
  return (
    <>
      {controls.map((control) => (
        <kbd key={control}>{names[control] ?? control.replace(/^(Key|Digit)/, '')}</kbd>
      ))}
    </>
  );
}

export function ControlsHelp({ help, only }: { help: Help; only?: readonly (keyof Help)[] }): JSX.Element {
  const { controls } = useText();
  return (
    <dl class="controls">
      {(only ?? (Object.keys(help) as (keyof Help)[])).map((deed) => (
        <div key={deed}>
          <dt>{controls[deed]}</dt>
          <dd>
            <Keys controls={help[deed]} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
