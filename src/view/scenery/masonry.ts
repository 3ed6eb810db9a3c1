import type { PartOptions } from '../kit/model.ts';
import { Surface } from '../kit/surface.ts';
import type { Stage } from '../stage.ts';

/** Courses of blocks `length` by `height` metres, whose joints and shades show with `strength` from 0 to 1. */
function courses(length: number, height: number, strength: number): PartOptions {
  return { attributes: { courses: [length, height, strength] } };
}

export const FINISH = {
  smooth: courses(1, 1, 0),
  stone: courses(0.62, 0.3, 1),
  flagstones: courses(1.1, 0.45, 0.6),
  tiles: courses(0.42, 0.2, 0.8),
  planks: courses(3.1, 0.22, 0.9),
  bags: courses(0.68, 0.25, 0.8),
  plaster: courses(0.5, 0.25, 0.1),
} as const;

/** Courses are laid in the world's own metres, so they keep their size on a stretched box and line up across boxes. */
const VERTEX = `
vec3 outward = normalize(mat3(model) * localNormal);
vec3 at = (model * vec4(localPosition, 1.0)).xyz;
bool isLevel = abs(localNormal.y) > 0.99;
vec2 along = normalize(isLevel ? model[2].xz : vec2(-outward.z, outward.x));
vec2 metres = vec2(dot(at.xz, along), isLevel ? dot(at.xz, vec2(-along.y, along.x)) * 0.6 : at.y);
vCourses = vec3(metres / courses.xy, courses.z);`;

const FRAGMENT = `
vec2 blur = fwidth(vCourses.xy);
float row = floor(vCourses.y);
vec2 laid = vec2(vCourses.x + fract(row * 0.618), vCourses.y);
vec2 scrambled = fract(vec2(floor(laid.x), row) * vec2(0.1031, 0.0973)) * 37.0;
float tone = fract(scrambled.x * scrambled.y + scrambled.x) - 0.5;
vec2 inside = (0.5 - abs(fract(laid) - 0.5) - vec2(0.012, 0.03)) / (blur + 0.01);
float joint = 1.0 - clamp(min(inside.x, inside.y) + 0.5, 0.0, 1.0);
float shown = vCourses.z * (1.0 - smoothstep(0.3, 1.0, max(blur.x, blur.y)));
colour.rgb *= 1.0 + shown * (tone * 0.17 - joint * 0.2 + 0.03);`;

/** The surface of built things. Every part drawn with it has one of the `FINISH`es. */
export function createMasonry(stage: Stage): Surface {
  return new Surface('built', stage, {
    attributes: { courses: 'vec3' },
    varyings: { vCourses: 'vec3' },
    vertex: VERTEX,
    fragment: FRAGMENT,
  });
}
