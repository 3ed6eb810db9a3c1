import { type StanceId, STANCES } from '../../schema/fields.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { Model } from '../kit/model.ts';
import { loft, ring, sphere } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { PALETTE } from '../palette.ts';
import type { Stage } from '../stage.ts';
import type { HitShape } from './soldiers/repertoire.ts';
import { capsuleOf } from './soldiers/report.ts';

const SIDES = 28;
const BANDS_OF_A_CAP = 7;

/** Clear in the middle and bright at the outline, like a bubble. */
const VERTEX_CODE = `
vec3 toEye = normalize(cameraPosition - (model * vec4(position, 1.0)).xyz);
colour.a = 0.05 + 0.8 * pow(1.0 - abs(dot(normalize(mat3(model) * normal), toEye)), 3.0);`;

function ghostOf(shape: HitShape, stance: StanceId): Model {
  const { from, to, radius } = capsuleOf(shape, stance);
  const half = to.subtract(from).length() / 2;
  const angles = Array.from(
    { length: BANDS_OF_A_CAP + 1 },
    (_, band) => (band * Math.PI) / 2 / BANDS_OF_A_CAP,
  );
  const cap = (end: number): ReturnType<typeof ring>[] =>
    angles.map((angle) => ring(radius * Math.cos(angle), end * (half + radius * Math.sin(angle)), SIDES));
  const isProne = stance === 'prone';
  const inset = radius - shape.headRadius;
  return new Model()
    .add(loft([...cap(-1).reverse(), ...cap(1)]), PALETTE.white, {
      at: from.add(to).scale(0.5).asArray(),
      turn: [isProne ? Math.PI / 2 : 0, 0, 0],
    })
    .add(sphere(shape.headRadius, SIDES, BANDS_OF_A_CAP * 2), PALETTE.flash, {
      at: [0, to.y + inset, isProne ? to.z + inset : 0],
    });
}

/** The capsule and the head sphere that bullets test, made visible: a batch for each stance. */
export function createHitGhosts(stage: Stage, shape: HitShape): InstanceBatch[] {
  const surface = new Surface('hit shapes', stage, { vertex: VERTEX_CODE, unlit: true, blend: 'alpha' });
  return STANCES.map((stance) => new InstanceBatch(ghostOf(shape, stance).toMesh(surface.name, surface)));
}
