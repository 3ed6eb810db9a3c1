import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../engine/input-error.ts';
import { loadMode, modeOfScenario, OTHER_MODE_NAMES } from '../modes/catalogue.ts';
import type { ModeMatch, Sources } from '../modes/mode.ts';
import { openSave } from '../modes/save.ts';
import { LARGEST_ARCHIVE_MEGABYTES } from '../schema/archive.ts';
import { type MatchOptions, matchOptionsSchema } from '../schema/match-options.ts';
import { childOf, treeOf } from '../schema/overlay.ts';
import { scenarioSchema } from '../schema/scenario.ts';
import { noSuch } from '../schema/spelling.ts';
import { inFile, validate } from '../schema/validate.ts';
import { ContentReader } from './content-files.ts';
import { readBytes, readJson } from './files.ts';
import { isMapFile, type MatchFlags, spellFlag } from './flags.ts';
import { loadPlugins, refuseUnused } from './plugin-files.ts';

/** What the flags and the scenario ask for. Their faults so far are in the reader's. */
interface Request {
  readonly reader: ContentReader;
  readonly options: MatchOptions;
  readonly sources: Sources;
}

const OPTION_NAMES = matchOptionsSchema.keyof().options;

/** Content is laid in this order: the reader's own, each mod, the map file, each `--set`. */
function readRequest(reader: ContentReader, flags: MatchFlags, scenarioFile?: string): Request {
  const { faults } = reader;
  const given = OPTION_NAMES.map((name) => [name, childOf(flags, name)]);
  const options: MatchOptions = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  for (const folder of flags.content ?? []) reader.addFolder(folder);
  if (isMapFile(flags.map)) options.map = reader.addMap(flags.map);
  for (const setting of flags.set ?? []) reader.addSetting(setting);
  const scenario =
    scenarioFile === undefined ? undefined : faults.attempt(() => readJson(scenarioFile, faults));
  const sources: Sources = {
    options: (path) => `--${path.join(' ')}`,
    scenario: scenario?.locate ?? inFile('scenario'),
  };
  return { reader, options: { ...options, ...(scenario && { scenario: scenario.value }) }, sources };
}

export async function matchFromFlags(flags: MatchFlags, scenarioFile?: string): Promise<ModeMatch> {
  const reader = new ContentReader([], await loadPlugins(flags.plugin));
  const { options, sources } = readRequest(reader, flags, scenarioFile);
  const content = reader.tryCompile();
  const name = flags.mode ?? modeOfScenario(options.scenario);
  const mode = await loadMode(name);
  return reader.faults.finish(() => {
    if (!content) {
      // With no content to hold it against, a scenario can still be checked for its form.
      if (options.scenario !== undefined && !OTHER_MODE_NAMES.includes(name ?? ''))
        validate(scenarioSchema, options.scenario, sources.scenario);
      return undefined;
    }
    const modeNames = [...Object.keys(content.modes), ...OTHER_MODE_NAMES];
    if (name !== undefined && !modeNames.includes(name))
      throw new InputError(`--mode: ${noSuch('mode', name, modeNames)}`);
    return mode.createMatch(content, options, sources);
  })!;
}

/** The saved AIs stand in for those that are not named, at the difficulty if one is given. */
function aisAskedFor(saved: MatchOptions, { ai, difficulty }: MatchOptions): MatchOptions['ai'] {
  if (!saved.ai) return ai;
  const kept = Object.entries(saved.ai).map(([side, name]) => [side, difficulty ? name.split(':')[0] : name]);
  return { ...Object.fromEntries(kept), ...ai };
}

function otherOptions(saved: ModeMatch, { options, sources }: Request): (keyof MatchOptions)[] {
  if (Object.keys(options).length === 0) return [];
  if (options.mode !== undefined && options.mode !== saved.options.mode) return ['mode'];
  const together = { ...saved.options, ...options, ai: aisAskedFor(saved.options, options) };
  // Only the mode knows which ways of asking come to the same match.
  const asked = saved.mode.createMatch(saved.world.content, together, sources);
  return OPTION_NAMES.filter((name) =>
    name === 'map'
      ? options.map !== undefined && asked.mapChecksum !== saved.mapChecksum
      : !isDeepStrictEqual(asked.options[name], saved.options[name]),
  );
}

function describeSaved({ options }: ModeMatch, name: keyof MatchOptions): string {
  const value = options[name];
  if (name === 'scenario') return value === undefined ? 'no scenario' : 'another scenario';
  return value === undefined ? `no --${name}` : spellFlag(name, value);
}

/** A save holds its own options and content, so match flags beside it may only repeat them. */
export async function matchFromSave(
  file: string,
  flags: MatchFlags,
  scenarioFile?: string,
): Promise<ModeMatch> {
  const plugins = await loadPlugins(flags.plugin);
  const saved = await openSave(readBytes(file, LARGEST_ARCHIVE_MEGABYTES), file, plugins);
  refuseUnused(file, plugins, saved.plugins);
  const { source, locate } = saved.world.content;
  const reader = new ContentReader();
  reader.overlays.push({ at: [], value: source, locate, replaces: true });
  const request = reader.faults.finish(() => readRequest(reader, flags, scenarioFile));
  const differences = isDeepStrictEqual(treeOf(reader.overlays), source)
    ? otherOptions(saved, request).map((name) => describeSaved(saved, name))
    : ['other content than --content, --map and --set give'];
  if (differences.length === 0) return saved;
  throw new InputError(`${file}: was made with ${differences.join(' and ')}, and can only go on as it was`);
}
