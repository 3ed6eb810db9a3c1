import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { Model } from '../kit/model.ts';
import { sphere } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { PALETTE } from '../palette.ts';
import type { Stage } from '../stage.ts';

/** Its faces are small: a software renderer smears one that reaches from the picture to beside the eye. */
const DOME = { radius: 4000, sides: 14, bands: 7 };

const FRAGMENT = `
vec3 ray = normalize(place - cameraPosition);
vec3 sky = skyToward(ray);
float offSun = 1.0 - dot(ray, TOWARD_SUN);
sky += GLOW * 0.0012 / (offSun + 0.0022) + SUNLIGHT * 6.0 * (1.0 - smoothstep(0.00022, 0.0003, offSun));

vec2 overhead = ray.xz / (abs(ray.y) + 0.25) * 0.24 + seconds * vec2(0.0007, 0.0003);
vec4 billows = texture(noise, overhead);
float thickness = billows.r - 0.585;
float depthInShade = thickness * 2.5;
#ifdef RICH_PIXELS
vec4 wisps = texture(noise, overhead * 3.7) - 0.5;
thickness += wisps.g * 0.12 + wisps.b * 0.016;
// Where there is more cloud toward the sun, or higher in the sky, this is its shaded underside.
vec2 sunward = TOWARD_SUN.xz * 0.007 - ray.xz * 0.011;
depthInShade = thickness * 1.6 + (texture(noise, overhead + sunward).r - billows.r) * 3.2 + 0.22;
#endif
vec3 cloud = mix(SUNLIGHT * 0.85 + SKYLIGHT * 1.3, HORIZON * 0.5 + SKYLIGHT * 0.8, smoothstep(0.0, 0.9, depthInShade));
float cloudy = smoothstep(0.0, 0.075, thickness) * smoothstep(0.02, 0.22, ray.y);

colour.rgb = vec3(0.0);
glow = mix(sky, cloud, cloudy * 0.94);
haze.a = 0.0;`;

/** The graded sky, the sun and drifting clouds, on a ball that travels with the camera. */
export function createSky(stage: Stage, noise: BaseTexture, clock: { seconds: number }): void {
  const surface = new Surface('sky', stage, {
    uniforms: { noise: 'sampler2D', seconds: 'float' },
    bind: (effect): void => {
      effect.setTexture('noise', noise);
      effect.setFloat('seconds', clock.seconds);
    },
    vertex: 'localPosition += cameraPosition;',
    fragment: FRAGMENT,
    unlit: true,
    twoSided: true,
    backdrop: true,
  });
  const model = new Model().add(sphere(DOME.radius, DOME.sides, DOME.bands), PALETTE.white);
  model.toMesh('sky', surface).alwaysSelectAsActiveMesh = true;
}
