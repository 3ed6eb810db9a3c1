import { Census, Entities, Identity } from './entities.ts';
import type { EntityList, Query } from './entity-list.ts';
import { EventPool } from './events.ts';
import { type Capacities, type Store, Stores, type Table } from './tables.ts';

/** What a kind of world holds. The keys become the world's own: `world.transform`, `world.lists.units`. */
export interface Layout {
  readonly tables: Readonly<Record<string, Table>>;
  readonly queries: Readonly<Record<string, Query>>;
}

/** Every world has these too. */
export const OWN_TABLES: readonly Table[] = [Census, Identity];

export interface World {
  /** Ticks run so far, and so the number of the one that is running. */
  tick: number;
  readonly stores: Stores;
  readonly entities: Entities;
  readonly events: EventPool;
  readonly lists: Readonly<Record<string, EntityList>>;
}

export type WorldOf<Declared extends Layout, EventType extends string = string> = Omit<
  World,
  'events' | 'lists'
> & {
  readonly events: EventPool<EventType>;
  readonly lists: { readonly [Name in keyof Declared['queries']]: EntityList };
} & { readonly [Name in keyof Declared['tables']]: Store<Declared['tables'][Name]> };

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  map: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}

export function createWorld<Declared extends Layout, EventType extends string = string>(
  layout: Declared,
  capacities: Capacities,
): WorldOf<Declared, EventType> {
  const stores = new Stores([...OWN_TABLES, ...Object.values(layout.tables)], capacities);
  const entities = new Entities(stores, capacities.entities);
  const lists = mapValues(layout.queries, (query) => entities.list(query));
  const core: World = { tick: 0, stores, entities, events: new EventPool(), lists };
  return { ...core, ...mapValues(layout.tables, (table) => stores.of(table)) } as WorldOf<
    Declared,
    EventType
  >;
}
