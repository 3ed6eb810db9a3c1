import { type Batch, createBatch, type EntityList } from './entity-list.ts';
import type { Profiler } from './profiler.ts';
import type { Rate } from './rate.ts';
import type { World } from './world.ts';

/** `batch` holds the entities to serve now, and `turn` says which of its rate's turns this is. */
export type System<W> = (world: W, batch: Readonly<Batch>, turn: number) => void;

export interface Scheduled<W extends World> {
  readonly name: string;
  readonly rate: Rate;
  system(...given: Parameters<System<W>>): void;
  /** The list that batches are taken from. Without one, the system is called with an empty batch. */
  readonly over?: string;
}

/** Systems in the order that they run within a tick. */
export type Schedule<W extends World> = readonly Scheduled<W>[];

export function run<W extends World>(
  name: string,
  rate: Rate,
  system: System<W>,
  over?: keyof W['lists'] & string,
): Scheduled<W> {
  return { name, rate, system, over };
}

/** Runs one world's systems when they are due. */
export class Scheduler<W extends World> {
  /** By place in the schedule, 1 for a system that is passed over. */
  readonly isOff: Uint8Array;
  private readonly lists: readonly (EntityList | undefined)[];
  private readonly batch: Batch;

  constructor(
    private readonly world: W,
    private readonly schedule: Schedule<W>,
  ) {
    const stray = schedule.find(({ rate, over }) => rate.spills && over === undefined);
    if (stray) throw new RangeError(`${stray.name} runs over no entities, so it has no batch to spill`);
    this.lists = schedule.map(({ over }) => (over === undefined ? undefined : world.lists[over]));
    this.isOff = new Uint8Array(schedule.length);
    this.batch = createBatch(world.entities.capacity);
  }

  runTick(profiler?: Profiler): void {
    const { world, schedule } = this;
    for (let index = 0; index < schedule.length; index++) {
      const { rate, system } = schedule[index];
      const turn = rate.turnAt(world.tick);
      if (turn < 0 || this.isOff[index]) continue;
      world.entities.refreshLists();
      const list = this.lists[index];
      const batch = this.batchOf(list, rate, turn);
      if (list && batch.count === 0) continue;
      profiler?.begin();
      system(world, batch, turn);
      profiler?.end(index, batch.count);
    }
  }

  // Batching by id needs no cursor, and serves each entity once a period however the list changes.
  private batchOf(list: EntityList | undefined, rate: Rate, turn: number): Batch {
    if (list && rate.turns === 1 && !rate.alternates && !rate.spills) return list;
    const { batch } = this;
    batch.count = 0;
    if (!list) return batch;
    const { highestId } = this.world.entities;
    const lastId = turn + Math.floor((highestId - turn) / rate.turns) * rate.turns;
    const backwards = rate.runsBackwardsAt(this.world.tick);
    for (let passed = 0; turn + passed <= highestId; passed += rate.turns) {
      const id = backwards ? lastId - passed : turn + passed;
      if (list.has[id] && rate.servesAt(this.world.tick, id)) batch.ids[batch.count++] = id;
    }
    return batch;
  }
}
