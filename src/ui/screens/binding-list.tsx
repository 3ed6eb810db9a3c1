import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Action, SCHEMES, type SchemeName, TOOL_ACTIONS } from '../../input/actions.ts';
import { type BindableDevice, conflictsOf } from '../../input/bindings.ts';
import { captureControl } from '../../input/capture.ts';
import { fill } from '../../schema/text.ts';
import { useDevices } from '../devices.ts';
import { wayTo } from '../keys.tsx';
import { useText } from '../text.ts';

const ON_NO_BUTTON: readonly Action[] = ['forward', 'back', 'left', 'right', ...TOOL_ACTIONS];
const NAMES = Object.keys(SCHEMES) as SchemeName[];

/** The first is where the action is listed. */
function schemesWith(action: Action): SchemeName[] {
  return NAMES.filter((name) => SCHEMES[name].some((each) => each === action));
}

/** Every action, with its control on one device. Pressing one asks for another. */
export function BindingList({ device }: { device: BindableDevice }): JSX.Element {
  const text = useText();
  const devices = useDevices();
  const [asked, ask] = useState<Action>();
  const [wasRefused, setRefused] = useState(false);
  const bindings = devices.settings.bindings[device].value;

  useLayoutEffect(() => {
    if (!asked) return undefined;
    const waiting = new AbortController();
    const onDone = (control?: string): void => {
      if (control) devices.settings.rebind(device, asked, [control]);
      setRefused(false);
      ask(undefined);
    };
    captureControl(device, devices.pad, { onDone, onRefused: () => setRefused(true) }, waiting.signal);
    return (): void => waiting.abort();
  }, [asked, device, devices]);

  const row = (action: Action): JSX.Element | false => {
    const clashes = new Set(
      schemesWith(action).flatMap((name) => conflictsOf(device, bindings, SCHEMES[name], action)),
    );
    const others = [...clashes].map((other) => text.actions[other]).join(', ');
    return (
      !(device === 'gamepad' && ON_NO_BUTTON.includes(action)) && (
        <button key={action} class={others ? 'binding clash' : 'binding'} onClick={() => ask(action)}>
          <span>
            {text.actions[action]}
            {others && <small>{fill(text.settings.conflict, { others })}</small>}
          </span>
          <kbd>{wayTo(text, devices, device, action) ?? text.keys.None}</kbd>
        </button>
      )
    );
  };
  const request = text.settings[device === 'keyboard' ? 'pressKey' : 'pressButton'];
  return (
    <div class="bindings">
      {NAMES.map((name) => [
        <h3 key={name}>{text.schemes[name]}</h3>,
        ...SCHEMES[name].filter((action) => schemesWith(action)[0] === name).map(row),
      ])}
      {asked && (
        <div class="capture" role="alert">
          <h2>{text.actions[asked]}</h2>
          <p>{wasRefused ? text.settings.browsersKey : request}</p>
        </div>
      )}
    </div>
  );
}
