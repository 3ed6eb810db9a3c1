import type { Battlefield, Patch } from '../../space/battlefield.ts';
import { heightAt } from '../../space/terrain.ts';
import { WIND } from '../effects/recipe.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { Model } from '../kit/model.ts';
import { glslFloat } from '../kit/shaders.ts';
import { cylinder, panel, sphere } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { PALETTE, SIDE_COLOURS } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { roadsideNear } from './roadside.ts';

const POLE_METRES = 11;
const CLOTH = { length: 3.6, height: 2.2, strips: 12 };
/** Heights of the cloth's middle. */
const LOWERED_METRES = 3.4;
const RAISED_METRES = POLE_METRES - CLOTH.height / 2 - 0.2;
/** The cloth lies along x, and flies the way that smoke drifts. */
const HEADING = Math.atan2(-WIND.z, WIND.x);
const FULL_VALUE = 100;

const CLOTH_VERTEX = `
float loose = position.x / ${glslFloat(CLOTH.length)};
float phase = position.x * 2.2 + position.y * 0.7 - seconds * 4.5 + model[3].x;
localPosition += vec3(0.0, -0.3 * loose, 0.36 * sin(phase)) * loose;
localNormal = vec3(0.8 * cos(phase) * loose, 0.5, -1.0);
vCloth = position.xy;`;

/** Two pale chevrons, on cloth that the sun shines through. */
const CLOTH_FRAGMENT = `
float along = abs(abs(vCloth.x + abs(vCloth.y) * 0.7 - 1.75) - 0.33);
colour.rgb = mix(colour.rgb, vec3(0.9), (1.0 - smoothstep(0.15, 0.19, along)) * step(abs(vCloth.y), 0.75));
ambient += SUNLIGHT * 0.15;
shadow = 0.0;`;

export interface Flags {
  /** `values` has one for each point, from +100 (coalition's) to -100 (vpa's). */
  update(seconds: number, values: ArrayLike<number>): void;
  dispose(): void;
}

/** A flag at each point, in the colour of the side that leads there and as high as its lead; and one at each base. */
export function createFlags(stage: Stage, field: Battlefield): Flags {
  const feet = [...field.points, ...field.bases].map((patch: Patch) => {
    const { x, z } = roadsideNear(field, patch);
    return { x, y: heightAt(field.terrain, x, z), z };
  });
  let now = 0;
  const surface = new Surface('flags', stage, {
    uniforms: { seconds: 'float' },
    varyings: { vCloth: 'vec2' },
    bind: (effect): void => {
      effect.setFloat('seconds', now);
    },
    vertex: CLOTH_VERTEX,
    fragment: CLOTH_FRAGMENT,
    twoSided: true,
  });
  const cloths = new InstanceBatch(modelCloth().toMesh('flags', surface), feet.length);
  const poles = new InstanceBatch(modelPole().toMesh('flagpoles', stage.surface), feet.length);
  for (const { x, y, z } of feet) poles.add(x, y, z);
  poles.end();
  stage.castShadows(cloths.mesh);
  stage.castShadows(poles.mesh);

  return {
    update(seconds: number, values: ArrayLike<number>): void {
      now = seconds;
      cloths.begin();
      for (let flag = 0; flag < feet.length; flag++) {
        const base = flag - field.points.length;
        const lead = base < 0 ? values[flag] / FULL_VALUE : 1 - 2 * base;
        const { x, y, z } = feet[flag];
        const height = LOWERED_METRES + (RAISED_METRES - LOWERED_METRES) * Math.abs(lead);
        const colour = lead === 0 ? PALETTE.neutral : SIDE_COLOURS[lead > 0 ? 0 : 1].marker;
        cloths.setColour(cloths.add(x, y + height, z, HEADING), colour);
      }
      cloths.end();
    },
    dispose(): void {
      cloths.dispose();
      poles.dispose();
      surface.dispose();
    },
  };
}

function modelCloth(): Model {
  const model = new Model();
  const width = CLOTH.length / CLOTH.strips;
  for (let strip = 0; strip < CLOTH.strips; strip++) {
    model.add(panel(width, CLOTH.height), PALETTE.white, { at: [(strip + 0.5) * width, 0, 0] });
  }
  return model;
}

function modelPole(): Model {
  return new Model()
    .add(cylinder(0.6, 0.7, 6, 0.45), PALETTE.concrete, { at: [0, -0.1, 0] })
    .add(cylinder(0.09, POLE_METRES, 5, 0.055), PALETTE.neutral, { at: [0, POLE_METRES / 2, 0] })
    .add(sphere(0.16, 5, 3), PALETTE.wheat, { at: [0, POLE_METRES + 0.1, 0] });
}
