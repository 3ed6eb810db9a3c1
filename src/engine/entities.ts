import * as bitecs from 'bitecs';
import { EntityList, type Query } from './entity-list.ts';
import { type Component, defineResource, i32, type Store, type Stores, u16 } from './tables.ts';

/** Ids start at 1, so 0 stands for no entity, both as an id and as a reference. */
export const NOBODY = 0;

const ID_BITS = 18;
const ID_MASK = (1 << ID_BITS) - 1;
const GENERATION_MASK = (1 << (31 - ID_BITS)) - 1;

export const Identity = defineResource('Identity', 'entities', { generation: u16, freeIds: i32 });
export const Census = defineResource('Census', 1, { highestId: i32, freeCount: i32 });

/** Entities and what they carry. bitecs owns both; this adds generations, ordered lists and an exact restore. */
export class Entities {
  private index = bitecs.createEntityIndex();
  private registry = bitecs.createWorld(this.index);
  private readonly identity: Store<typeof Identity>;
  private readonly components: readonly Component[];
  private readonly lists: EntityList[] = [];
  private areListsStale = false;
  private readonly retiring = new Set<number>();

  constructor(
    private readonly stores: Stores,
    readonly capacity: number,
  ) {
    if (capacity > ID_MASK) throw new RangeError(`A world holds at most ${ID_MASK} entities`);
    this.identity = stores.of(Identity);
    this.components = stores.tables.filter((table): table is Component => table.isComponent);
  }

  get highestId(): number {
    return this.index.maxId;
  }

  /** How many more entities fit. */
  get room(): number {
    return this.capacity - 1 - this.index.aliveCount;
  }

  /** Every field of a new entity is zero. */
  spawn(...components: Component[]): number {
    if (this.room === 0) throw new RangeError(`This world is full, at ${this.index.aliveCount} entities`);
    const id = bitecs.addEntity(this.registry);
    for (const component of components) this.add(id, component);
    return id;
  }

  add(id: number, component: Component): void {
    bitecs.addComponent(this.registry, id, component);
    this.stores.of(component).has[id] = 1;
  }

  remove(id: number, component: Component): void {
    // With a removal still pending, bitecs would not tell a list that the entity has come to match again.
    bitecs.commitRemovals(this.registry);
    bitecs.removeComponent(this.registry, id, component);
    this.stores.clearRow(component, id);
  }

  /** The entity stays until the end of the tick. */
  retire(id: number): void {
    this.retiring.add(id);
  }

  /** A reference is safe to keep: once its entity is gone it resolves to nobody, whoever gets the id. */
  refOf(id: number): number {
    return (this.identity.generation[id] << ID_BITS) | id;
  }

  resolve(ref: number): number {
    const id = ref & ID_MASK;
    return this.identity.generation[id] === ref >> ID_BITS ? id : NOBODY;
  }

  list(query: Query): EntityList {
    const list = new EntityList(query, this.capacity);
    this.lists.push(list);
    this.follow(list);
    return list;
  }

  refreshLists(): void {
    if (!this.areListsStale) return;
    for (const list of this.lists) list.settle();
    this.areListsStale = false;
  }

  endTick(): void {
    if (this.retiring.size > 0) this.removeRetired();
    this.refreshLists();
  }

  /** Copies the allocator's state into the tables, for a snapshot or a hash. */
  writeCensus(): void {
    const census = this.stores.of(Census);
    const freeIds = this.index.dense.slice(this.index.aliveCount);
    census.highestId[0] = this.index.maxId;
    census.freeCount[0] = freeIds.length;
    this.identity.freeIds.fill(0).set(freeIds);
  }

  /** Rebuilds bitecs from restored tables, so that it goes on to hand out the same ids. */
  readCensus(): void {
    const census = this.stores.of(Census);
    this.index = bitecs.createEntityIndex();
    this.registry = bitecs.createWorld(this.index);
    this.retiring.clear();
    for (let id = 1; id <= census.highestId[0]; id++) bitecs.addEntity(this.registry);
    for (let i = census.freeCount[0] - 1; i >= 0; i--)
      bitecs.removeEntity(this.registry, this.identity.freeIds[i]);
    for (const component of this.components) {
      const { has } = this.stores.of(component);
      for (let id = 1; id <= this.highestId; id++) if (has[id]) this.add(id, component);
    }
    for (const list of this.lists) this.follow(list);
  }

  private removeRetired(): void {
    const { generation } = this.identity;
    for (const id of this.retiring) {
      for (const component of this.components)
        if (this.stores.of(component).has[id]) this.stores.clearRow(component, id);
      bitecs.removeEntity(this.registry, id);
      generation[id] = (generation[id] + 1) & GENERATION_MASK;
    }
    this.retiring.clear();
  }

  /** Fills a list, and has bitecs tell it of each entity that comes to match or ceases to. */
  private follow(list: EntityList): void {
    const { registry } = this;
    const terms = [...list.query.all, ...list.query.none.map((component) => bitecs.Not(component))];
    const note = (id: number, isMatch: boolean): void => {
      list.note(id, isMatch);
      this.areListsStale = true;
    };
    list.clear();
    for (const id of bitecs.query(registry, terms)) list.note(id, true);
    list.settle();
    bitecs.observe(registry, bitecs.onAdd(...terms), (id) => note(id, true));
    bitecs.observe(registry, bitecs.onRemove(...terms), (id) => note(id, false));
  }
}
