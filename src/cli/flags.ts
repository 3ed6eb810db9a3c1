import { InvalidArgumentError, Option } from 'commander';
import { loadMode, OTHER_MODE_NAMES } from '../modes/catalogue.ts';
import type { ModeMatch } from '../modes/mode.ts';
import { adviseOnComma } from '../schema/diagnosis.ts';
import { DIFFICULTIES, SIDES } from '../schema/fields.ts';
import {
  LARGEST_SCALE,
  type MatchOptions,
  matchOptionsSchema,
  PLAYERS,
  STRATEGIST_SIDES,
} from '../schema/match-options.ts';
import { childOf } from '../schema/overlay.ts';
import { scenarioSchema } from '../schema/scenario.ts';
import { noSuch } from '../schema/spelling.ts';
import { describePath, validate } from '../schema/validate.ts';
import { ContentReader, JSON_ENDING } from './content-files.ts';
import { readJson } from './files.ts';
import { loadPlugins } from './plugin-files.ts';
import { REPEATABLE } from './run.ts';

export const LARGEST_SEED = 0xffffffff;

export interface MatchFlags extends Omit<MatchOptions, 'scenario'> {
  readonly content?: readonly string[];
  readonly plugin?: readonly string[];
  readonly set?: readonly string[];
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export function secondsOption(description: string): Option {
  return new Option('--seconds <n>', description).argParser((text) => {
    if (/^\d{0,9}\.?\d{1,9}$/.test(text)) return Number(text);
    const advice = /^\d+,\d+$/.test(text) ? `; ${adviseOnComma(text)}` : '';
    throw new InvalidArgumentError(`Expected a number of seconds, such as 90 or 2.5${advice}.`);
  });
}

export function repeatable(option: Option): Option {
  REPEATABLE.add(option);
  return option.argParser((text, earlier: string[] = []) => [...earlier, text]);
}

export function contentOption(): Option {
  return repeatable(
    new Option('--content <folder>', 'a mod, laid over the built-in content; may be repeated'),
  );
}

export function pluginOption(): Option {
  return repeatable(new Option('--plugin <file>', 'a module with components and systems; may be repeated'));
}

/** Given once for each side, as `vpa=VALUE`. */
function bySideOption(flags: string, description: string): Option {
  const option = new Option(flags, description);
  REPEATABLE.add(option);
  return option.argParser((text, earlier: Record<string, string> = {}) => {
    const [, side, value] = /^([^=]*)=(.+)$/.exec(text) ?? [];
    if (!SIDES.some((known) => known === side))
      throw new InvalidArgumentError(`Expected ${SIDES.map((known) => `${known}=...`).join(' or ')}.`);
    if (side in earlier) throw new InvalidArgumentError(`It is already given for ${side}.`);
    return { ...earlier, [side]: value };
  });
}

/** None has a default here, so that a scenario's own seed and difficulty count unless a flag is given. */
export function matchOptions(): Option[] {
  return [
    new Option(
      '--mode <id>',
      `${['an entry of modes.json', ...OTHER_MODE_NAMES].join(', or ')} (default: quick)`,
    ),
    new Option('--map <id|file>', "a map of the content, or a map's .json file (default: the mode's)"),
    new Option('--scale <n>', 'multiplies rosters and tickets (default: 1)').argParser(
      wholeNumber(1, LARGEST_SCALE),
    ),
    new Option('--seed <n>', 'the same seed gives the same match (default: 1)').argParser(
      wholeNumber(0, LARGEST_SEED),
    ),
    new Option('--side <side>', "the player's side").choices(SIDES),
    new Option('--difficulty <level>', "of the player's enemy").choices(DIFFICULTIES),
    new Option('--player <kind>', 'novice and expert are scripted; idle never deploys').choices(
      PLAYERS.filter((player) => player !== 'human'),
    ),
    new Option(
      '--strategist <side>',
      'in Conquest, leads this side in place of the utility commander',
    ).choices(STRATEGIST_SIDES),
    bySideOption(
      '--ai <side=ai>',
      'in Theatre: standard or advanced, with :easy, :normal or :hard; or random (default: advanced:normal)',
    ),
    contentOption(),
    pluginOption(),
    repeatable(new Option('--set <path=value>', 'changes one figure of the content; may be repeated')),
  ];
}

export function isMapFile(map: string | undefined): map is string {
  return map !== undefined && (JSON_ENDING.test(map) || /[/\\]/.test(map));
}

/** Content is laid in this order: the built-in, each plugin's, each mod, the map file, each `--set`. */
export async function matchFromFlags(flags: MatchFlags, scenarioFile?: string): Promise<ModeMatch> {
  const given = matchOptionsSchema.keyof().options.map((name) => [name, childOf(flags, name)]);
  const options: MatchOptions = Object.fromEntries(given.filter(([, value]) => value !== undefined));
  const reader = new ContentReader(flags.content, await loadPlugins(flags.plugin));
  const { faults } = reader;
  if (isMapFile(flags.map)) options.map = reader.addMap(flags.map);
  for (const setting of flags.set ?? []) reader.addSetting(setting);
  const content = reader.tryCompile();
  const scenario =
    scenarioFile === undefined ? undefined : faults.attempt(() => readJson(scenarioFile, faults));
  const mode = await loadMode(flags.mode);
  return faults.finish(() => {
    if (!content) {
      // With no content to hold it against, a scenario can still be checked for its form.
      if (scenario && !OTHER_MODE_NAMES.includes(flags.mode ?? ''))
        validate(scenarioSchema, scenario.value, scenario.locate);
      return undefined;
    }
    const modeNames = [...Object.keys(content.modes), ...OTHER_MODE_NAMES];
    if (flags.mode !== undefined && !modeNames.includes(flags.mode)) {
      faults.lines.push(`--mode: ${noSuch('mode', flags.mode, modeNames)}`);
      return undefined;
    }
    return mode.createMatch(
      content,
      { ...options, ...(scenario && { scenario: scenario.value }) },
      { options: (path) => `--${describePath(path)}`, ...(scenario && { scenario: scenario.locate }) },
    );
  })!;
}
