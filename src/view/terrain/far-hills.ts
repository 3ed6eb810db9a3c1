import { clamp, length2, lerp, smoothstep, TWO_PI } from '../../engine/maths.ts';
import type { Place } from '../../engine/vector.ts';
import type { Battlefield } from '../../space/battlefield.ts';
import { placeBetween } from '../../space/lines.ts';
import { heightAt } from '../../space/terrain.ts';
import { Model } from '../kit/model.ts';
import { areaNormal, type Face, type Point } from '../kit/shapes.ts';
import { smoothNoise } from '../kit/textures.ts';
import { blend, type Colour, PALETTE, rgb, shade } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { grassColour } from './cover-map.ts';

const REACH_METRES = 11_000;
const PEAK_METRES = 1150;
/** Past the last ring a flat rim runs out to where only haze is seen. */
const RIM_METRES = 60_000;
const APRON_METRES = 60;
/** Water that leaves the map runs on this far. */
const RIVER_METRES = 1300;
const RIVER_STEPS = 26;
const RIVER_COLOUR = blend(PALETTE.deepWater, rgb(0x5c8fc4), 0.6);
const MEANDER = { metres: 26, wavelength: 420 };

/** Rings of land around the map, rising from its edge to mountains, so that the world has no end. */
export function createFarHills(stage: Stage, field: Battlefield): void {
  const fineness = Math.sqrt(stage.quality.detail);
  const perSide = Math.round(46 * fineness);
  const ringCount = Math.round(21 * fineness);
  const outwards = Array.from(
    { length: ringCount + 1 },
    (_, ring) => REACH_METRES * (ring / ringCount) ** 2.2,
  );
  const rings = [...outwards, RIM_METRES].map((outward) =>
    Array.from({ length: perSide * 4 }, (_, index) => landAt(field, index / perSide, 1 / perSide, outward)),
  );
  // An apron runs in under the map, to be seen through any gap at its edge.
  const inward = 1 - (2 * APRON_METRES) / field.size;
  rings.unshift(rings[0].map(([x, y, z]) => [x * inward, y - APRON_METRES, z * inward]));

  // A mesh to each side, so that those behind the camera are skipped.
  for (let side = 0; side < 4; side++) {
    const model = new Model();
    for (let ring = 1; ring < rings.length; ring++) {
      const [inner, outer] = [rings[ring - 1], rings[ring]];
      for (let index = side * perSide; index < (side + 1) * perSide; index++) {
        const next = (index + 1) % inner.length;
        const faces = [
          [inner[index], inner[next], outer[next]],
          [inner[index], outer[next], outer[index]],
        ];
        for (const face of faces) model.add([face], colourOf(field, face));
      }
    }
    for (const [from, to] of outflowsOn(field, side)) model.add(riverFrom(field, from, to), RIVER_COLOUR);
    model.toMesh('far hills', stage.surface);
  }
}

/** `around` counts sides of the map, anticlockwise from above. */
function edgeAt(size: number, around: number): Place {
  const [half, along] = [size / 2, (((around + 4) % 1) - 0.5) * size];
  const [x, z] = [
    [along, -half],
    [half, along],
    [-along, half],
    [-half, -along],
  ][Math.floor(around + 4) % 4];
  return { x, z };
}

/** The lowest ground within `span` of a place on the edge, so that the first ring never stands over the map. */
function lowestEdge({ terrain, size }: Battlefield, around: number, span: number): number {
  const places = Array.from({ length: 17 }, (_, step) => edgeAt(size, around + (step / 8 - 1) * span));
  return Math.min(...places.map(({ x, z }) => heightAt(terrain, x, z)));
}

/** The stretches of one side of the map that are under water. */
function outflowsOn({ terrain, size, waterLevel }: Battlefield, side: number): [Place, Place][] {
  const steps = terrain.samples * 4;
  const outflows: [Place, Place][] = [];
  let wasWet = false;
  for (let step = 0; step < steps; step++) {
    const at = edgeAt(size, side + step / steps);
    const isWet = heightAt(terrain, at.x, at.z) < waterLevel;
    if (isWet && !wasWet) outflows.push([at, at]);
    if (isWet) outflows[outflows.length - 1][1] = at;
    wasWet = isWet;
  }
  return outflows;
}

/** A ribbon that winds away down the valley that `landAt` leaves for it, and dwindles. */
function riverFrom({ waterLevel }: Battlefield, from: Place, to: Place): Face[] {
  const reach = length2(from.x, from.z);
  const bankAt = (bank: Place, other: Place, step: number): Point => {
    const outward = (RIVER_METRES * step) / RIVER_STEPS;
    const sway = (MEANDER.metres * Math.sin((TWO_PI * outward) / MEANDER.wavelength)) / reach;
    const { x, z } = placeBetween(bank, other, 0.5 * (step / RIVER_STEPS) ** 3);
    const spread = outward / reach;
    return [
      x + from.x * spread + from.z * sway,
      waterLevel + (step > 0 ? 0.5 : 0.05),
      z + from.z * spread - from.x * sway,
    ];
  };
  return Array.from({ length: RIVER_STEPS }, (_, step) => [
    bankAt(from, to, step),
    bankAt(to, from, step),
    bankAt(to, from, step + 1),
    bankAt(from, to, step + 1),
  ]);
}

function landAt(field: Battlefield, around: number, span: number, outward: number): Point {
  const edge = edgeAt(field.size, around);
  const spread = 1 + outward / length2(edge.x, edge.z);
  const [x, z] = [edge.x * spread, edge.z * spread];

  const crests = 1 - Math.abs(smoothNoise(x / 2600, z / 2600, 11) * 2 - 1);
  const mountains = (crests * crests * 0.7 + smoothNoise(x / 700, z / 700, 12) * 0.3) * PEAK_METRES;
  const rise = smoothstep(400, 6500, outward) * (1 - smoothstep(8500, REACH_METRES, outward));
  const wild = field.waterLevel + 15 + smoothNoise(x / 520, z / 520, 13) * 130 + mountains * rise;
  const start = Math.max(lowestEdge(field, around, span), field.waterLevel);
  const wildFrom = start === field.waterLevel ? RIVER_METRES : 0;
  return [x, lerp(start, wild, smoothstep(wildFrom, wildFrom + 700, outward)), z];
}

function colourOf({ size, waterLevel }: Battlefield, face: Face): Colour {
  const [x, y, z] = [0, 1, 2].map((axis) => (face[0][axis] + face[1][axis] + face[2][axis]) / 3);
  const normal = areaNormal(face);
  const slope = length2(normal[0], normal[2]) / (Math.abs(normal[1]) + 1);
  const outward = Math.max(Math.abs(x), Math.abs(z)) - size / 2;
  const height = y - waterLevel;
  const wooded = smoothstep(0.3, 0.8, smoothNoise(x / 1100, z / 1100, 14)) * smoothstep(50, 500, outward);
  const green = blend(grassColour(x, z, clamp(height, 0, 90)), shade(PALETTE.needles, 0.9), wooded * 0.7);
  const bare = blend(green, PALETTE.rock, smoothstep(420, 850, height + Math.min(slope, 1) * 300));
  return blend(bare, PALETTE.snow, smoothstep(780, 860, height));
}
