import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Action } from './actions.ts';
import { type BindableDevice, type Bindings, DEFAULT_BINDINGS } from './bindings.ts';
import { DEFAULT_SETTINGS, readSettings, type Settings, writeSettings } from './settings.ts';

const SETTINGS_KEY = 'echelon.settings';

export type StorageFault = 'blocked' | 'corrupt';

/** The player's settings, kept in the browser from one visit to the next. */
export class SettingsStore {
  private readonly values = signal(DEFAULT_SETTINGS);
  readonly current: ReadonlySignal<Settings> = this.values;
  /** The defaults, with what he has rebound laid over them. */
  readonly bindings = { keyboard: this.bindingsOf('keyboard'), gamepad: this.bindingsOf('gamepad') };
  /** What he has yet to be told. */
  readonly fault = signal<StorageFault | undefined>(undefined);
  private isBlocked = false;

  /** `storage` is a function because a browser that blocks it throws at the mere mention. */
  constructor(private readonly storage: () => Pick<Storage, 'getItem' | 'setItem'>) {
    const text = this.attempt(() => storage().getItem(SETTINGS_KEY));
    if (typeof text !== 'string') return;
    const { settings, isWhole } = readSettings(text);
    this.values.value = settings;
    if (!isWhole) this.fault.value = 'corrupt';
  }

  change(changes: Partial<Settings>): void {
    this.replace({ ...this.values.peek(), ...changes });
  }

  replace(settings: Settings): void {
    this.values.value = settings;
    this.attempt(() => this.storage().setItem(SETTINGS_KEY, writeSettings(settings)));
  }

  rebind(device: BindableDevice, action: Action, controls: readonly string[]): void {
    this.change({ [device]: { ...this.values.peek()[device], [action]: controls } });
  }

  private bindingsOf(device: BindableDevice): ReadonlySignal<Bindings> {
    return computed(() => ({ ...DEFAULT_BINDINGS[device], ...this.values.value[device] }));
  }

  private attempt<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch {
      if (!this.isBlocked) this.fault.value = 'blocked';
      this.isBlocked = true;
      return undefined;
    }
  }
}
