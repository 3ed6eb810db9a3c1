import type { z } from 'zod';
import { InputError } from '../engine/input-error.ts';
import { type EventOf, Simulation } from '../engine/simulation.ts';
import { ticksIn } from '../engine/time.ts';
import type { World } from '../engine/world.ts';
import type { Content } from '../schema/content.ts';
import type { MatchOptions } from '../schema/match-options.ts';
import type { Tally } from '../schema/tally.ts';
import { inFile, type Locate } from '../schema/validate.ts';

/** Says where a faulty option or scenario field came from. */
export interface Sources {
  readonly options: Locate;
  readonly scenario: Locate;
}

/** Unless the caller knows better, a fault is placed by the name of the argument. */
export function withUsualSources(sources?: Partial<Sources>): Sources {
  return { options: inFile('options'), scenario: inFile('scenario'), ...sources };
}

/** A game on the engine. The command line, saves and replays know no more of one than this file says. */
export interface Mode<Match extends ModeMatch = ModeMatch> {
  /** Rises with each release whose code would play the same state and content out differently. */
  readonly rulesVersion: number;
  /** Rises with each release that would make other ground from the same settings. */
  readonly generatorVersion: number;
  /** Commands are plain JSON. A replay's are checked against this. */
  readonly commandSchema: z.ZodType;
  /** Each value that a report's `winner` can take. Comparisons count the wins of the first. */
  readonly winners: readonly string[];
  /** For content that only this mode reads, and so only it can check. Faults are an `InputError`. */
  readonly check?: (content: Content) => void;
  /** At tick 0. Bad options are an `InputError`. */
  readonly createMatch: (content: Content, options?: MatchOptions, sources?: Partial<Sources>) => Match;
}

/** What every mode's report starts with. */
export interface Standing {
  seconds: number;
  tick: number;
  hash: string;
  winner: string | null;
}

/** An event in public words, with names in place of ids. */
export type Facts = { readonly type: string } & Readonly<Record<string, string | number | boolean | null>>;

export interface TextTable {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

/** Counts for `balance`. It only reads, so the match stays the one that `simulate` plays. */
export interface Tallier {
  /** After each simulated second. */
  look?(): void;
  finish(): Tally;
}

/** One match of any mode. Its bots are systems, so a replay holds only the commands that came from outside. */
export abstract class ModeMatch<
  W extends World & { readonly content: Content } = World & { readonly content: Content },
  Command = unknown,
> extends Simulation<W, Command> {
  abstract readonly mode: Mode;
  /** With the content, all that `createMatch` needs to make this match again. Plain JSON. */
  abstract readonly options: MatchOptions & { readonly mode: string; readonly seed: number };
  /** The names of those that it runs with. A save or a replay opens only with the same. */
  readonly plugins: readonly string[] = this.world.content.plugins.map(({ name }) => name);

  abstract get isOver(): boolean;
  abstract get mapChecksum(): string;
  abstract report(): Standing;
  /** The rest of the report, for a terminal: tables and sentences. */
  abstract describe(): (TextTable | string)[];
  /** Call from a listener. Events that only serve the picture and the sound give nothing. */
  abstract factsOf(event: EventOf<W>): Facts | undefined;
  /** Call at tick 0. */
  abstract startTally(): Tallier;

  /** Where a run with no length of its own stops, if the match is not over first. */
  get lastTick(): number {
    return Infinity;
  }

  /** A person has a part in it. */
  get isPlayed(): boolean {
    return this.options.player === 'human';
  }

  /** The match at this moment, for a person to play: itself if it already is, or else a copy. */
  handOver(): ModeMatch {
    if (this.isPlayed) return this;
    const copy = this.mode.createMatch(this.world.content, { ...this.options, player: 'human' });
    copy.restore(this.viewState());
    copy.isAltered = this.isAltered;
    return copy;
  }

  /** Runs for that many more seconds, or else to `lastTick`. It stops at the match's end. */
  run(seconds?: number): this {
    if (seconds !== undefined && !(seconds >= 0))
      throw new InputError(`run: expected seconds, but got ${seconds}`);
    const lastTick = seconds === undefined ? undefined : this.world.tick + ticksIn(seconds);
    while (this.world.tick < (lastTick ?? this.lastTick) && !this.isOver) this.step();
    return this;
  }
}
