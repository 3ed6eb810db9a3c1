import type { ReadonlySignal } from '@preact/signals';

/** Safari lets sound start only inside one of these. */
const GESTURES = ['click', 'keydown', 'touchend'];

export interface Loudness {
  readonly volume: number;
  readonly muted: boolean;
}

/** The page's one audio context. It runs only while there is something to hear, and someone to hear it. */
export class Speakers {
  private master?: GainNode;
  private isWanted = false;
  private isRunning = false;

  constructor(private readonly settings: ReadonlySignal<Loudness>) {
    for (const gesture of GESTURES) window.addEventListener(gesture, () => this.refresh(true), true);
    document.addEventListener('visibilitychange', () => this.refresh());
  }

  /** Says whether a battle is going on. Gives the node to play it into, if it would be heard. */
  want(isWanted: boolean): AudioNode | undefined {
    this.isWanted = isWanted;
    this.refresh();
    return this.isRunning ? this.master : undefined;
  }

  private refresh(isGesture = false): void {
    const { volume, muted } = this.settings.peek();
    const shouldRun = this.isWanted && !muted && volume > 0 && !document.hidden;
    // A context made before the visitor has touched the page is refused, with a warning.
    if (shouldRun && navigator.userActivation.hasBeenActive) this.master ??= createMaster();
    if (!this.master) return;
    // The ear hears a slider as even when it is squared.
    this.master.gain.value = volume ** 2;
    if (shouldRun === this.isRunning && !isGesture) return;
    const context = this.master.context as AudioContext;
    this.isRunning = shouldRun;
    void (shouldRun ? context.resume() : context.suspend());
  }
}

function createMaster(): GainNode {
  const master = new GainNode(new AudioContext());
  master.connect(master.context.destination);
  return master;
}
