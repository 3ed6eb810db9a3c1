import { z } from 'zod';
import { InputError } from '../engine/input-error.ts';
import { EXTENSIBLE_MODES, type Plugin } from '../engine/plugin.ts';
import { Rate } from '../engine/rate.ts';
import type { Content } from './content.ts';
import { childOf, compileOverlays, isTree, type Overlay } from './overlay.ts';
import { inFile, validate } from './validate.ts';

const LARGEST_RESOURCE_ROWS = 1 << 24;

const name = z.string().regex(/^[a-z][\w-]{0,63}$/i, 'expected a letter, then letters, digits, - or _');

const field = z.custom((given) => typeof childOf(given, 'Values') === 'function', {
  error: 'expected a kind of field, such as f32 or times(4, u8)',
});

const table = z.object({
  name,
  rows: z.custom(
    (rows) => rows === 'entities' || z.int().min(1).max(LARGEST_RESOURCE_ROWS).safeParse(rows).success,
    `expected a whole number from 1 to ${LARGEST_RESOURCE_ROWS}`,
  ),
  fields: z.record(z.string(), field),
});

const components = z.array(z.custom((given) => childOf(given, 'isComponent'), 'expected a component'));

const system = z
  .strictObject({
    name,
    mode: z.enum(EXTENSIBLE_MODES).optional(),
    rate: z.custom((given) => given instanceof Rate, 'expected a rate, such as hz(10) or everySeconds(5)'),
    before: z.string().optional(),
    after: z.string().optional(),
    over: z.strictObject({ all: components.min(1), none: components.optional() }).optional(),
    run: z.custom((given) => typeof given === 'function', 'expected a function of the world and a batch'),
  })
  .refine(({ before, after }) => before === undefined || after === undefined, {
    path: ['after'],
    message: 'give before or after, not both',
  });

const pluginSchema = z.strictObject({
  name,
  tables: z.array(table).optional(),
  systems: z.array(system).optional(),
  content: z.record(z.string(), z.unknown()).optional(),
});

/** Returns the very object, since its tables are known by identity. */
export function checkPlugin(given: unknown, source: string): Plugin {
  validate(pluginSchema, given, inFile(source));
  return given as Plugin;
}

/** A tree such as `{ modes: { quick: { tickets: 60 } } }`, as the files of a mod. */
export function overlaysOfTree(tree: unknown, source: string): Overlay[] {
  if (!isTree(tree)) throw new InputError(`${source}: expected an object, such as { modes: { ... } }`);
  return Object.entries(tree).map(([key, value]) => ({
    at: [key],
    value,
    locate: (path) => inFile(source)([key, ...path]),
  }));
}

/** They go under any mod, so that a mod can tune what a plugin adds. */
export function overlaysOfPlugins(plugins: readonly Plugin[]): Overlay[] {
  return plugins.flatMap(({ name, content = {} }) => overlaysOfTree(content, `plugin ${name}: content`));
}

export function refuseNamesakes(plugins: readonly Plugin[]): void {
  const twice = plugins.find(({ name }, index) => plugins.findIndex((other) => other.name === name) < index);
  if (twice) throw new InputError(`plugin ${twice.name}: two plugins have this name`);
}

export function compileWithPlugins(plugins: readonly Plugin[], overlays: readonly Overlay[]): Content {
  refuseNamesakes(plugins);
  return { ...compileOverlays([...overlaysOfPlugins(plugins), ...overlays]), plugins };
}
