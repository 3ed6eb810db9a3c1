import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { lerp, smoothstep } from '../../engine/maths.ts';
import type { Random } from '../../engine/random.ts';
import type { Place } from '../../engine/vector.ts';
import type { Terrain } from '../battlefield.ts';
import { distanceBetween, distanceToSegment } from '../lines.ts';
import { placeOf, type MapPlan, type MountainSettings } from '../plan.ts';
import { heightAt } from '../terrain.ts';
import { createTerrain, vertexX, vertexZ } from './sculpt.ts';

const OCTAVES = 5;
const OCTAVE_GAIN = 0.47;
/** Plain noise makes crests that run straight, so the ground is bent by this share of their spacing. */
const BEND = 0.11;
const BEND_SCALE = 1.1;
/** The share of a mountain's height that is the mass under its crests. */
const MASSIF = 0.2;
/** Of the grids that the mountains, and the distance to the nearest valley, are worked out on. */
const CREST_SPACING = 25;
const SURVEY_SPACING = 100;

/** Crests and gullies, everywhere but in the valleys that the map's water, roads, bases and points lie in. */
export function raiseMountains(
  terrain: Terrain,
  plan: MapPlan,
  settings: MountainSettings,
  random: Random,
): void {
  const { heights, samples, spacing, size } = terrain;
  const mountains = shapeMountains(
    plan,
    settings,
    createNoise2D(() => random.next()),
  );
  for (let row = 0; row < samples; row++) {
    for (let column = 0; column < samples; column++) {
      heights[row * samples + column] += heightAt(
        mountains,
        column * spacing - size / 2,
        row * spacing - size / 2,
      );
    }
  }
}

function shapeMountains(plan: MapPlan, settings: MountainSettings, noise: NoiseFunction2D): Terrain {
  const remoteness = surveyRemoteness(plan, settings);
  const mountains = createTerrain(plan.size, CREST_SPACING);
  const raised = new Float32Array(mountains.heights.length);
  for (let vertex = 0; vertex < raised.length; vertex++) {
    const x = vertexX(mountains, vertex);
    const z = vertexZ(mountains, vertex);
    const share = heightAt(remoteness, x, z);
    if (share === 0) continue;
    const crest = ridged(noise, x / settings.spacing, z / settings.spacing);
    raised[vertex] = settings.height * share * lerp(crest, 1, MASSIF);
  }
  // Fairness matters at the feet, where the fighting is; higher up each mountain keeps its own shape.
  for (let vertex = 0, opposite = raised.length - 1; opposite >= 0; vertex++, opposite--) {
    const likeness =
      plan.generator.symmetry * (1 - smoothstep(0, settings.height, raised[vertex] + raised[opposite]));
    mountains.heights[vertex] = lerp(raised[vertex], raised[opposite], likeness / 2);
  }
  return mountains;
}

/** From 0 to about 1. Each octave is roughest on the crests of the one before, as weathered ground is. */
function ridged(noise: NoiseFunction2D, x: number, z: number): number {
  const u = x + BEND * noise(x * BEND_SCALE + 71.3, z * BEND_SCALE);
  const v = z + BEND * noise(x * BEND_SCALE, z * BEND_SCALE - 53.9);
  let sum = 0;
  for (let octave = 0, scale = 0.5, weight = 0.6; octave < OCTAVES; octave++, scale *= 2.07) {
    const crest = 1 - Math.abs(noise(u * scale + octave * 23.1, v * scale - 9.4));
    sum += weight * crest * crest;
    weight *= OCTAVE_GAIN * (0.5 + crest / 2);
  }
  return sum;
}

/** Its heights run from 0 on a valley's floor to 1 where the mountains are whole. */
function surveyRemoteness(plan: MapPlan, { valleyWidth, flankWidth }: MountainSettings): Terrain {
  const places = [...Object.values(plan.bases), ...plan.points.map(({ at }) => at)];
  const lines = [...plan.roads, ...plan.rivers.map(({ course }) => course), ...places.map((at) => [at, at])];
  const pieces = lines.flatMap((line) =>
    line.slice(1).map((to, step) => ({ from: placeOf(line[step]), to: placeOf(to) })),
  );
  const distanceFromValleys = (at: Place): number =>
    Math.min(
      pieces.reduce((least, { from, to }) => Math.min(least, distanceToSegment(at, from, to)), Infinity),
      ...plan.lakes.map((lake) => distanceBetween(at, placeOf(lake.at)) - lake.radius),
    );
  const survey = createTerrain(plan.size, SURVEY_SPACING);
  for (let vertex = 0; vertex < survey.heights.length; vertex++) {
    const distance = distanceFromValleys({ x: vertexX(survey, vertex), z: vertexZ(survey, vertex) });
    survey.heights[vertex] = smoothstep(valleyWidth / 2, valleyWidth / 2 + flankWidth, distance);
  }
  return survey;
}
