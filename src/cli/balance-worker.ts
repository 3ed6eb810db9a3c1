import { loadMode } from '../modes/catalogue.ts';
import { compileContent, type Content } from '../schema/content.ts';
import type { MatchOptions } from '../schema/match-options.ts';
import { type MatchResult, playOut } from './balance/result.ts';
import { type PluginBundle, startPlugins } from './plugin-files.ts';

export interface BalanceJob {
  /** Jobs with the same one have the same content. */
  readonly setting: string;
  readonly source: unknown;
  readonly bundles: readonly PluginBundle[];
  readonly options: MatchOptions;
}

// Compiled once a thread, so that a setting's matches share one generated map.
const contents = new Map<string, Content>();

export default async function playMatch({
  setting,
  source,
  bundles,
  options,
}: BalanceJob): Promise<MatchResult> {
  const content = contents.get(setting) ?? { ...compileContent(source), plugins: startPlugins(bundles) };
  contents.set(setting, content);
  return playOut((await loadMode(options.mode)).createMatch(content, options));
}
