import { z } from 'zod';
import { count, nonNegative, positive, share, signed } from '../fields.ts';
import { duration } from '../tree-nodes.ts';

export const ATTRIBUTES = ['health', 'mana', 'speed', 'attackPower'] as const;
export const Attribute = { health: 0, mana: 1, speed: 2, attackPower: 3 } as const;

export const MOTIONS = ['swing', 'throw', 'shoot', 'smite', 'sweep', 'vanish', 'meditate', 'shout'] as const;
export type MotionId = (typeof MOTIONS)[number];

const SHORTEST_WARNING_SECONDS = 0.1;

export const tagSchema = z
  .string()
  .regex(/^\w+(\.\w+)*$/, 'expected words joined by dots, such as attack.melee')
  .describe('A tag, such as attack.melee. It also counts as each tag that it nests in');
export const colourSchema = z.string().regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as "#ff8020"');
const arc = positive.max(180).describe('Degrees to either side of its heading');

const effectSchema = z
  .strictObject({
    on: z.enum(['target', 'self']).default('target').describe('Whom it acts on'),
    attribute: z.enum(ATTRIBUTES).describe('What it changes'),
    add: signed.default(0).describe('At once. Health taken from a target is multiplied by attack power'),
    perSecond: signed.default(0).describe('Added for as long as it lasts'),
    factor: nonNegative.max(100).default(1).describe('On speed or attack power, for as long as it lasts'),
    relative: z.boolean().default(false).describe('`add` and `perSecond` are shares of the full value'),
    seconds: duration.default(0).describe('How long it lasts'),
    grants: z.array(tagSchema).default([]).describe('Tags held for as long as it lasts'),
  })
  .refine(
    ({ seconds, perSecond, factor, grants }) => seconds > 0 || (!perSecond && factor === 1 && !grants.length),
    {
      path: ['seconds'],
      message: 'perSecond, factor and grants need a time to last for',
    },
  )
  .refine(({ attribute, factor }) => factor === 1 || attribute === 'speed' || attribute === 'attackPower', {
    path: ['factor'],
    message: 'only speed and attackPower take a factor',
  });

const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('none').describe('It has only its effects') }),
  z.strictObject({
    type: z.literal('melee').describe('A blow at whoever is in front'),
    reach: positive.describe('Metres'),
    arc,
  }),
  z.strictObject({
    type: z.literal('projectile').describe('Something thrown or fired'),
    speed: positive.min(0.1).max(1000).describe('Metres a second'),
    radius: positive.max(5).describe('Of the projectile'),
    shots: count.min(1).max(100).default(1).describe('Evenly over the active time'),
    spread: nonNegative.max(45).default(0).describe('Degrees to either side'),
    lead: share.default(0).describe('How far it allows for the target’s movement'),
  }),
  z
    .strictObject({
      type: z.literal('column').describe('Strikes all who stand on a strip of floor'),
      length: positive.describe('From its user'),
      width: positive.describe('From side to side'),
    })
    .describe('A strip of floor'),
  z.strictObject({
    type: z.literal('sweep').describe('A beam that swings across an arc'),
    length: positive.describe('Of the beam'),
    arc,
    height: positive.describe('It passes over whoever is lower'),
  }),
  z.strictObject({
    type: z.literal('teleport').describe('Its user appears somewhere else'),
    ring: z.tuple([nonNegative, positive]).describe('Least and most distance from the target'),
    tries: count.min(1).max(100).describe('Places that it draws before it gives up'),
  }),
  z.strictObject({
    type: z.literal('dash').describe('A burst of movement'),
    speed: positive.max(40).describe('For the active time'),
  }),
  z.strictObject({
    type: z.literal('call').describe('A shout to its friends'),
    radius: positive.describe('Friends so near learn of its target'),
  }),
]);

const cueSchema = z.strictObject({
  motion: z.enum(MOTIONS).default('throw').describe('What its user’s body does'),
  colour: colourSchema.default('#ff8a2a').describe('Of its light, such as #ff8020'),
  windUpSound: z.string().default('windUp').describe('A recipe of sound.json'),
  releaseSound: z.string().default('whoosh').describe('A recipe of sound.json'),
});

