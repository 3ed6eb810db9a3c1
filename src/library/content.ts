import { z } from 'zod';
import type { Plugin as EnginePlugin, PluginSystem as EngineSystem } from '../engine/plugin.ts';
import type { BattleWorld } from '../rules/world.ts';
import type { Content } from '../schema/content.ts';
import { checkPlugin, compileWithPlugins, overlaysOfTree } from '../schema/plugin.ts';
import { inFile, validate } from '../schema/validate.ts';

export type Plugin = EnginePlugin<BattleWorld>;
export type PluginSystem = EngineSystem<BattleWorld>;

export interface ContentOptions {
  readonly plugins?: readonly Plugin[];
  /** Laid over the rest in turn, each as one tree: `{ modes: { quick: { tickets: 60 } } }`. */
  readonly mods?: readonly object[];
}

const list = z.array(z.unknown()).optional();
const optionsSchema = z.strictObject({ plugins: list, mods: list });

/** Gives a plugin its types. It is checked when it is loaded, where a fault can name its file. */
export function definePlugin(plugin: Plugin): Plugin {
  return plugin;
}

export function checkPlugins(plugins: unknown, caller: string): EnginePlugin[] {
  const given = validate(list, plugins, inFile(`${caller}: plugins`)) ?? [];
  return given.map((plugin, index) => checkPlugin(plugin, `${caller}: plugins[${index}]`));
}

/** Keep it for as many matches as you like: each of its maps is generated once. */
export function createContent(options: ContentOptions = {}): Content {
  const { plugins, mods = [] } = validate(optionsSchema, options, inFile('createContent'));
  return compileWithPlugins(
    checkPlugins(plugins, 'createContent'),
    mods.flatMap((mod, index) => overlaysOfTree(mod, `createContent: mods[${index}]`)),
  );
}
