import { z } from 'zod';
import { DIFFICULTIES, nonNegative, positive, share } from '../fields.ts';
import { SKILLS } from '../players.ts';
import { duration } from '../tree-nodes.ts';
import { abilitySchema, tagSchema } from './abilities.ts';
import { levelSchema } from './levels.ts';
import { ABILITY_SLOTS, monsterSchema } from './monsters.ts';

/** A projectile's type is one byte, which Conquest's share. */
const MOST_ABILITIES = 192;

const rulesSchema = z.strictObject({
  level: z.string().describe('Played unless another is asked for'),
  timeLimitSeconds: duration.describe('The enemies win when it is up'),
  breakSeconds: duration.describe('Before each wave. The player is healed and resupplied as it begins'),
  arrivalSeconds: duration.describe('From a monster’s appearing until it is ready'),
  corpseSeconds: duration.describe('How long a dead monster stays'),
  memorySeconds: duration.describe('How long a monster remembers where it last saw its target'),
  pitDepth: positive.max(50).describe('A fall of so many metres kills'),
  player: z
    .strictObject({
      class: z.string().describe('An entry of classes.json'),
      abilities: z.array(z.string()).max(ABILITY_SLOTS).describe('Entries of abilities.json'),
      buttons: z
        .strictObject({
          dodge: tagSchema.describe('For the dodge button'),
          block: tagSchema.describe('For the block button'),
        })
        .describe('The tag that each asks for'),
    })
    .describe('What he fights with'),
  scriptedPlayers: z
    .record(
      z.enum(SKILLS),
      z.strictObject({
        answers: share.describe('The share of attacks that he tries to avoid'),
        keepsMoving: z.boolean().describe('He circles his target. Otherwise he stands to shoot'),
        distance: positive.describe('That he likes to keep from his target'),
      }),
    )
    .describe('How the novice and the expert fight'),
});

const difficultySchema = z.strictObject({
  windUp: positive.max(10).describe('Multiplies the wind-ups of monsters'),
  damage: nonNegative.describe('Multiplies their damage to the player'),
});

/** The folder content/arena. It is checked when Arena is loaded, since a program may add nodes of its own. */
export const arenaSchema = z.strictObject({
  rules: rulesSchema,
  difficulties: z.record(z.enum(DIFFICULTIES), difficultySchema),
  abilities: z
    .record(z.string(), abilitySchema)
    .refine(
      (table) => Object.keys(table).length <= MOST_ABILITIES,
      `holds more than ${MOST_ABILITIES} abilities`,
    ),
  monsters: z.record(z.string(), monsterSchema),
  trees: z.record(z.string(), z.unknown()),
  levels: z.record(z.string(), levelSchema),
});

export type ArenaData = z.output<typeof arenaSchema>;
