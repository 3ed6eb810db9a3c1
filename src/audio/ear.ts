import { clamp, length3, lerp } from '../engine/maths.ts';
import { createVector, setVector, type Vector } from '../engine/vector.ts';
import type { Recipe, SoundData } from '../schema/sound.ts';
import { createShot, seenFrom, type Shot } from '../view/camera/shot.ts';

const CLEAREST_HERTZ = 18_000;
/** What the head leaves of the highest pitch, for a sound straight behind it. */
const BEHIND_SHARE = 0.45;
/** Nothing is heard by one ear alone, and what is within arm's reach is heard by both alike. */
const WIDEST_PAN = 0.85;
const REACH_METRES = 1.5;
/** As a share of the speed of sound. A missile outruns it, and would otherwise have no pitch at all. */
const FASTEST_CLOSING = 0.55;
/** A camera that moves faster than this has cut to another place. */
const FASTEST_EAR = 400;

/** How a sound reaches the listener. */
export interface Hearing {
  loudness: number;
  /** From -1 on the left to 1 on the right. */
  pan: number;
  highestHertz: number;
  /** Multiplies its pitch and its pace. */
  rate: number;
}

export function createHearing(): Hearing {
  return { loudness: 0, pan: 0, highestHertz: CLEAREST_HERTZ, rate: 1 };
}

/** For a sound that has no place: it is in his hands or his headset. */
export function hearPlainly(loudness: number, out: Hearing): Hearing {
  out.loudness = loudness;
  out.pan = 0;
  out.highestHertz = CLEAREST_HERTZ;
  out.rate = 1;
  return out;
}

/** The listener, who is wherever the camera is. */
export class Ear {
  private readonly shot = createShot(0);
  private readonly velocity = createVector();
  private readonly seen = createVector();

  constructor(private readonly figures: SoundData) {}

  /** `seconds` is the match's time since the last move. */
  moveTo(shot: Shot, seconds: number): void {
    const { x, y, z } = this.shot;
    const pace = this.metresTo(shot.x, shot.y, shot.z) < FASTEST_EAR * seconds ? 1 / seconds : 0;
    setVector(this.velocity, (shot.x - x) * pace, (shot.y - y) * pace, (shot.z - z) * pace);
    Object.assign(this.shot, shot);
  }

  metresTo(x: number, y: number, z: number): number {
    return length3(x - this.shot.x, y - this.shot.y, z - this.shot.z);
  }

  loudnessOf({ gain, carries }: Recipe, metres: number): number {
    return (gain * carries) / (carries + metres);
  }

  /** Fills in the side that a sound comes from, and how far the air has dulled it. */
  locate({ x, y, z }: Vector, out: Hearing): void {
    const metres = this.metresTo(x, y, z) + REACH_METRES;
    const seen = seenFrom(this.shot, x, y, z, this.seen);
    const shadow = lerp(1, BEHIND_SHARE, Math.max(0, -seen.z / metres));
    out.pan = (WIDEST_PAN * seen.x) / metres;
    out.highestHertz = (CLEAREST_HERTZ * shadow) / (1 + metres / this.figures.dullingMetres);
  }

  /** Above 1 while a source closes with the listener, and below it as they part. */
  dopplerOf(at: Vector, velocity: Vector): number {
    const { shot, velocity: own } = this;
    const closing =
      ((velocity.x - own.x) * (shot.x - at.x) +
        (velocity.y - own.y) * (shot.y - at.y) +
        (velocity.z - own.z) * (shot.z - at.z)) /
      (this.metresTo(at.x, at.y, at.z) + REACH_METRES);
    return 1 / (1 - clamp(closing / this.figures.speedOfSound, -FASTEST_CLOSING, FASTEST_CLOSING));
  }
}
