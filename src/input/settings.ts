import { z } from 'zod';
import { share } from '../schema/fields.ts';
import { QUALITY_NAMES } from '../view/quality.ts';
import { TIMES_OF_DAY } from '../view/sky/daylight.ts';

const SETTINGS_VERSION = 1;
export const SENSITIVITY = { least: 0.2, most: 4 };
export const FIELD_OF_VIEW = { least: 70, most: 95 };

const sensitivity = z.number().min(SENSITIVITY.least).max(SENSITIVITY.most).default(1);
const rebound = z
  .record(z.string(), z.array(z.string()).readonly())
  .default({})
  .describe('By action, and only what the player has changed, so that a new action gets its default');

const FIELDS = {
  mouseSensitivity: sensitivity,
  gamepadSensitivity: sensitivity,
  touchSensitivity: sensitivity,
  invertLook: z.boolean().default(false),
  aimAssist: z.boolean().default(true).describe('For a gamepad and for touch; never for a mouse'),
  fieldOfView: z.number().min(FIELD_OF_VIEW.least).max(FIELD_OF_VIEW.most).optional(),
  bob: z.boolean().default(true),
  volume: share.default(0.8),
  muted: z.boolean().default(false),
  quality: z.enum(QUALITY_NAMES).optional().describe('Chosen from the device, if left out'),
  timeOfDay: z.enum(TIMES_OF_DAY).default('day'),
  keyboard: rebound,
  gamepad: rebound,
  class: z.string().optional().describe('The one that he last deployed as'),
  hintsLearnt: z.array(z.string()).default([]),
};

const settingsSchema = z.object(FIELDS);
const storedSchema = z.looseObject({ version: z.int().positive() });

export type Settings = Readonly<z.output<typeof settingsSchema>>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A faulty field takes its default, and the rest are kept. One from a later version is passed over. */
export function readSettings(text: string): { settings: Settings; isWhole: boolean } {
  const stored = storedSchema.safeParse(parseJson(text)).data;
  if (!stored) return { settings: DEFAULT_SETTINGS, isWhole: false };
  const fields = Object.entries(FIELDS).filter(([name]) => name in stored);
  const sound = fields.filter(([name, schema]) => schema.safeParse(stored[name]).success);
  return {
    settings: settingsSchema.parse(Object.fromEntries(sound.map(([name]) => [name, stored[name]]))),
    isWhole: sound.length === fields.length,
  };
}

export function writeSettings(settings: Settings): string {
  return JSON.stringify({ version: SETTINGS_VERSION, ...settings });
}
