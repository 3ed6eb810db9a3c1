import { signal } from '@preact/signals';
import type { Content } from '../schema/content.ts';
import type { BindableDevice } from './bindings.ts';
import { isTyping } from './keyboard-mouse.ts';
import { attachPadToMenus } from './pad-menus.ts';
import { Pad } from './pad.ts';
import type { SettingsStore } from './settings-store.ts';

export type DeviceName = BindableDevice | 'touch';

declare global {
  interface Navigator {
    /** Only Chromium has it. */
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

/** What the player has in his hands. It lasts as long as the page. */
export class Devices {
  /** The one that he last used. Hints and the controls on the screen follow it. */
  readonly inUse = signal<DeviceName>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  /** What is printed on the key at each position, where the browser tells it. */
  readonly keyCaps = signal<ReadonlyMap<string, string>>(new Map());
  /** A tool that wants the mouse sets this while it is open. The pointer is freed, and the match goes on. */
  readonly isToolOpen = signal(false);
  readonly pad = new Pad(
    // Outside a secure context there is no such function.
    () => navigator.getGamepads?.() ?? [],
    () => (this.inUse.value = 'gamepad'),
  );

  constructor(
    readonly settings: SettingsStore,
    readonly figures: Pick<Content, 'camera' | 'controls'>,
  ) {
    const onPointer = ({ pointerType }: PointerEvent): void => {
      this.inUse.value = pointerType === 'mouse' ? 'keyboard' : 'touch';
    };
    window.addEventListener('pointerdown', onPointer, { capture: true });
    window.addEventListener('keydown', (event) => this.onKeyDown(event));
    window.addEventListener('focus', () => this.readLayout());
    this.readLayout();
    attachPadToMenus(this.pad);
    this.pad.listen((button, isDown) => isDown && this.muteOn('gamepad', button));
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { code, repeat, ctrlKey, metaKey, altKey, isTrusted } = event;
    if (isTrusted) this.inUse.value = 'keyboard';
    if (isTyping(event)) return;
    if (!repeat && !ctrlKey && !metaKey && !altKey) this.muteOn('keyboard', code);
  }

  /** Muting works on every screen, so it is no scene's business. */
  private muteOn(device: BindableDevice, control: string): boolean {
    const { settings } = this;
    const isMute = Boolean(settings.bindings[device].peek().mute?.includes(control));
    if (isMute) settings.change({ muted: !settings.current.peek().muted });
    return isMute;
  }

  private readLayout(): void {
    // It is refused inside a frame, and the keys then keep their QWERTY names.
    navigator.keyboard?.getLayoutMap().then(
      (layout) => (this.keyCaps.value = layout),
      () => undefined,
    );
  }
}
