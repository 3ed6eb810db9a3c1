import { type Batch, defineQuery, type Query } from './entity-list.ts';
import { InputError } from './input-error.ts';
import type { Rate } from './rate.ts';
import type { Schedule, Scheduled } from './schedule.ts';
import type { Component, Table } from './tables.ts';
import { type Layout, OWN_TABLES, type World } from './world.ts';

export const EXTENSIBLE_MODES = ['conquest', 'arena'] as const;

export interface PluginSystem<W extends World = World> {
  /** Its row in the Inspector. */
  readonly name: string;
  /** The game that it runs in; Conquest, if left out. */
  readonly mode?: (typeof EXTENSIBLE_MODES)[number];
  readonly rate: Rate;
  /** The system that it runs just before. With neither this nor `after`, it runs last. */
  readonly before?: string;
  readonly after?: string;
  /** Its batches are of the entities that carry `all` of these and `none` of those. Left out, they are empty. */
  readonly over?: { readonly all: readonly Component[]; readonly none?: readonly Component[] };
  run(world: W, batch: Readonly<Batch>): void;
}

/** Somebody else's state and rules, which a game treats as its own. */
export interface Plugin<W extends World = World> {
  /** What saves and replays know it by. */
  readonly name: string;
  /** Components and resources. */
  readonly tables?: readonly Table[];
  readonly systems?: readonly PluginSystem<W>[];
  /** Laid over the built-in content like a mod: `{ units: { militia: { ... } } }`. */
  readonly content?: Readonly<Record<string, unknown>>;
}

/** No key of a game's own has a colon. */
const keyOf = (...names: string[]): string => ['plugin', ...names].join(':');

/** The plugins' tables come last, so that the game's own keep their places in a snapshot. */
export function extendLayout<Declared extends Layout>(
  layout: Declared,
  plugins: readonly Plugin[],
): Declared {
  const tables: Record<string, Table> = { ...layout.tables };
  const queries: Record<string, Query> = { ...layout.queries };
  for (const plugin of plugins) {
    for (const table of plugin.tables ?? []) {
      if ([...OWN_TABLES, ...Object.values(tables)].some(({ name }) => name === table.name))
        throw new InputError(`plugin ${plugin.name}: there is already a table named "${table.name}"`);
      tables[keyOf(table.name)] = table;
    }
    for (const { name, mode = 'conquest', over } of plugin.systems ?? []) {
      if (!over) continue;
      const stray = [...over.all, ...(over.none ?? [])].find((each) => !Object.values(tables).includes(each));
      if (stray)
        throw new InputError(
          `plugin ${plugin.name}: system ${name}: list ${stray.name} in the plugin's tables`,
        );
      queries[keyOf(mode, name)] = defineQuery(over.all, over.none);
    }
  }
  return { ...layout, tables, queries };
}

/** Systems that ask for the same place run in the order that they are given. */
export function extendSchedule<W extends World>(
  own: Schedule<W>,
  plugins: readonly Plugin[],
  ofMode: PluginSystem['mode'],
): Schedule<W> {
  const schedule: Scheduled<W>[] = [...own];
  const lastAfter = new Map<string, string>();
  const placeOf = (name: string): number => schedule.findIndex((system) => system.name === name);
  for (const plugin of plugins) {
    for (const { name, mode = 'conquest', rate, before, after, over, run } of plugin.systems ?? []) {
      if (mode !== ofMode) continue;
      if (placeOf(name) >= 0)
        throw new InputError(`plugin ${plugin.name}: there is already a system named "${name}"`);
      const neighbour = before ?? after;
      if (neighbour !== undefined && placeOf(neighbour) < 0) {
        const names = schedule.map((system) => system.name).join(', ');
        throw new InputError(
          `plugin ${plugin.name}: system ${name}: there is no system "${neighbour}"; choose from ${names}`,
        );
      }
      let place = before === undefined ? schedule.length : placeOf(before);
      if (after !== undefined) {
        place = placeOf(lastAfter.get(after) ?? after) + 1;
        lastAfter.set(after, name);
      }
      schedule.splice(place, 0, { name, rate, system: run, over: over && keyOf(mode, name) });
    }
  }
  return schedule;
}
