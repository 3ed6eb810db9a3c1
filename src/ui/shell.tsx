import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { Devices } from '../input/devices.ts';
import type { Text } from '../schema/text.ts';
import { DevicesContext } from './devices.ts';
import { TextContext } from './text.ts';
import { Toast } from './toast.tsx';

interface ShellProps {
  readonly text: Text;
  readonly devices: Devices;
  readonly notice: Signal<string | undefined>;
  readonly children: ComponentChildren;
}

/** What is round every screen: the text, the devices, and the page's notices. */
export function Shell({ text, devices, notice, children }: ShellProps): JSX.Element {
  const { fault } = devices.settings;
  return (
    <TextContext.Provider value={text}>
      <DevicesContext.Provider value={devices}>
        <div class={`by-${devices.inUse.value}`}>{children}</div>
        <div class="toasts">
          <Toast words={fault.value && text.storage[fault.value]} onGone={() => (fault.value = undefined)} />
          <Toast words={notice.value} onGone={() => (notice.value = undefined)} />
        </div>
      </DevicesContext.Provider>
    </TextContext.Provider>
  );
}
