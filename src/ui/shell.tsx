import type { ComponentChildren, JSX } from 'preact';
import type { Devices } from '../input/devices.ts';
import type { Text } from '../schema/text.ts';
import { DevicesContext } from './devices.ts';
import { TextContext } from './text.ts';

interface ShellProps {
  readonly text: Text;
  readonly devices: Devices;
  readonly children: ComponentChildren;
}

/** What is round every screen: the text, the devices, and word of settings that could not be kept. */
export function Shell({ text, devices, children }: ShellProps): JSX.Element {
  const { fault } = devices.settings;
  return (
    <TextContext.Provider value={text}>
      <DevicesContext.Provider value={devices}>
        <div class={`by-${devices.inUse.value}`}>{children}</div>
        {fault.value && (
          <p class="toast" role="status" onAnimationEnd={() => (fault.value = undefined)}>
            {text.storage[fault.value]}
            <button onClick={() => (fault.value = undefined)}>{text.storage.dismiss}</button>
          </p>
        )}
      </DevicesContext.Provider>
    </TextContext.Provider>
  );
}
