import type { JSX } from 'preact';
import type { Action } from '../input/actions.ts';
import { type BindableDevice, PAD_GESTURES } from '../input/bindings.ts';
import type { Devices } from '../input/devices.ts';
import { fill, type Text } from '../schema/text.ts';
import { useDevices } from './devices.ts';
import { useText } from './text.ts';

/** An action, or one of the two ways of looking about, which are not bound. */
export type Deed = Action | 'look' | 'drag';

const UNBOUND: Readonly<Record<BindableDevice, Partial<Record<Deed, string>>>> = {
  keyboard: { look: 'Mouse', drag: 'Drag' },
  gamepad: {
    look: 'RightStick',
    drag: 'RightStick',
    forward: 'LeftStick',
    back: 'LeftStick',
    left: 'LeftStick',
    right: 'LeftStick',
  },
};

/** A control as the player sees it on his own keyboard. The top row goes by its digits, even on AZERTY. */
function nameOfControl(text: Text, keyCaps: ReadonlyMap<string, string>, control: string): string {
  const names: Partial<Record<string, string>> = text.keys;
  const cap = control.startsWith('Digit') ? undefined : keyCaps.get(control)?.trim();
  if (cap) return cap.toUpperCase().length === 1 ? cap.toUpperCase() : cap;
  return Object.hasOwn(names, control) ? names[control]! : control.replace(/^(Key|Digit|Pad)/, '');
}

/** How to do a thing on a device, such as "Hold B"; undefined if nothing is bound to it. */
export function wayTo(text: Text, devices: Devices, device: BindableDevice, deed: Deed): string | undefined {
  const action = deed as Action;
  const control = UNBOUND[device][deed] ?? devices.settings.bindings[device].value[action]?.[0];
  if (control === undefined) return undefined;
  const button = nameOfControl(text, devices.keyCaps.value, control);
  const gesture = device === 'gamepad' && PAD_GESTURES[action];
  return gesture ? fill(text.gestures[gesture], { button }) : button;
}

/** The keys or buttons for some actions, on the device in use. Touch has none: its buttons are on the screen. */
export function Keys({ actions }: { actions: readonly Deed[] }): JSX.Element | null {
  const text = useText();
  const devices = useDevices();
  const device = devices.inUse.value;
  if (device === 'touch') return null;
  const ways = new Set(actions.flatMap((deed) => wayTo(text, devices, device, deed) ?? []));
  return (
    <>
      {[...ways].map((way) => (
        <kbd key={way}>{way}</kbd>
      ))}
    </>
  );
}
