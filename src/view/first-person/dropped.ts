import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { MOST_PLACED } from '../../components/equipment.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import { placedTypeOf } from '../../rules/player/placed.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import type { Stage } from '../stage.ts';
import { ammunitionBox, beacon, canister, medicalBox, mine } from './models/stores.ts';

const MODELS = { medicalBox, ammunitionBox, mine, beacon, canister };
/** Larger than in his hands, to be found in the grass. */
const SIZE = 1.7;
/** Radians a metre. */
const TUMBLE = 0.7;
/** Nearer than this, a thrown thing would fill the screen. */
const LEAVES_HAND_METRES = 0.9;

export interface Dropped {
  update(moment: number): void;
  dispose(): void;
}

/** What has left the player's hands: boxes, mines and the beacon on the ground, and a canister in the air. */
export function createDropped(stage: Stage, world: BattleWorld): Dropped {
  const batches = new Map<keyof typeof MODELS, InstanceBatch>();
  const [scale, turn, at, matrix] = [
    Vector3.One().scale(SIZE),
    new Quaternion(),
    new Vector3(),
    new Matrix(),
  ];

  function batchOf(kind: keyof typeof MODELS): InstanceBatch {
    const made = batches.get(kind);
    if (made) return made;
    const batch = new InstanceBatch(MODELS[kind]().toMesh(kind, stage.surface), MOST_PLACED);
    stage.castShadows(batch.mesh);
    batches.set(kind, batch);
    return batch;
  }

  function addThrown(row: number, seconds: number): void {
    const { x, y, z, velocityX, velocityY, velocityZ, metresFlown } = world.projectiles;
    const flown =
      metresFlown[row] + at.set(velocityX[row], velocityY[row], velocityZ[row]).length() * seconds;
    if (flown < LEAVES_HAND_METRES) return;
    Quaternion.RotationYawPitchRollToRef(Math.atan2(at.x, at.z), flown * TUMBLE, 0.4, turn);
    at.scaleInPlace(seconds).addInPlaceFromFloats(x[row], y[row], z[row]);
    batchOf('canister').addMatrix(Matrix.ComposeToRef(scale, turn, at, matrix));
  }

  return {
    update(moment: number): void {
      const { placed, projectiles, content } = world;
      for (const batch of batches.values()) batch.begin();
      for (let row = 0; row < MOST_PLACED; row++) {
        if (!placed.isThere[row]) continue;
        batchOf(placedTypeOf(world, row).kind).add(
          placed.x[row],
          placed.y[row],
          placed.z[row],
          placed.heading[row],
          SIZE,
        );
      }
      for (let row = 0; row < world.inFlight.count[0]; row++) {
        if (content.projectileTypes[projectiles.type[row]].kind === 'canister')
          addThrown(row, (moment - world.tick) * TICK_SECONDS);
      }
      for (const batch of batches.values()) batch.end();
    },
    dispose(): void {
      for (const batch of batches.values()) batch.dispose();
    },
  };
}
