import { gzipSync } from 'fflate';
import { byteLengthOf, fieldsOf, flatten } from '../flat-state.ts';
import type { Simulation, Witness } from '../simulation.ts';
import type { Snapshot } from '../snapshot.ts';
import { ticksIn } from '../time.ts';
import type { World } from '../world.ts';
import { checkHash, type Keyframe, type Recording, TICKS_BETWEEN_CHECKS } from './recording.ts';

const BYTES_PER_CHECK = 1e6;
const KEYFRAME_SECONDS = 30;
/** Each so many bytes of state put keyframes another `KEYFRAME_SECONDS` apart. */
const BYTES_PER_KEYFRAME_STEP = 6e6;
const LONGEST_KEYFRAME_SECONDS = 120;
/** A state grows a little between keyframes, as wrecks take up ids. */
const ROOM_TO_GROW = 1.25;

/** Gzips bytes, which are its own to keep. */
export type Pack = (bytes: Uint8Array) => Uint8Array | Promise<Uint8Array>;

/** With no date in it, so that the same match gives the same file. */
export const GZIP_OPTIONS = { mtime: 0 } as const;

/** Writes down a simulation's commands, a hash every second, and now and then a keyframe. */
export class Recorder implements Witness<unknown> {
  readonly commands: Recording['commands'][number][];
  readonly checks: Recording['checks'][number][];
  /** Each settles once it is packed. */
  readonly keyframes: Promise<Keyframe>[];
  readonly checkParts: number;
  private readonly world: World;
  private readonly keyframeTicks: number;
  private lastKeyframeTick: number;
  private room?: Uint8Array;

  /** `earlier` is the recording that led to the present state, which this one then continues. */
  constructor(
    private readonly simulation: Simulation<World, unknown>,
    private readonly pack: Pack = (bytes) => gzipSync(bytes, GZIP_OPTIONS),
    earlier?: Recording,
  ) {
    this.world = simulation.world;
    const size = byteLengthOf(fieldsOf(simulation.viewState().arrays));
    const steps = Math.ceil(size / BYTES_PER_KEYFRAME_STEP);
    this.keyframeTicks = ticksIn(Math.min(steps * KEYFRAME_SECONDS, LONGEST_KEYFRAME_SECONDS));
    this.checkParts = earlier?.checkParts ?? Math.ceil(size / BYTES_PER_CHECK);
    this.commands = [...(earlier?.commands ?? [])];
    this.checks = [...(earlier?.checks ?? [])];
    this.keyframes = earlier?.keyframes.map((keyframe) => Promise.resolve(keyframe)) ?? [this.takeKeyframe()];
    this.lastKeyframeTick = earlier?.keyframes.at(-1)?.tick ?? this.world.tick;
    simulation.witness = this;
  }

  beforeTick(commands: readonly unknown[]): void {
    // A copy, since the sender may use its object again.
    for (let i = 0; i < commands.length; i++)
      this.commands.push([this.world.tick, JSON.parse(JSON.stringify(commands[i] ?? null))]);
  }

  afterTick(): void {
    const { tick } = this.world;
    if (tick % TICKS_BETWEEN_CHECKS !== 0) return;
    const state = this.simulation.viewState();
    this.checks.push([tick, checkHash(state, this.checkParts)]);
    if (tick - this.lastKeyframeTick < this.keyframeTicks) return this.prepareRoom(state);
    this.lastKeyframeTick = tick;
    this.keyframes.push(this.takeKeyframe());
  }

  /** All so far, ending on a keyframe of the present state. Recording goes on. */
  async recording(): Promise<Recording> {
    const { checkParts, world } = this;
    const rest = { commands: [...this.commands], checks: [...this.checks], checkParts, endTick: world.tick };
    const last = world.tick > this.lastKeyframeTick ? [this.takeKeyframe()] : [];
    return { keyframes: await Promise.all([...this.keyframes, ...last]), ...rest };
  }

  /** Fresh memory costs far more to write to the first time, so the next keyframe's is written a slice a second. */
  private prepareRoom(state: Snapshot): void {
    this.room ??= new Uint8Array(Math.ceil(byteLengthOf(fieldsOf(state.arrays)) * ROOM_TO_GROW));
    const bytesPerTick = this.room.length / this.keyframeTicks;
    const ticks = state.tick - this.lastKeyframeTick;
    this.room.fill(0, Math.max(0, ticks - TICKS_BETWEEN_CHECKS) * bytesPerTick, ticks * bytesPerTick);
  }

  private async takeKeyframe(): Promise<Keyframe> {
    const { bytes, ...layout } = flatten(this.simulation.viewState(), this.room);
    this.room = undefined;
    return { ...layout, packed: await this.pack(bytes) };
  }
}
