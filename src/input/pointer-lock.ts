import { signal } from '@preact/signals';

/** The mouse pointer, held to an element for as long as the game wants it. */
export class PointerLock {
  readonly isLocked = signal(false);
  private isWanted = false;

  /** `onLost` hears of a lock that was taken away, and not of one that was let go. */
  constructor(
    private readonly element: HTMLElement,
    onLost: () => void,
    lifetime: AbortSignal,
  ) {
    const noteChange = (): void => {
      const wasLocked = this.isLocked.peek();
      const isLocked = document.pointerLockElement === element;
      this.isLocked.value = isLocked;
      if (isLocked && !this.isWanted) document.exitPointerLock();
      if (wasLocked && !isLocked && this.isWanted) onLost();
    };
    document.addEventListener('pointerlockchange', noteChange, { signal: lifetime });
    element.addEventListener('click', () => this.askIfWanted(), { signal: lifetime });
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
    if (document.pointerLockElement === this.element) document.exitPointerLock();
  }

  private askIfWanted(): void {
    if (this.isWanted && document.pointerLockElement !== this.element) void this.ask();
  }

  private async ask(): Promise<void> {
    try {
      await this.element.requestPointerLock();
    } catch {
      // Routine: for one, Chromium refuses for a second after Escape.
    }
  }
}
