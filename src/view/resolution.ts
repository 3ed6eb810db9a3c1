import { clamp } from '../engine/maths.ts';

const LEAST_SCALE = 0.5;
const SCALE_STEP = 0.125;
const REVIEW_SECONDS = 1.5;
const LEAST_FRAMES = 5;
/** Under 40 frames a second is slow; over 55 there is room to spare. */
const SLOW_FRAME_SECONDS = 1 / 40;
const QUICK_FRAME_SECONDS = 1 / 55;
const FIRST_PATIENCE_REVIEWS = 2;

/** Trades pixels for frame rate. */
export class ResolutionGovernor {
  /** The share of the full width and height to draw. */
  scale = 1;
  private seconds = 0;
  private frames = 0;
  private slowFrames = 0;
  private quickReviews = 0;
  private patience = FIRST_PATIENCE_REVIEWS;
  private hasJustRisen = false;

  /** Takes the time since the last frame. Returns whether `scale` has changed. */
  record(frameSeconds: number): boolean {
    this.seconds += frameSeconds;
    this.frames++;
    if (frameSeconds > SLOW_FRAME_SECONDS) this.slowFrames++;
    if (this.seconds < REVIEW_SECONDS || this.frames < LEAST_FRAMES) return false;

    const before = this.scale;
    // Frames are counted, not averaged, so that one long pause costs no pixels.
    if (this.slowFrames * 2 > this.frames) this.fall();
    else if (this.seconds / this.frames < QUICK_FRAME_SECONDS) this.quickReviews++;
    if (this.quickReviews >= this.patience) this.step(SCALE_STEP);
    this.seconds = this.frames = this.slowFrames = 0;
    return this.scale !== before;
  }

  private fall(): void {
    // A rise that did not hold is tried half as often, so that the picture settles.
    if (this.hasJustRisen) this.patience *= 2;
    this.step(-SCALE_STEP);
  }

  private step(change: number): void {
    const scale = clamp(this.scale + change, LEAST_SCALE, 1);
    this.hasJustRisen = scale > this.scale;
    this.scale = scale;
    this.quickReviews = 0;
  }
}
