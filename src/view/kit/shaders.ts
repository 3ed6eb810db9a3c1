import type { Colour } from '../palette.ts';
import type { Daylight } from '../sky/daylight.ts';

/** Depth is the logarithm of distance up to here, which is fine to a millimetre at a kilometre. */
const DEPTH_RANGE_METRES = 200_000;
/** Haze thins by a factor of e over this height. */
const HAZE_HEIGHT_METRES = 900;

export function glslFloat(value: number): string {
  return value.toFixed(6);
}

export function glslVec3(values: readonly number[]): string {
  return `vec3(${values.map(glslFloat).join(', ')})`;
}

/** Light is summed in linear units; squaring is near enough to sRGB's curve, and far cheaper. */
function glslLight(colour: Colour): string {
  return glslVec3(colour.map((channel) => channel * channel));
}

/** The light and the air, for both shaders of every surface. The hour is compiled in. */
export function atmosphereCode(daylight: Daylight): string {
  return `
uniform vec3 cameraPosition;
const vec3 TOWARD_SUN = ${glslVec3(daylight.towardSun.asArray())};
const vec3 SUNLIGHT = ${glslLight(daylight.sunlight)};
const vec3 SKYLIGHT = ${glslLight(daylight.skylight)};
const vec3 GROUNDLIGHT = ${glslLight(daylight.groundlight)};
const vec3 ZENITH = ${glslLight(daylight.zenith)};
const vec3 HORIZON = ${glslLight(daylight.horizon)};
const vec3 GLOW = ${glslLight(daylight.glow)};

vec3 ambientOn(vec3 facing) {
  // The sky is brighter on the sun's side, which keeps shape in the shade.
  return mix(GROUNDLIGHT, SKYLIGHT, facing.y * 0.5 + 0.5) * (1.07 + 0.15 * dot(facing, TOWARD_SUN));
}
vec3 sunlightOn(vec3 facing) {
  return SUNLIGHT * max(dot(facing, TOWARD_SUN), 0.0);
}
vec3 horizonToward(vec3 direction) {
  float sunward = dot(direction, TOWARD_SUN) * 0.5 + 0.5;
  sunward *= sunward;
  return mix(HORIZON, GLOW, sunward * sunward * 0.8);
}
vec3 skyToward(vec3 direction) {
  float low = 1.0 - max(direction.y, 0.0);
  low *= low;
  return mix(ZENITH, horizonToward(direction), low * low);
}
vec4 hazeAt(vec3 place) {
  vec3 ray = place - cameraPosition;
  float range = length(ray) + 0.001;
  float thinning = exp(-max(place.y + cameraPosition.y, 0.0) * ${glslFloat(0.5 / HAZE_HEIGHT_METRES)});
  float depth = range * thinning * ${glslFloat(daylight.hazeDensity * 1000)} * 0.001;
  float hidden = 1.0 - exp(-depth * (1.0 + depth * 0.3));
  // Thin haze is blue, like the high sky; only thick haze is as pale as the horizon.
  return vec4(mix(ZENITH, horizonToward(ray / range), 0.6 + 0.4 * hidden), hidden);
}
vec3 toneMapped(vec3 light) {
  return sqrt(light * inversesqrt(1.0 + 0.55 * light * light));
}`;
}

const VARYINGS = `
varying vec4 vColour;
varying vec3 vPlace;
// Taken inside the triangle, or hidden faces would show along antialiased edges.
centroid varying float vDepth;
varying vec3 vAmbient;
varying vec3 vSunlight;
varying vec4 vHaze;
#ifdef SHADOWED
varying vec3 vShadow;
#endif`;

