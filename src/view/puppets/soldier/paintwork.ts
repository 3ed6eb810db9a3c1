import { CARRIED_WEAPONS } from '../../../schema/assets.ts';
import { glslFloat, glslVec3 } from '../../kit/shaders.ts';
import { type Colour, PALETTE, rgb, SIDE_COLOURS } from '../../palette.ts';
import { type PartId, PARTS } from './tailor.ts';
import { WEAPONS } from './weapons.ts';

// What is too small to spend a triangle on is painted by the pixel shader, as boxes on the body at rest.

type Span = readonly [from: number, to: number];

interface Mark {
  /** GLSL for an sRGB colour. `base` is what lies underneath. */
  readonly paint: string;
  /** From the middle outward, on both sides. */
  readonly x?: Span;
  readonly y: Span;
  readonly z?: Span;
  /** GLSL for a further condition on `at` and `isVpa`. */
  readonly where?: string;
}

const ANYWHERE: Span = [-1, 1];
const FRONT: Span = [0.05, 1];
const LEATHER = glslVec3(rgb(0x33302c));
const WEBBING = 'mix(gear, vec3(0.55, 0.52, 0.42), 0.45)';
const WHITE = glslVec3(PALETTE.neutral);
/** Skin is the only warm, pale colour on a head. */
const ON_SKIN = 'base.g > 0.6';

const HEAD: readonly Mark[] = [
  { paint: 'base * 0.8', y: [1.4, 1.53], where: ON_SKIN },
  { paint: 'base * 0.88', x: [0, 0.011], y: [1.598, 1.61], z: FRONT },
  { paint: 'base * vec3(0.68, 0.55, 0.52)', x: [0, 0.024], y: [1.566, 1.574], z: FRONT },
  { paint: 'vec3(0.16, 0.13, 0.12)', x: [0.026, 0.046], y: [1.634, 1.65], z: FRONT },
  { paint: 'vec3(0.3, 0.22, 0.16)', x: [0.018, 0.058], y: [1.657, 1.666], z: FRONT },
  { paint: 'vec3(0.27, 0.2, 0.15)', y: [1.58, 1.7], z: [-1, -0.015], where: 'isVpa' },
  { paint: 'gear * 0.8', y: [1.4, 1.72], z: [-1, 0.045], where: `!isVpa && ${ON_SKIN}` },
  { paint: LEATHER, y: [1.52, 1.538], z: FRONT, where: '!isVpa' },
  { paint: 'accent', y: [1.697, 1.722], where: 'isVpa' },
  {
    paint: 'accent',
    y: [1.6, 1.8],
    where: '!isVpa && abs(at.y - 0.22 * at.z - 1.71) < 0.011 && base.r < 0.5',
  },
];

const TORSO: readonly Mark[] = [
  { paint: 'gear', y: [1.03, 1.6], z: [-0.14, 1], where: 'abs(at.x) < (at.y > 1.3 ? 0.15 : 1.0)' },
  { paint: WEBBING, x: [0.085, 0.13], y: [1.28, 1.6], z: [-0.14, 1] },
  { paint: WEBBING, x: [0.008, 0.07], y: [1.07, 1.22], z: FRONT },
  { paint: WEBBING, x: [0.085, 0.15], y: [1.07, 1.22], z: FRONT },
  { paint: 'base * 0.78', x: [0, 0.15], y: [1.175, 1.187], z: FRONT },
  { paint: LEATHER, y: [0.965, 1.015] },
  { paint: glslVec3(PALETTE.steel), x: [0, 0.025], y: [0.97, 1.01], z: FRONT },
  { paint: 'accent', y: [1.33, 1.385], z: [-1, -0.15] },
  { paint: WEBBING, x: [0.06, 0.09], y: [1.1, 1.5], z: [-1, -0.145] },
];

/** A square for the coalition, a triangle for the VPA. */
const IN_PATCH = 'abs(at.z) < (isVpa ? (1.425 - at.y) * 0.56 : 0.04)';

const ARM: readonly Mark[] = [
  { paint: LEATHER, y: [0.7, 0.905] },
  { paint: 'base * 0.8', y: [0.905, 0.935] },
  { paint: 'accent', y: [1.245, 1.295] },
  { paint: WHITE, x: [0.26, 1], y: [1.335, 1.42], where: IN_PATCH },
];

const LEG: readonly Mark[] = [
  { paint: LEATHER, y: [0.03, 0.25] },
  { paint: 'gear * 0.85', x: [0.05, 0.15], y: [0.44, 0.58], z: FRONT },
  { paint: 'base * 0.82', x: [0.16, 1], y: [0.64, 0.8], z: [-0.055, 0.055] },
];

const MARKS: Partial<Record<PartId, readonly Mark[]>> = {
  head: HEAD,
  torso: TORSO,
  leftArm: ARM,
  rightArm: ARM,
  leftLeg: LEG,
  rightLeg: LEG,
};

function markCode({ paint, x = ANYWHERE, y, z = ANYWHERE, where = 'true' }: Mark): string {
  const [least, most] = [0, 1].map((end) => glslVec3([x[end], y[end], z[end]]));
  return `if (isWithin(at, ${least}, ${most}) && ${where}) base = ${paint};`;
}

function tableCode(name: string, colours: readonly Colour[]): string {
  return `const vec3 ${name}[${colours.length}] = vec3[](${colours.map(glslVec3).join(', ')});`;
}

const PART_CODE = PARTS.map(
  (part, index) => `if (part == ${index}) {\n${(MARKS[part] ?? []).map(markCode).join('\n')}\n}`,
);

/** Declares `vec3 painted(vec3 base, vec3 atRest, int part, int look)`. */
export const PAINTWORK_CODE = `
${tableCode(
  'GEAR',
  SIDE_COLOURS.map(({ gear }) => gear),
)}
${tableCode(
  'ACCENTS',
  CARRIED_WEAPONS.map((weapon) => WEAPONS[weapon].accent),
)}
bool isWithin(vec3 at, vec3 least, vec3 most) {
  return all(greaterThanEqual(at, least)) && all(lessThan(at, most));
}
vec3 painted(vec3 base, vec3 atRest, int part, int look) {
  bool isVpa = look >= ${CARRIED_WEAPONS.length};
  vec3 gear = GEAR[look / ${CARRIED_WEAPONS.length}];
  vec3 accent = ACCENTS[look % ${CARRIED_WEAPONS.length}];
  vec3 at = vec3(abs(atRest.x), atRest.yz);
  if (part > ${PARTS.indexOf('head')} && part < ${PARTS.indexOf('weapon')}) {
    vec3 waves = sin(atRest * ${glslFloat(23)} + 1.7 * sin(atRest.yzx * ${glslFloat(17)}));
    float blotch = waves.x + waves.y + waves.z;
    base *= blotch > 0.8 ? 1.1 : blotch < -0.7 ? 0.87 : 1.0;
  }
${PART_CODE.join('\n')}
  return base;
}`;
