import { z } from 'zod';
import { Faults } from '../engine/input-error.ts';
import { OTHER_MODE_NAMES } from '../modes/catalogue.ts';
import { settleOptions } from '../modes/conquest/settle-options.ts';
import type { Content } from '../schema/content.ts';
import { parseJson } from '../schema/json-document.ts';
import type { MatchOptions } from '../schema/match-options.ts';
import { didYouMean, likelyName } from '../schema/spelling.ts';
import { describePath, type Locate, validate } from '../schema/validate.ts';
import { generalNameSchema } from '../schema/war-options.ts';
import { QUALITY_NAMES } from '../view/quality.ts';
import { TIMES_OF_DAY } from '../view/sky/daylight.ts';

const SCENE_NAMES = ['conquest', 'theatre', 'arena', 'lab'] as const;
const SWITCHES = ['spectate', 'benchmark', 'paused', 'debug', 'inspector', 'debugger'] as const;
const MATCH_NAMES = ['mode', 'map', 'scale', 'seed', 'side', 'difficulty', 'strategist'] as const;
const NUMBERS: readonly string[] = ['scale', 'seed'];

const onOff = z.stringbool({ truthy: ['', '1', 'true'], falsy: ['0', 'false'] }).default(false);

const pageSchema = z.object({
  scene: z.enum(SCENE_NAMES).optional(),
  quality: z.enum(QUALITY_NAMES).optional(),
  time: z.enum(TIMES_OF_DAY).optional(),
  coalition: generalNameSchema.optional(),
  vpa: generalNameSchema.optional(),
  spectate: onOff,
  benchmark: onOff,
  paused: onOff,
  debug: onOff,
  inspector: onOff,
  debugger: onOff,
});

/** What the page's address asks for. With no `scene` it is the menu, filled in from `match`. */
export interface Address extends z.output<typeof pageSchema> {
  readonly match: Pick<MatchOptions, (typeof MATCH_NAMES)[number]>;
}

const NAMES: readonly string[] = [...pageSchema.keyof().options, ...MATCH_NAMES];

/** A name that is like none of its own is passed over, since links gain them on their way round the web. */
function misnamed(given: URLSearchParams): string[] {
  return [...new Set(given.keys())].flatMap((name) => {
    const [first, ...others] = new Set(given.getAll(name));
    const likely = NAMES.includes(name) ? name : likelyName(name, NAMES);
    if (likely === name) return others.map((other) => `address: ${name}=${other}: already given as ${first}`);
    return likely === undefined ? [] : [`address: ${name}=${first}: no such setting; ${didYouMean(likely)}`];
  });
}

export function readAddress(content: Content, query: string): Address {
  const given = new URLSearchParams(query);
  const isSwitch = (name: string): boolean => SWITCHES.some((each) => each === name);
  const values = Object.fromEntries([...given].filter(([name, value]) => value !== '' || isSwitch(name)));
  const locate: Locate = (path) => `address: ${describePath(path)}=${values[describePath(path)] ?? ''}`;
  const typed = (name: string): string | number =>
    NUMBERS.includes(name) && /^\s*-?[\d.]*\d\s*$/.test(values[name]) ? Number(values[name]) : values[name];

  const faults = new Faults();
  faults.lines.push(...misnamed(given));
  const page = faults.attempt(() => validate(pageSchema, values, locate));
  // As on the command line, where a scene is a mode.
  if (values.mode === values.scene && OTHER_MODE_NAMES.includes(values.mode)) delete values.mode;
  const match = Object.fromEntries(
    MATCH_NAMES.filter((name) => name in values).map((name) => [name, typed(name)]),
  );
  // Arena's maps are its levels, which it checks for itself.
  const options = values.scene === 'arena' ? { ...match, map: undefined } : match;
  faults.finish(() => settleOptions(content, options, { options: locate, scenario: locate }));
  return { ...page!, match };
}

/** The scenario that a link carries after `#scenario=`, where no server limits its length. */
export function readLinkedScenario(fragment: string): unknown {
  const json = new URLSearchParams(fragment.replace(/^#/, '')).get('scenario');
  return json === null ? undefined : parseJson(new TextEncoder().encode(json), 'address: #scenario').value;
}

/** The scene that shows a match, and the settings that another like it would have. */
export function addressOf(options: MatchOptions): Pick<Address, 'scene' | 'match' | 'coalition' | 'vpa'> {
  const scene = SCENE_NAMES.find((name) => name === options.mode && OTHER_MODE_NAMES.includes(name));
  const names = MATCH_NAMES.filter((name) => options[name] !== undefined && !(scene && name === 'mode'));
  return {
    ...options.ai,
    scene: scene ?? 'conquest',
    match: Object.fromEntries(names.map((name) => [name, options[name]])),
  };
}

export function writeAddress({ scene, match, coalition, vpa, quality, time, ...switches }: Address): string {
  const settings = [
    ['scene', scene],
    ...MATCH_NAMES.map((name) => [name, match[name]]),
    ['coalition', coalition],
    ['vpa', vpa],
    ['quality', quality],
    ['time', time],
  ]
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`);
  return [...settings, ...SWITCHES.filter((name) => switches[name])].join('&');
}
