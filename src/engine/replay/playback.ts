import { clamp } from '../maths.ts';
import type { Simulation, Witness } from '../simulation.ts';
import type { World } from '../world.ts';
import { type Difference, findDifferences } from './differences.ts';
import { checkHash, type Keyframe, type Recording, unpackKeyframe } from './recording.ts';

export interface Divergence {
  /** Of the first check that failed. */
  readonly tick: number;
  /** Known once the next keyframe is reached. */
  snapshot?: { readonly tick: number; readonly differences: readonly Difference[] };
}

type Replayable = Simulation<World, unknown> & { readonly isOver: boolean };

/** Makes a simulation's every step follow a recording, in place of whatever else is sent to it. */
export class Playback implements Witness<unknown> {
  divergence?: Divergence;
  checksPassed = 0;
  private readonly world: World;
  private readonly commandsAt = new Map<number, unknown[]>();
  private readonly hashAt: ReadonlyMap<number, string>;
  private readonly keyframeAt: ReadonlyMap<number, Keyframe>;

  /**
   * The simulation must stand at the first keyframe. With `rejoins` it is not expected to agree: it is put right at
   * each keyframe, and never checked.
   */
  constructor(
    private readonly simulation: Replayable,
    readonly recording: Recording,
    readonly rejoins = false,
  ) {
    this.world = simulation.world;
    for (const [tick, command] of recording.commands) {
      if (!this.commandsAt.get(tick)?.push(command)) this.commandsAt.set(tick, [command]);
    }
    this.hashAt = new Map(recording.checks);
    this.keyframeAt = new Map(recording.keyframes.map((keyframe) => [keyframe.tick, keyframe]));
    simulation.witness = this;
  }

  get startTick(): number {
    return this.recording.keyframes[0].tick;
  }

  get isOver(): boolean {
    return this.world.tick >= this.recording.endTick || this.simulation.isOver;
  }

  /** The recording truly leads to the present state. */
  get isExact(): boolean {
    return !this.rejoins && !this.divergence && !this.simulation.isAltered;
  }

  /** Goes to the last keyframe at or before a tick, unless playing on is nearer. Returns the ticks left to step. */
  approach(wanted: number): number {
    const target = clamp(wanted, this.startTick, this.recording.endTick);
    const nearest = this.recording.keyframes.findLast(({ tick }) => tick <= target)!;
    if (target < this.world.tick || nearest.tick > this.world.tick) this.restore(nearest);
    return target - this.world.tick;
  }

  seek(tick: number): void {
    for (let left = this.approach(tick); left > 0 && !this.isOver; left--) this.simulation.step();
  }

  beforeTick(commands: unknown[]): void {
    commands.length = 0;
    const recorded = this.commandsAt.get(this.world.tick);
    if (recorded) for (const command of recorded) commands.push(command);
  }

  afterTick(): void {
    const { world, simulation, recording } = this;
    const hasEndedEarly = simulation.isOver && world.tick < recording.endTick;
    const keyframe = hasEndedEarly
      ? recording.keyframes.find(({ tick }) => tick >= world.tick)
      : this.keyframeAt.get(world.tick);
    if (!this.rejoins && !this.divergence?.snapshot) this.check(keyframe, hasEndedEarly);
    if (keyframe && (this.rejoins || this.divergence)) this.restore(keyframe);
  }

  private check(keyframe: Keyframe | undefined, hasEndedEarly: boolean): void {
    const { simulation, recording } = this;
    const { tick } = simulation.world;
    const hash = this.hashAt.get(tick);
    const fails = hash !== undefined && hash !== checkHash(simulation.viewState(), recording.checkParts);
    if (fails || hasEndedEarly) this.divergence ??= { tick };
    else if (hash !== undefined && !this.divergence) this.checksPassed++;
    // The last keyframe is always compared, since no later check would notice what its own had missed.
    if (!keyframe || !(this.divergence || tick === recording.endTick)) return;
    const differences = findDifferences(simulation, unpackKeyframe(keyframe));
    if (differences.length > 0) this.divergence ??= { tick };
    if (this.divergence) this.divergence.snapshot = { tick: keyframe.tick, differences };
  }

  private restore(keyframe: Keyframe): void {
    this.simulation.restore(unpackKeyframe(keyframe));
  }
}
