import { Recorder } from '../../engine/replay/recorder.ts';
import type { Recording } from '../../engine/replay/recording.ts';
import { ticksIn } from '../../engine/time.ts';
import type { ModeMatch } from '../../modes/mode.ts';
import { originOf } from '../../modes/origin.ts';
import { describeKept, freshId, type Library } from './library.ts';
import { packKeyframe } from './packing.ts';

/** A match that is left sooner does not push another out of the library. */
const SHORTEST_KEPT_TICKS = ticksIn(3);
const NOTHING_WRITTEN = { instalments: 0, keyframes: 0, commands: 0, checks: 0 };

/** The past of a match that goes on from a replay. */
export interface Past {
  readonly recording: Recording;
  /** The kept match that this one takes the place of. */
  readonly replaces?: string;
}

/** Records a match, and at each `flush` adds what is new to the library. */
export class Journal {
  readonly recorder: Recorder;
  private readonly id = freshId();
  private readonly firstTick: number;
  private written = NOTHING_WRITTEN;
  private writtenTick: number;
  private writing = Promise.resolve();

  constructor(
    private readonly match: ModeMatch,
    private readonly library: Library,
    private readonly past?: Past,
  ) {
    this.recorder = new Recorder(match, packKeyframe, past?.recording);
    this.firstTick = this.writtenTick = match.world.tick;
  }

  /** What a failed write would have added goes with the next. */
  flush(): Promise<void> {
    const write = (): Promise<void> => this.write();
    return (this.writing = this.writing.then(write, write));
  }

  private async write(): Promise<void> {
    const { id, match, library, recorder, past } = this;
    const isSlight =
      match.world.tick - this.firstTick < SHORTEST_KEPT_TICKS && recorder.commands.length === 0;
    if (isSlight || match.world.tick === this.writtenTick) return;
    // Another tab may have deleted it.
    const from = (await library.has(id)) ? this.written : NOTHING_WRITTEN;

    const { keyframes, commands, checks, checkParts } = recorder;
    const about = describeKept(id, 'replay', match);
    const instalments = from.instalments + 1;
    const upTo = {
      instalments,
      keyframes: keyframes.length,
      commands: commands.length,
      checks: checks.length,
    };
    const instalment = {
      commands: commands.slice(from.commands),
      checks: checks.slice(from.checks),
      keyframes: await Promise.all(keyframes.slice(from.keyframes)),
    };
    const ledger = { instalments, checkParts, endTick: about.tick, isAltered: match.isAltered };
    await library.addInstalment(about, ledger, instalment, instalments === 1 ? originOf(match) : undefined);
    this.written = upTo;
    this.writtenTick = about.tick;
    if (instalments === 1 && past?.replaces) await library.remove(past.replaces);
  }
}
