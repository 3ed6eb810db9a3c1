import { TICKS_PER_SECOND, ticksIn } from './time.ts';

const IDS_BEFORE_SPILLING = 256;

/** How often a system serves each entity, and how that work is spread over the ticks of the period. */
export class Rate {
  /** Ticks from one turn to the next. */
  readonly stride: number;

  constructor(
    readonly periodTicks: number,
    readonly turns = 1,
    readonly delayTicks = 0,
    readonly alternates = false,
    readonly spills = false,
  ) {
    this.stride = periodTicks / turns;
    if (!Number.isInteger(this.stride) || this.stride < 1) {
      throw new RangeError(
        `A period of ${periodTicks} ticks does not divide into ${turns} turns of whole ticks`,
      );
    }
  }

  get hz(): number {
    return TICKS_PER_SECOND / this.periodTicks;
  }

  /** Evenly spaced turns, each serving the entities whose id leaves that remainder. */
  batches(turns: number): Rate {
    return new Rate(this.periodTicks, turns, this.delayTicks, this.alternates, this.spills);
  }

  /** A batch on every tick. */
  sliced(): Rate {
    return this.batches(this.periodTicks);
  }

  /** Starts later, to keep clear of the ticks on which other slow systems run. */
  delayed(ticks: number): Rate {
    return new Rate(this.periodTicks, this.turns, ticks, this.alternates, this.spills);
  }

  /** Every other period runs backwards, so that low ids do not always act first. */
  alternating(): Rate {
    return new Rate(this.periodTicks, this.turns, this.delayTicks, true, this.spills);
  }

  /** In a large world each turn goes on over the ticks until the next, so that no frame bears all of it. */
  spilling(): Rate {
    return new Rate(this.periodTicks, this.turns, this.delayTicks, this.alternates, true);
  }

  /** Whether an entity whose turn it is gets it on this tick. */
  servesAt(tick: number, id: number): boolean {
    return (
      !this.spills ||
      (tick - this.delayTicks) % this.stride === ((id / IDS_BEFORE_SPILLING) | 0) % this.stride
    );
  }

  runsBackwardsAt(tick: number): boolean {
    return this.alternates && Math.floor((tick - this.delayTicks) / this.periodTicks) % 2 === 1;
  }

  /** The turn that falls on a tick, or -1. */
  turnAt(tick: number): number {
    const elapsed = tick - this.delayTicks;
    if (elapsed < 0 || (elapsed % this.stride !== 0 && !this.spills)) return -1;
    const turn = ((elapsed % this.periodTicks) / this.stride) | 0;
    return this.runsBackwardsAt(tick) ? this.turns - 1 - turn : turn;
  }
}

export function hz(timesASecond: number): Rate {
  return new Rate(TICKS_PER_SECOND / timesASecond);
}

export function everySeconds(seconds: number): Rate {
  return new Rate(ticksIn(seconds));
}
