import type { Gauge } from './gauge.ts';
import { type Clock, Profiler } from './profiler.ts';
import { hz } from './rate.ts';
import { type Schedule, Scheduler } from './schedule.ts';
import { copySnapshot, hashSnapshot, restoreSnapshot, type Snapshot, viewState } from './snapshot.ts';
import { TICKS_PER_SECOND } from './time.ts';
import type { World } from './world.ts';

/** What makes a world a particular game. */
export interface Game<W extends World, Command> {
  readonly schedule: Schedule<W>;
  applyCommand(world: W, command: Command): void;
  /** Rebuilds, after a restore, whatever is derived from the tables and not saved with them. */
  rebuildDerived(world: W): void;
  /** Shown beside the timings when it is profiled. */
  readonly gauges?: readonly Gauge<W>[];
}

/** The profiler's rows after the schedule's. The last is all the rest: commands, lists, batches, and its own work. */
const OWN_ROWS = ['(recording)', '(listeners)', '(engine)'];
const FRAMES_PER_SECOND = 60;

export type EventOf<W extends World> = ReturnType<W['events']['at']>;

// Taken from a method, so that a simulation of any world still passes for one of `World`.
type Listener<W extends World> = { hear(event: EventOf<W>): void }['hear'];

/** Sees each state of a simulation, and may change what goes into it: a recorder, or a playback. */
export interface Witness<Command> {
  beforeTick(commands: Command[]): void;
  afterTick(): void;
}

/** Commands go in; state and events come out. */
export class Simulation<W extends World, Command> {
  /** Set by whatever changes the match other than by a command, since no replay can then repeat it. */
  isAltered = false;
  witness?: Witness<Command>;
  private readonly scheduler: Scheduler<W>;
  private readonly commands: Command[] = [];
  private listeners: readonly Listener<W>[] = [];
  private profiler?: Profiler;

  constructor(
    readonly world: W,
    readonly game: Game<W, Command>,
  ) {
    this.scheduler = new Scheduler(world, game.schedule);
    world.entities.refreshLists();
  }

  /** The command takes effect at the start of the next tick. */
  send(command: Command): void {
    this.commands.push(command);
  }

  get hasCommands(): boolean {
    return this.commands.length > 0;
  }

  /** Takes back what has been sent since the last tick. */
  takeCommands(): Command[] {
    return this.commands.splice(0);
  }

  /** Hears each event at the end of its tick. Returns a function that stops listening. */
  listen(listener: (event: EventOf<W>) => void): () => void {
    this.listeners = [...this.listeners, listener];
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  /** Times every system from now on, afresh. */
  profile(clock: Clock): Profiler {
    this.profiler = new Profiler(clock, TICKS_PER_SECOND / FRAMES_PER_SECOND);
    for (const { name, rate } of this.game.schedule) this.profiler.add(name, rate);
    for (const name of OWN_ROWS) this.profiler.add(name, hz(TICKS_PER_SECOND));
    return this.profiler;
  }

  stopProfiling(): void {
    this.profiler = undefined;
  }

  /** Undefined for a name that is not in the schedule. */
  isOn(name: string): boolean | undefined {
    const index = this.game.schedule.findIndex((system) => system.name === name);
    return index < 0 ? undefined : !this.scheduler.isOff[index];
  }

  /** For finding out what a system does, or costs, by going without it. */
  switchSystem(name: string, isOn: boolean): void {
    const index = this.game.schedule.findIndex((system) => system.name === name);
    if (index < 0) throw new RangeError(`This game has no system named ${name}`);
    this.scheduler.isOff[index] = isOn ? 0 : 1;
    this.isAltered ||= !isOn;
  }

  step(): void {
    const { world, commands, profiler } = this;
    profiler?.beginStep();
    world.events.clear();
    this.witness?.beforeTick(commands);
    if (commands.length > 0) for (const command of commands.splice(0)) this.game.applyCommand(world, command);
    this.scheduler.runTick(profiler);
    world.entities.endTick();
    world.tick++;
    const firstOwnRow = this.game.schedule.length;
    profiler?.begin();
    this.witness?.afterTick();
    profiler?.end(firstOwnRow, 0);
    profiler?.begin();
    for (let i = 0; i < world.events.count; i++) {
      for (const listener of this.listeners) listener(world.events.at(i) as EventOf<W>);
    }
    profiler?.end(firstOwnRow + 1, world.events.count);
    profiler?.endRemainder(firstOwnRow + 2);
  }

  /** Good only until the next step. Snapshots, hashes and replays all read the state through this. */
  viewState(): Snapshot {
    return viewState(this.world);
  }

  snapshot(): Snapshot {
    return copySnapshot(this.viewState());
  }

  restore(snapshot: Snapshot): void {
    restoreSnapshot(this.world, snapshot);
    this.commands.length = 0;
    this.game.rebuildDerived(this.world);
  }

  hash(): string {
    return hashSnapshot(this.viewState());
  }
}