export function vertexShader(declarations: string, hook: string): string {
  return `
precision highp float;
attribute vec3 position;
attribute vec3 normal;
#ifdef VERTEXCOLOR
attribute vec4 color;
#endif
#ifdef INSTANCES
attribute vec4 world0;
attribute vec4 world1;
attribute vec4 world2;
attribute vec4 world3;
#endif
#ifdef INSTANCESCOLOR
attribute vec4 instanceColor;
#else
const vec4 instanceColor = vec4(1.0);
#endif
uniform mat4 world;
uniform mat4 viewProjection;
uniform mat4 shadowMatrix;
uniform float shadowTexelMetres;
${VARYINGS}
${declarations}
void main() {
  vec3 localPosition = position;
  vec3 localNormal = normal;
  vec4 colour = vec4(1.0);
  float tint = 1.0;
  mat4 model = world;
#ifdef VERTEXCOLOR
  colour.rgb = color.rgb;
  tint = color.a;
#endif
#ifdef INSTANCES
  model = world * mat4(world0, world1, world2, world3);
#endif
#ifdef INSTANCESCOLOR
  colour *= vec4(mix(vec3(1.0), instanceColor.rgb, tint), instanceColor.a);
#endif
  {
${hook}
  }
  vec4 place = model * vec4(localPosition, 1.0);
#ifdef CASTER
  gl_Position = shadowMatrix * place;
#else
  gl_Position = viewProjection * place;
  mat3 axes = mat3(model);
  vec3 stretch = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
  vec3 facing = normalize(axes * (localNormal / max(stretch, 1e-9)));
  vColour = colour;
  vPlace = place.xyz;
  vDepth = 1.0 + gl_Position.w;
  vAmbient = ambientOn(facing);
  vSunlight = sunlightOn(facing);
  vHaze = hazeAt(place.xyz);
#ifdef SHADOWED
  // Looked up a little off the face, so that it does not shade itself.
  vShadow = (shadowMatrix * vec4(place.xyz + (facing * 1.6 + TOWARD_SUN) * shadowTexelMetres, 1.0)).xyz;
#endif
#endif
}`;
}

const SHADOW_LOOKUP = `
#ifdef SHADOWED
uniform highp sampler2DShadow shadowMap;
float shadowReach() {
  return 1.0 - smoothstep(0.8, 0.98, max(length(vShadow.xy), abs(vShadow.z)));
}
float shadowShare(float reach) {
  vec3 at = vShadow * 0.5 + 0.5;
  vec3 across = vec3(0.8, 0.3, 0.0) / SHADOW_TEXELS;
  vec3 along = vec3(-across.y, across.x, 0.0);
  float lit = texture(shadowMap, at + across) + texture(shadowMap, at - across)
    + texture(shadowMap, at + along) + texture(shadowMap, at - along);
  return (1.0 - lit * 0.25) * reach;
}
#else
float shadowReach() { return 0.0; }
float shadowShare(float reach) { return 0.0; }
#endif`;

export function fragmentShader(declarations: string, hook: string): string {
  return `
precision highp float;
${VARYINGS}
${declarations}
${SHADOW_LOOKUP}
void main() {
  vec4 colour = vColour;
  vec3 place = vPlace;
  vec3 ambient = vAmbient;
  vec3 sunlight = vSunlight;
  vec3 glow = vec3(0.0);
  vec4 haze = vHaze;
  float reach = shadowReach();
  float shadow = shadowShare(reach);
  {
${hook}
  }
  vec3 light = colour.rgb * colour.rgb;
#ifndef UNLIT
  light *= ambient + sunlight * (1.0 - shadow);
#endif
#ifdef ADDITIVE
  haze.rgb = vec3(0.0);
#endif
  gl_FragColor = vec4(toneMapped(mix(light + glow, haze.rgb, haze.a)), colour.a);
#if !defined(BACKDROP) && !defined(PLAIN_DEPTH)
  gl_FragDepth = log2(vDepth) * ${glslFloat(1 / Math.log2(DEPTH_RANGE_METRES))};
#endif
}`;
}

export const CASTER_FRAGMENT_SHADER = 'precision highp float;\nvoid main() { gl_FragColor = vec4(1.0); }';
