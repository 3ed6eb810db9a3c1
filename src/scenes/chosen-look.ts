import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Settings } from '../input/settings.ts';
import { type Device, qualityFor } from '../view/quality.ts';
import type { Look } from '../view/stage.ts';
import type { Address } from './address.ts';

/** The quality and time of day to draw with. A link's choice holds until the player changes that setting. */
export function chosenLook(
  address: Pick<Address, 'quality' | 'time'>,
  settings: ReadonlySignal<Settings>,
  device: Device,
): ReadonlySignal<Look> {
  const quality = untilChanged(address.quality, () => settings.value.quality);
  const timeOfDay = untilChanged(address.time, () => settings.value.timeOfDay);
  return computed(() => ({ quality: quality.value ?? qualityFor(device), timeOfDay: timeOfDay.value }));
}

function untilChanged<Value>(linked: Value | undefined, setting: () => Value): ReadonlySignal<Value> {
  const choice = signal(setting());
  computed(setting).subscribe((value) => (choice.value = value));
  choice.value = linked ?? setting();
  return choice;
}
