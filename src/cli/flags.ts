import { InvalidArgumentError, Option } from 'commander';
import { OTHER_MODE_NAMES } from '../modes/catalogue.ts';
import { adviseOnComma } from '../schema/diagnosis.ts';
import { DIFFICULTIES, SIDES } from '../schema/fields.ts';
import { LARGEST_SCALE, type MatchOptions, PLAYERS, STRATEGIST_SIDES } from '../schema/match-options.ts';
import { isTree } from '../schema/overlay.ts';
import { didYouMean } from '../schema/spelling.ts';
import { GENERAL_NAMES } from '../schema/war-options.ts';
import { JSON_ENDING } from './content-files.ts';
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
function bySideOption(flags: string, description: string, values: readonly string[]): Option {
  const option = new Option(flags, description);
  const pairs = SIDES.flatMap((side) => values.map((value) => `${side}=${value}`));
  REPEATABLE.add(option);
  return option.argParser((text, earlier: Record<string, string> = {}) => {
    const meant = pairs.find((pair) => pair === text.toLowerCase());
    if (meant && meant !== text) throw new InvalidArgumentError(didYouMean(meant));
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
    new Option('--difficulty <level>', "of the player's enemy, or of Theatre's AIs").choices(DIFFICULTIES),
    new Option('--player <kind>', 'novice and expert are scripted; idle never deploys').choices(
      PLAYERS.filter((player) => player !== 'human'),
    ),
    new Option(
      '--strategist <side>',
      'in Conquest, leads this side in place of the utility commander',
    ).choices(STRATEGIST_SIDES),
    bySideOption(
      '--ai <side=ai>',
      'in Theatre: standard or advanced, with :easy, :normal or :hard; or random (default: advanced)',
      GENERAL_NAMES,
    ),
    contentOption(),
    pluginOption(),
    repeatable(new Option('--set <path=value>', 'changes one figure of the content; may be repeated')),
  ];
}

export function isMapFile(map: string | undefined): map is string {
  return map !== undefined && (JSON_ENDING.test(map) || /[/\\]/.test(map));
}

function quoted(value: string): string {
  return /^[\w./=+:-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;
}

/** As it would be typed. A flag that was repeated has a list of values, or one for each side. */
export function spellFlag(name: string, value: unknown): string {
  const values = isTree(value) ? Object.entries(value).map((pair) => pair.join('=')) : [value].flat();
  return values.map((each) => `--${name} ${quoted(String(each))}`).join(' ');
}
