import { signal } from '@preact/signals';
import type { Devices } from './devices.ts';
import type { InputSetting } from './scene-input.ts';

/** The mouse pointer, held to an element for as long as the game wants it. */
export class PointerLock {
  readonly isLocked = signal(false);
  private isWanted = false;
  private readonly element: HTMLElement;
  private readonly devices: Devices;

  /** `onLost` hears of a lock that was taken away, and not of one that was let go or that a tool needed. */
  constructor({ canvas: element, devices, lifetime }: InputSetting, onLost: () => void) {
    this.element = element;
    this.devices = devices;
    const noteChange = (): void => {
      const wasLocked = this.isLocked.peek();
      const isLocked = document.pointerLockElement === element;
      this.isLocked.value = isLocked;
      if (isLocked && !this.isWanted) document.exitPointerLock();
      if (wasLocked && !isLocked && this.isWanted && !devices.isToolOpen.peek()) onLost();
    };
    document.addEventListener('pointerlockchange', noteChange, { signal: lifetime });
    element.addEventListener('click', () => this.askIfWanted(), { signal: lifetime });
    const forgetTools = devices.isToolOpen.subscribe((isOpen) => isOpen && this.unlock());
    lifetime.addEventListener('abort', forgetTools);
    lifetime.addEventListener('abort', () => this.release());
  }

  /** Browsers grant it only during a click or a key press. If refused, the next click asks again. */
  take(): void {
    this.isWanted = true;
    this.askIfWanted();
  }

  takeOnClick(): void {
    this.isWanted = true;
  }

  release(): void {
    this.isWanted = false;
    this.unlock();
  }

  private unlock(): void {
    if (document.pointerLockElement === this.element) document.exitPointerLock();
  }

  private askIfWanted(): void {
    const hasMouse = this.devices.inUse.peek() === 'keyboard';
    if (hasMouse && this.isWanted && document.pointerLockElement !== this.element) void this.ask();
  }

  private async ask(): Promise<void> {
    try {
      await this.element.requestPointerLock();
    } catch {
      // Routine: for one, Chromium refuses for a second after Escape.
    }
  }
}
