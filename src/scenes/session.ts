import { signal } from '@preact/signals';
import type { Clock } from '../engine/profiler.ts';
import { TICKS_PER_SECOND } from '../engine/time.ts';

/** A longer frame counts as this long: the game is true down to 4 frames a second, and never leaps. */
export const LONGEST_FRAME_SECONDS = 0.25;
/** Ticks that do not fit in this much of a frame are dropped, so that slowness never feeds on itself. */
const TICK_BUDGET_MILLISECONDS = 100;

export interface Steppable {
  readonly world: { readonly tick: number };
  readonly isOver: boolean;
  step(): void;
}

/** A match and its clock: turns real time into whole ticks, and says which moment between them to draw. */
export class Session {
  /** Simulated seconds in a real one. */
  readonly speed = signal(1);
  readonly isHeld = signal(false);
  /** Stopped by the debugger. Unlike a hold, it brings no screen up. */
  readonly isFrozen = signal(false);
  /** Where a replay ends. */
  lastTick = Infinity;
  /** Where a player's controls send their commands. */
  beforeTick?: () => void;
  /** How far the picture is from the last tick but one to the last. */
  private alpha = 1;

  constructor(
    private readonly match: Steppable,
    private readonly clock: Clock = () => performance.now(),
  ) {}

  /** The tick to draw, with a fraction. */
  get moment(): number {
    return this.match.world.tick - 1 + this.alpha;
  }

  get isStopped(): boolean {
    return this.isHeld.value || this.isFrozen.value;
  }

  advance(realSeconds: number): void {
    if (this.isStopped) return;
    const deadline = this.clock() + TICK_BUDGET_MILLISECONDS;
    this.alpha += Math.min(realSeconds, LONGEST_FRAME_SECONDS) * this.speed.peek() * TICKS_PER_SECOND;
    while (this.alpha > 1 && !this.hasEnded && this.clock() < deadline) {
      this.tick();
      this.alpha--;
    }
    this.alpha = Math.min(this.alpha, 1);
  }

  /** At once, held or not. The picture is then of the very last tick. */
  step(ticks: number): void {
    for (let i = 0; i < ticks && !this.hasEnded; i++) this.tick();
    this.alpha = 1;
  }

  private get hasEnded(): boolean {
    return this.match.isOver || this.match.world.tick >= this.lastTick;
  }

  private tick(): void {
    this.beforeTick?.();
    this.match.step();
  }
}
