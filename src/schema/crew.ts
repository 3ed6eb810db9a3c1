import { z } from 'zod';
import { count, nonNegative, positive, share, signed } from './fields.ts';
import { type Arms, projectileNamed, type ProjectileType } from './soldier-arms.ts';
import { TARGET_CLASSES, WEAPONS_PER_UNIT } from './units.ts';

export const SEATS = ['driver', 'gunner'] as const;

const angle = z.number().min(-90).max(90);

const armamentSchema = z.strictObject({
  name: z.string().describe('As the HUD shows it'),
  projectile: z.string().describe('An entry of projectiles.json'),
  roundsPerSecond: positive.max(100).describe('Its rate of fire'),
  rounds: count.min(1).max(100_000).describe('In a full load'),
  reloadSeconds: positive
    .optional()
    .describe('Once its rounds are spent. Without it, it is rearmed at a pad'),
  spread: nonNegative.max(20).describe('Degrees from the line of aim to the edge of the cone'),
  arc: positive.max(180).default(180).describe('Degrees that it turns to either side of the nose'),
  elevation: z.tuple([angle, angle]).describe('Lowest and highest: from level, or in a jet from the nose'),
  lock: z
    .strictObject({
      on: z.array(z.enum(TARGET_CLASSES)).min(1).describe('The classes of target that it can lock on to'),
      range: positive.describe('The farthest that it locks on'),
      cone: positive.max(60).describe('Degrees from the line of aim'),
      seconds: positive.describe('For which a target must be kept in the cone'),
    })
    .optional()
    .describe('It is guided, and fires only at what it has locked on to'),
});

const vehicleSchema = z.strictObject({
  sight: z
    .strictObject({
      up: positive.describe('Of the crew’s eye, from the underside. Shots leave from there'),
      ahead: signed.describe('Of the middle'),
      fieldOfView: positive.max(120).describe('Degrees, through the sight'),
      isInCab: z
        .boolean()
        .default(false)
        .describe('The crew’s view is through a windscreen, and not from a hatch'),
    })
    .describe('Where the crew looks and fires from'),
  chase: z
    .strictObject({ behind: positive.describe('Metres back'), above: nonNegative.describe('Metres up') })
    .describe('The camera, from the sight'),
  turretRate: positive.describe('Degrees a second, in the player’s hands'),
  armaments: z
    .array(z.string())
    .max(WEAPONS_PER_UNIT)
    .describe('Entries of `armaments`, in the order of their slots'),
});

const detectionSchema = z.strictObject({
  ground: z
    .strictObject({
      sight: positive.describe('Within which an enemy that can see it notices it'),
      engineNoise: nonNegative.describe('Within which it is noticed even unseen'),
    })
    .describe('In a ground vehicle'),
  helicopter: z
    .strictObject({
      perSecond: positive.describe('At arm’s length, falling to nothing at `range`'),
      range: positive.describe('Beyond this it is not noticed'),
      lurking: z
        .strictObject({
          below: nonNegative.describe('Metres above the ground'),
          slowerThan: nonNegative.describe('Metres a second'),
          factor: positive.describe('Multiplies `perSecond`'),
        })
        .describe('Flying low and slow hides it'),
      againstSky: positive.describe('Multiplies `perSecond` when the sky is behind it'),
      earshot: z
        .strictObject({
          range: nonNegative.describe('Within which it is heard'),
          factor: positive.describe('Multiplies `perSecond`'),
        })
        .describe('Enemies near enough to hear it notice it sooner'),
    })
    .describe('In a helicopter, where an enemy’s awareness builds up'),
  jet: z
    .strictObject({
      above: nonNegative.describe('Lower than this, it is detected as a helicopter is'),
      range: positive.describe('Within which it is noticed'),
      radars: z.array(z.string()).describe('Unit types that need no line of sight to it'),
    })
    .describe('In a jet'),
  rivals: z
    .strictObject({
      types: z.array(z.string()).describe('Each adds `affinity` for the player, when he is in any of them'),
      affinity: nonNegative.describe('Added to their affinity for him'),
    })
    .describe('Units that single the player out'),
});

