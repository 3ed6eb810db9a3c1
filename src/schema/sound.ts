import { z } from 'zod';
import { count, expectKnown, nonNegative, positive, share, signed } from './fields.ts';

/** The sounds that the game asks for by name. Content may add others, for its tables to name. */
// prettier-ignore
const CUES = [
  'rifle', 'cannon', 'launch', 'thump', 'toss', 'blast', 'explosion', 'smoke',
  'ground', 'water', 'obstacle', 'vehicle', 'body', 'head',
  'step', 'wade', 'magazineIn', 'dryFire', 'handling', 'hatch',
  'hit', 'kill', 'spotted', 'supplied', 'radio', 'gained', 'lost', 'won', 'beaten',
  'clang', 'vanish',
] as const;

// prettier-ignore
const LOOPS = [
  'foot', 'wheels', 'tracks', 'rotor', 'wing', 'missile', 'fire', 'wind', 'battle',
  'seeking', 'locked', 'warning', 'repair',
] as const;

export type SoundName = (typeof CUES | typeof LOOPS)[number];

const hertz = z.number().min(10).max(12_000);
const seconds = nonNegative.max(6);

/** The events that content gives a sound to. The rest choose theirs by what was fired, hit or won. */
// prettier-ignore
const SOUNDED_EVENTS = [
  'memberFell', 'missileBurst', 'ordered', 'deployed', 'reloading', 'equipped', 'locked', 'overheated', 'repaired',
  'revived', 'resupplied', 'spotted', 'playerHurt', 'nearMiss', 'playerDied', 'detected', 'entered', 'left',
  'collided', 'flares', 'rearmed', 'radio', 'scored', 'ability', 'released', 'parried', 'arriving', 'waveBegan',
  'waveBeaten',
] as const;

const soundsByName = z.record(z.string(), z.string());
const soundsByEvent = z.partialRecord(z.enum(SOUNDED_EVENTS), z.string());

const layerSchema = z.strictObject({
  wave: z
    .enum(['sine', 'saw', 'square', 'low', 'band', 'high'])
    .describe('A tone, or noise through a filter of that kind'),
  hz: hertz.describe('The tone’s pitch, or the filter’s'),
  toHz: hertz.optional().describe('Where it has slid to by its end; a loop does not slide'),
  resonance: z.number().min(0.5).max(40).default(0.8).describe('The filter’s Q'),
  gain: share.default(1).describe('Its loudness among the layers'),
  at: seconds.default(0).describe('Seconds into the sound'),
  attack: seconds.default(0.001).describe('Seconds to swell'),
  hold: seconds.default(0).describe('Seconds at its loudest'),
  decay: seconds.default(0.1).describe('Seconds to die away'),
  beat: z
    .strictObject({
      hz: positive.max(200).describe('Pulses a second'),
      sharpness: positive.max(40).describe('The greater, the shorter each pulse'),
    })
    .optional()
    .describe('Pulses its loudness, as pistons and blades do'),
});

const recipeSchema = z.strictObject({
  gain: share.describe('Its peak, heard from close by'),
  carries: positive.default(10).describe('The metres at which it is half as loud'),
  drive: z.number().min(0.1).max(10).default(0.1).describe('Distortion, which gives a bang its body'),
  echo: share.default(0).describe('How loudly the land throws it back'),
  variety: share.max(0.5).default(0).describe('How far its pitch strays from one playing to the next'),
  loopSeconds: z.number().min(0.1).max(6).optional().describe('For a sound that goes on'),
  layers: z.array(layerSchema).min(1).max(12).describe('Tones and noises, played together'),
});

export const soundSchema = z
  .strictObject({
    mostVoices: count.min(1).max(128).describe('Short sounds at once'),
    mostLoops: count.min(1).max(32).describe('Engines and the like at once'),
    speedOfSound: signed.min(300).describe('Metres a second'),
    faintest: share.describe('Anything quieter only adds to the rumble of the battle'),
    dullingMetres: positive.describe('The distance that halves the highest pitch heard'),
    voices: soundsByName.describe(
      'By the id of a weapon, gun, launcher, vehicle’s projectile or unit; the rest go by their kind',
    ),
    placedEvents: soundsByEvent.describe('By type of event: heard from where it happened'),
    ownEvents: soundsByEvent.describe('By type of event: heard in the player’s hands or headset'),
    recipes: z.record(z.string(), recipeSchema).describe('By name: how each sound is synthesised'),
  })
  .superRefine((sound, context) => {
    const { recipes } = sound;
    for (const name of [...CUES, ...LOOPS]) expectKnown(context, 'sound', recipes, name, ['recipes']);
    for (const table of ['voices', 'placedEvents', 'ownEvents'] as const) {
      for (const [key, name] of Object.entries(sound[table]))
        expectKnown(context, 'sound', recipes, name, [table, key]);
    }
  });

export type SoundData = z.output<typeof soundSchema>;
export type Recipe = z.output<typeof recipeSchema>;
export type Layer = z.output<typeof layerSchema>;