export const abilitySchema = z
  .strictObject({
    tag: tagSchema.describe('What it is asked for by. Its user holds this tag while it is in use'),
    cost: z
      .partialRecord(z.enum(ATTRIBUTES), nonNegative)
      .default({})
      .describe('Taken from its user, by attribute'),
    cooldownSeconds: duration.default(0).describe('From its end'),
    windUpSeconds: duration.default(0).describe('The warning, before it acts'),
    lockSeconds: duration.default(0).describe('Its aim is fixed for this last part of the wind-up'),
    activeSeconds: duration.default(0).describe('For which it acts'),
    recoverySeconds: duration.default(0).describe('After it has acted, until its user is free'),
    held: z.boolean().default(false).describe('It stays active for as long as the player holds its button'),
    blockedBy: z
      .array(tagSchema)
      .default([])
      .describe('It cannot start while its user holds any of these tags'),
    grants: z.array(tagSchema).default([]).describe('Further tags held while it is in use'),
    range: positive.optional().describe('In place of its user’s attack range'),
    pace: nonNegative.max(10).default(1).describe('Multiplies its user’s speed while it is in use'),
    stowsWeapon: z.boolean().default(false).describe('The player cannot fire while it is in use'),
    damageTaken: z
      .strictObject({
        factor: nonNegative.max(100).describe('Multiplies damage that comes from within the arc'),
        arc: arc.default(180),
      })
      .optional()
      .describe('By its user, while it is active'),
    action: actionSchema.default({ type: 'none' }).describe('What happens when the wind-up ends'),
    effects: z.array(effectSchema).max(8).default([]).describe('What it does to attributes and tags'),
    cue: cueSchema.prefault({}).describe('How it is seen and heard'),
  })
  .refine(
    ({ effects, windUpSeconds }) =>
      windUpSeconds >= SHORTEST_WARNING_SECONDS || effects.every(({ on }) => on === 'self'),
    {
      path: ['windUpSeconds'],
      message: `an attack must give at least ${SHORTEST_WARNING_SECONDS} s of warning`,
    },
  );

export type AbilityData = z.output<typeof abilitySchema>;
export type AbilityAction = AbilityData['action'];

export interface EffectType extends Readonly<z.output<typeof effectSchema>> {
  readonly index: number;
  readonly attributeIndex: number;
  /** What it grants, and every tag that those nest in. */
  readonly holds: ReadonlySet<string>;
}

export interface AbilityType extends Readonly<AbilityData> {
  readonly index: number;
  readonly id: string;
  /** Its tag, and those that it nests in: any of them asks for it. */
  readonly answersTo: ReadonlySet<string>;
  /** The same, with what it grants. */
  readonly holds: ReadonlySet<string>;
  /** By attribute. */
  readonly costs: readonly number[];
  readonly effectTypes: readonly EffectType[];
}

/** `attack.melee` gives `attack` too. */
function withOuterTags(tags: readonly string[]): Set<string> {
  const parts = tags.map((tag) => tag.split('.'));
  return new Set(parts.flatMap((words) => words.map((_, last) => words.slice(0, last + 1).join('.'))));
}

export function compileAbilities(table: Readonly<Record<string, AbilityData>>): AbilityType[] {
  let effects = 0;
  return Object.entries(table).map(([id, data], index) => ({
    ...data,
    index,
    id,
    answersTo: withOuterTags([data.tag]),
    holds: withOuterTags([data.tag, ...data.grants]),
    costs: ATTRIBUTES.map((attribute) => data.cost[attribute] ?? 0),
    effectTypes: data.effects.map((effect) => ({
      ...effect,
      index: effects++,
      attributeIndex: Attribute[effect.attribute],
      holds: withOuterTags(effect.grants),
    })),
  }));
}

/** Every tag that anyone could hold. */
export function tagsOf(abilities: readonly AbilityType[]): Set<string> {
  const holders = abilities.flatMap((ability) => [ability, ...ability.effectTypes]);
  return new Set(holders.flatMap(({ holds }) => [...holds]));
}