export const crewSchema = z.strictObject({
  reach: positive.describe('From a hull, to get in'),
  sightSeconds: positive.describe('To put his eye to the sight'),
  parachute: z
    .strictObject({
      landingSpeed: positive.describe('Metres a second'),
      secondsAloft: positive.describe('He never falls so fast that the ground is nearer than this'),
    })
    .describe('When he leaves an aircraft in flight'),
  spares: z
    .strictObject({
      type: z.string().describe('An entry of units.json'),
      abandonedSeconds: positive.describe('How long one is left before it counts as abandoned'),
      abandonedBeyond: positive.describe('From the player'),
    })
    .describe('Empty vehicles that wait for the player'),
  crash: z
    .strictObject({
      safeSpeed: nonNegative.describe('A slower collision does no harm'),
      damagePerSpeed: nonNegative.describe('HP, whatever the armour, for each m/s over'),
      aircraftFactor: nonNegative.describe('Multiplies the damage to an aircraft'),
    })
    .describe('Damage from running into things'),
  ground: z
    .strictObject({
      acceleration: positive.describe('Metres a second, each second'),
      braking: positive.describe('Metres a second, each second'),
      coasting: positive.describe('Slowing, with no key held'),
      reverseSpeed: positive.describe('Metres a second'),
      wheeledSlope: positive.max(80).describe('The steepest that he can take wheels up, in degrees'),
      fullTurnSpeed: positive.describe('Wheels turn the vehicle less when it is slower than this'),
    })
    .describe('How he drives'),
  rotor: z
    .strictObject({
      acceleration: positive.describe('Metres a second, each second'),
      sidewaysSpeed: positive.describe('And backwards'),
      turnRate: positive.describe('Degrees a second'),
      climbSpeed: positive.describe('Metres a second'),
      touchdownSpeed: positive.describe('Metres a second, at which it settles on the ground'),
      clearance: positive.describe('What it keeps by itself over the ground ahead, unless told to descend'),
      tilt: z
        .strictObject({
          perAcceleration: nonNegative.describe('For each metre a second that it gains in a second'),
          atTopSpeed: nonNegative.describe('In steady flight at its fastest'),
        })
        .describe('Degrees'),
    })
    .describe('How he flies a helicopter'),
  wing: z
    .strictObject({
      slowest: share.describe('Of its cruising speed'),
      fastest: signed.min(1).describe('Times its cruising speed'),
      acceleration: positive.describe('Metres a second, each second'),
      turnRate: positive.describe('Degrees a second'),
      steepest: positive.max(80).describe('Climb or dive'),
      bank: nonNegative.max(90).describe('In the tightest turn'),
      clearance: positive.describe('What it keeps by itself over the ground ahead, unless it is dived'),
      divesBelow: angle.describe('Looking lower than this is a dive that he means'),
      beyondMap: nonNegative.describe('How far it may fly past the edge'),
    })
    .describe('How he flies a jet'),
  ceiling: positive.describe('Above the ground'),
  flares: z
    .strictObject({
      count: count.describe('In a full load'),
      gapSeconds: positive.describe('From one release to the next'),
      burnSeconds: positive.describe('Meanwhile they draw off every missile'),
    })
    .describe('His defence against missiles'),
  rearm: z
    .strictObject({
      seconds: positive.describe('Landed, for a helicopter'),
      within: positive.describe('Of a pad'),
      advisedBelow: share.describe('Of its HP. The HUD then leads him to the pad'),
      pass: z
        .strictObject({
          within: positive.describe('Of the pad'),
          below: positive.describe('Metres above the ground'),
          seconds: positive.describe('For which it must stay so near and so low'),
        })
        .describe('A jet flies low over the pad instead'),
    })
    .describe('Rearming an aircraft at a pad'),
  detection: detectionSchema.describe('How bots notice the player in a vehicle'),
  armaments: z
    .record(z.string(), armamentSchema)
    .describe('By id: the weapons of vehicles, as the player has them'),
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
