import { signal } from '@preact/signals';
import { clamp } from '../../engine/maths.ts';
import type { Playback } from '../../engine/replay/playback.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import type { ModeMatch } from '../../modes/mode.ts';
import type { Seekable } from '../../ui/archive/timeline-bar.tsx';

/** Of a long seek, between two paintings of the page. */
const SLICE_MILLISECONDS = 80;
/** The bar is drawn again no more often than this. */
const SHOWN_TICKS = TICKS_PER_SECOND / 2;

/** A replay's place in time. A seek is spread over frames, since a large army is slow to catch up. */
export class Timeline implements Seekable {
  readonly startTick: number;
  readonly endTick: number;
  readonly tick = signal(0);
  readonly target = signal<number | undefined>(undefined);
  readonly canTakeOver = signal(false);

  constructor(
    readonly match: ModeMatch,
    readonly playback: Playback,
    private readonly onJump: () => void = () => {},
  ) {
    this.startTick = playback.startTick;
    this.endTick = playback.recording.endTick;
    this.refresh();
  }

  seek(tick: number): void {
    const target = clamp(tick, this.startTick, this.endTick);
    this.playback.approach(target);
    this.target.value = target;
  }

  /** Once a frame. Returns whether a seek is still under way, in which case the scene must wait. */
  catchUp(): boolean {
    const { match, playback } = this;
    const target = this.target.peek();
    if (target !== undefined) {
      const deadline = performance.now() + SLICE_MILLISECONDS;
      const isThere = (): boolean => match.world.tick >= target || playback.isOver;
      while (!isThere() && performance.now() < deadline) match.step();
      if (isThere()) {
        this.target.value = undefined;
        this.onJump();
      }
    }
    this.refresh();
    return this.target.peek() !== undefined;
  }

  private refresh(): void {
    const { match, playback } = this;
    const { tick } = match.world;
    this.tick.value = playback.isOver ? tick : tick - (tick % SHOWN_TICKS);
    this.canTakeOver.value = !match.isOver && this.target.peek() === undefined;
  }
}
