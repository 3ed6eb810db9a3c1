import { z } from 'zod';
import { nonNegative, positive } from '../fields.ts';
import { colourSchema } from './abilities.ts';

export const TEAMS = ['player', 'enemies', 'neutral'] as const;
export const Team = { player: 0, enemies: 1, neutral: 2 } as const;

export const ABILITY_SLOTS = 8;
export const LARGEST_RADIUS = 2;

const lookSchema = z.strictObject({
  build: z.enum(['hulking', 'armoured', 'robed']).describe('Of its body'),
  head: z.enum(['horns', 'visor', 'crest', 'hood', 'crown']).describe('What is on its head'),
  weapon: z.enum(['none', 'axe', 'rifle', 'staff']).describe('What it holds'),
  cape: z.boolean().default(false).describe('It wears one'),
  body: colourSchema.describe('A colour, such as #ff8020'),
  armour: colourSchema.describe('A colour, such as #ff8020'),
  glow: colourSchema.describe('Its eyes, and the light in its armour and weapon'),
});

/** A row of the monster table. */
export const monsterSchema = z
  .strictObject({
    name: z.string().min(1).describe('As the screens show it'),
    team: z.enum(TEAMS).default('enemies').describe('That it belongs to'),
    attributes: z
      .strictObject({
        health: positive.describe('It dies at 0'),
        mana: nonNegative.default(0).describe('That abilities may cost'),
        speed: nonNegative.max(30).describe('Metres a second'),
        attackPower: nonNegative.default(1).describe('Multiplies the damage of its abilities'),
      })
      .describe('The full value of each'),
    attackRange: positive.describe('For an ability with no range of its own'),
    sightRadius: nonNegative.max(1000).describe('Within which it first sees a target'),
    loseSightRadius: nonNegative.max(1000).describe('Out to which it goes on seeing one'),
    peripheralAngle: positive.max(180).describe('Degrees to either side of its heading'),
    hearingRadius: nonNegative.default(0).describe('A shot so near tells it where the player is'),
    senses: z
      .strictObject({
        enemies: z.boolean().default(true).describe('Those of the other team'),
        neutrals: z.boolean().default(true).describe('Those of neither team'),
        friends: z.boolean().default(false).describe('Those of its own team'),
      })
      .prefault({})
      .describe('Whom it notices'),
    turnRate: positive.default(360).describe('Degrees a second'),
    height: z.number().min(0.5).max(10).default(1.8).describe('Metres'),
    radius: positive.max(LARGEST_RADIUS).default(0.4).describe('Of its body'),
    isBoss: z.boolean().default(false).describe('Its health and mana are shown on the screen'),
    tree: z.string().describe('The name of a file in trees/'),
    abilities: z.array(z.string()).max(ABILITY_SLOTS).describe('Entries of abilities.json'),
    look: lookSchema.describe('How it is drawn'),
  })
  .refine(({ sightRadius, loseSightRadius }) => loseSightRadius >= sightRadius, {
    path: ['loseSightRadius'],
    message: 'must be at least sightRadius',
  });

export type MonsterData = z.output<typeof monsterSchema>;
export type MonsterLook = MonsterData['look'];
