import { Surface } from '../kit/surface.ts';
import type { Stage } from '../stage.ts';

export const Look = { puff: 0, flash: 1, chip: 2 } as const;

/** `sprite` is the `Look`, the heat (0 to 1), the turn on the screen and the height of the ground beneath. */
export const SPRITE_ATTRIBUTES = { sprite: 4 };

const VERTEX = `
vec3 middle = model[3].xyz;
float radius = model[1][1];
vec3 right = normalize(vec3(viewProjection[0][0], viewProjection[1][0], viewProjection[2][0]));
vec3 up = normalize(vec3(viewProjection[0][1], viewProjection[1][1], viewProjection[2][1]));
vec2 turn = vec2(cos(sprite.z), sin(sprite.z));
vec3 across = right * turn.x + up * turn.y;
vec3 along = up * turn.x - right * turn.y;
vec3 toEye = normalize(cameraPosition - middle);
localPosition = middle + (across * position.x + along * position.y) * radius;
model = mat4(1.0);
vSprite = vec4(position.xy, sprite.xy);
vSun = vec4(dot(across, TOWARD_SUN), dot(along, TOWARD_SUN), dot(toEye, TOWARD_SUN), (localPosition.y - sprite.w) / radius);`;

/** A puff is a cluster of lit balls; the heat in it glows from the middle out. */
const FRAGMENT = `
vec2 at = vSprite.xy;
float heat = vSprite.w;
vec3 daylight = SKYLIGHT + SUNLIGHT * 0.5;
float core;
if (vSprite.z < 0.5) {
  vec2 ball = at / 0.74;
  ball = nearer(ball, (at - vec2(0.46, 0.2)) / 0.49);
  ball = nearer(ball, (at - vec2(-0.4, 0.38)) / 0.44);
  ball = nearer(ball, (at - vec2(-0.12, -0.48)) / 0.5);
  float edge = length(ball);
  core = max(0.0, 1.0 - dot(at, at) * 1.25);
  vec3 facing = vec3(mix(at, ball, 0.3), 0.6 * core);
  daylight = SKYLIGHT + SUNLIGHT * (0.45 + 0.42 * dot(facing, vSun.xyz));
#ifndef RICH_PIXELS
  if (heat > 0.0)
#endif
  {
    // It is ragged, so that a burst or a column is one mass and not a heap of balls.
    vec2 grain = at * 2.6 + vSun.xy * 3.0;
    float billow = lumps(grain) * 0.55 + lumps(grain * 2.3) * 0.3 + lumps(grain * 5.1) * 0.15 - 0.5;
    edge -= billow * min(1.0, 0.6 + heat) * (1.0 - smoothstep(0.7, 1.0, edge));
    daylight *= 1.0 + billow * 0.5;
    core = 0.14 + core * 0.72 + billow * 0.85;
  }
  colour.a *= (1.0 - smoothstep(0.25 + 0.5 * colour.a * (1.0 - heat * heat), 1.0, edge)) * smoothstep(0.0, 0.35, vSun.w);
} else if (vSprite.z < 1.5) {
  float rays = abs(at.x * at.y) * 9.0;
  core = clamp(1.0 - length(at) - rays * 0.32, 0.0, 1.0);
  colour.a *= min(1.0, core * 2.6 + 0.4 * pow(max(0.0, 1.0 - length(at)), 2.0));
  core = 0.5 + core;
} else {
  core = 1.0;
  colour.a *= step(abs(at.x) * 1.4 + abs(at.y + 0.4 * at.x), 1.0);
}
// Smoke marks the fighting from across the map, so less of it is lost in the haze.
haze.a *= 0.55;
float flame = heat * max(0.0, 0.42 + 0.85 * core);
colour.rgb *= sqrt(daylight) * (1.0 - smoothstep(0.3, 0.8, flame));
glow = vec3(2.6, 1.3, 0.5) * pow(vec3(flame), vec3(2.3, 3.5, 8.0));`;

const FUNCTIONS = `
float lumps(vec2 at) {
  vec2 share = smoothstep(0.0, 1.0, fract(at));
  vec4 corners = fract(sin(dot(floor(at), vec2(1.0, 17.0)) + vec4(0.0, 1.0, 17.0, 18.0)) * 437.585);
  vec2 rows = mix(corners.xz, corners.yw, share.x);
  return mix(rows.x, rows.y, share.y);
}
vec2 nearer(vec2 first, vec2 second) {
  return dot(first, first) < dot(second, second) ? first : second;
}`;

export function createSpriteSurface(stage: Stage): Surface {
  return new Surface('sprites', stage, {
    attributes: { sprite: 'vec4' },
    varyings: { vSprite: 'vec4', vSun: 'vec4' },
    vertex: VERTEX,
    fragmentFunctions: FUNCTIONS,
    fragment: FRAGMENT,
    unlit: true,
    blend: 'alpha',
    twoSided: true,
  });
}
