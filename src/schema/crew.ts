import { z } from 'zod';
import { count, nonNegative, positive, share, signed } from './fields.ts';
import { type Arms, projectileNamed, type ProjectileType } from './soldier-arms.ts';
import { TARGET_CLASSES, WEAPONS_PER_UNIT } from './units.ts';

export const SEATS = ['driver', 'gunner'] as const;

const angle = z.number().min(-90).max(90);

const armamentSchema = z.strictObject({
  name: z.string(),
  projectile: z.string(),
  roundsPerSecond: positive.max(100),
  rounds: count.min(1).max(100_000),
  reloadSeconds: positive
    .optional()
    .describe('Once its rounds are spent. Without it, it is rearmed at a pad'),
  spread: nonNegative.max(20).describe('Degrees from the line of aim to the edge of the cone'),
  arc: positive.max(180).default(180).describe('Degrees that it turns to either side of the nose'),
  elevation: z.tuple([angle, angle]).describe('Lowest and highest: from level, or in a jet from the nose'),
  lock: z
    .strictObject({
      on: z.array(z.enum(TARGET_CLASSES)).min(1),
      range: positive,
      cone: positive.max(60).describe('Degrees from the line of aim'),
      seconds: positive,
    })
    .optional()
    .describe('It is guided, and fires only at what it has locked on to'),
});

const vehicleSchema = z.strictObject({
  sight: z.strictObject({
    up: positive.describe('Of the crew’s eye, from the underside. Shots leave from there'),
    ahead: signed.describe('Of the middle'),
    fieldOfView: positive.max(120),
    isInCab: z
      .boolean()
      .default(false)
      .describe('The crew’s view is through a windscreen, and not from a hatch'),
  }),
  chase: z.strictObject({ behind: positive, above: nonNegative }).describe('The camera, from the sight'),
  turretRate: positive.describe('Degrees a second, in the player’s hands'),
  armaments: z.array(z.string()).max(WEAPONS_PER_UNIT),
});

const detectionSchema = z.strictObject({
  ground: z.strictObject({ sight: positive, engineNoise: nonNegative }),
  helicopter: z.strictObject({
    perSecond: positive.describe('At arm’s length, falling to nothing at `range`'),
    range: positive,
    lurking: z.strictObject({ below: nonNegative, slowerThan: nonNegative, factor: positive }),
    againstSky: positive,
    earshot: z.strictObject({ range: nonNegative, factor: positive }),
  }),
  jet: z.strictObject({
    above: nonNegative.describe('Lower than this, it is detected as a helicopter is'),
    range: positive,
    radars: z.array(z.string()).describe('Unit types that need no line of sight to it'),
  }),
  rivals: z.strictObject({
    types: z.array(z.string()).describe('Each adds `affinity` for the player, when he is in any of them'),
    affinity: nonNegative,
  }),
});

export const crewSchema = z.strictObject({
  reach: positive.describe('From a hull, to get in'),
  sightSeconds: positive.describe('To put his eye to the sight'),
  parachute: z.strictObject({
    landingSpeed: positive,
    secondsAloft: positive.describe('He never falls so fast that the ground is nearer than this'),
  }),
  spares: z.strictObject({
    type: z.string(),
    abandonedSeconds: positive,
    abandonedBeyond: positive.describe('From the player'),
  }),
  crash: z.strictObject({
    safeSpeed: nonNegative,
    damagePerSpeed: nonNegative.describe('HP, whatever the armour, for each m/s over'),
    aircraftFactor: nonNegative,
  }),
  ground: z.strictObject({
    acceleration: positive,
    braking: positive,
    coasting: positive.describe('Slowing, with no key held'),
    reverseSpeed: positive,
    wheeledSlope: positive.max(80),
    fullTurnSpeed: positive.describe('Wheels turn the vehicle less when it is slower than this'),
  }),
  rotor: z.strictObject({
    acceleration: positive,
    sidewaysSpeed: positive.describe('And backwards'),
    turnRate: positive,
    climbSpeed: positive,
    touchdownSpeed: positive,
    clearance: positive.describe('What it keeps by itself over the ground ahead, unless told to descend'),
    tilt: z.strictObject({ perAcceleration: nonNegative, atTopSpeed: nonNegative }).describe('Degrees'),
  }),
  wing: z.strictObject({
    slowest: share.describe('Of its cruising speed'),
    fastest: signed.min(1),
    acceleration: positive,
    turnRate: positive,
    steepest: positive.max(80).describe('Climb or dive'),
    bank: nonNegative.max(90).describe('In the tightest turn'),
    clearance: positive.describe('What it keeps by itself over the ground ahead, unless it is dived'),
    divesBelow: angle.describe('Looking lower than this is a dive that he means'),
    beyondMap: nonNegative.describe('How far it may fly past the edge'),
  }),
  ceiling: positive.describe('Above the ground'),
  flares: z.strictObject({
    count,
    gapSeconds: positive,
    burnSeconds: positive.describe('Meanwhile they draw off every missile'),
  }),
  rearm: z.strictObject({
    seconds: positive.describe('Landed, for a helicopter'),
    within: positive.describe('Of a pad'),
    advisedBelow: share.describe('Of its HP. The HUD then leads him to the pad'),
    pass: z
      .strictObject({ within: positive, below: positive, seconds: positive })
      .describe('A jet flies low over the pad instead'),
  }),
  detection: detectionSchema,
  armaments: z.record(z.string(), armamentSchema),
  vehicles: z.record(z.string(), vehicleSchema).describe('By unit type: those that the player can enter'),
});

export type Armament = Readonly<z.output<typeof armamentSchema>> & {
  readonly projectileType: ProjectileType;
};

/** A type of vehicle as the player has it. */
export type CrewType = Readonly<Omit<z.output<typeof vehicleSchema>, 'armaments'>> & {
  readonly armaments: readonly Armament[];
};

/** By the id of the unit type. */
export function compileCrewTypes(
  { vehicles, armaments }: z.output<typeof crewSchema>,
  arms: Arms,
): Record<string, CrewType> {
  const armamentOf = (name: string): Armament => ({
    ...armaments[name],
    projectileType: projectileNamed(arms, armaments[name].projectile),
  });
  return Object.fromEntries(
    Object.entries(vehicles).map(([id, each]) => [
      id,
      { ...each, armaments: each.armaments.map(armamentOf) },
    ]),
  );
}
