import type { UnitType } from '../../schema/unit-types.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { createSkinMesh, type Skin } from '../kit/skin.ts';
import { SIDE_COLOURS } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { INSTANCE_ATTRIBUTES, VEHICLE_SHADING } from './vehicle-surface.ts';

/** A vehicle from a model file, at its type's size. Each vertex's `joints` holds a `Joint` and its pivot. */
export interface VehicleModel {
  readonly near: readonly Skin[];
  readonly far: readonly Skin[];
  /** The turret turns about the upright through x = 0 and this z. */
  readonly ringZ: number;
}

/** Which model stands for a type of vehicle; the built-in one where there is none. */
export type VehicleCasting = (type: string, side: number) => VehicleModel | undefined;

export interface LoadedVehicle {
  readonly near: readonly InstanceBatch[];
  readonly far: readonly InstanceBatch[];
  readonly ringZ: number;
}

/** It moves, gathers dust and burns as the built-in ones do, but keeps its own camouflage. */
const SHADING = {
  ...VEHICLE_SHADING,
  attributes: { joints: 'vec4', pose: 'vec4', state: 'vec4' },
  vertex: `vec4 joint = joints;${VEHICLE_SHADING.vertex}\nvFinish.x = 0.0;`,
};

/** The meshes of the vehicles that a manifest swaps. */
export class LoadedVehicles {
  readonly batches: InstanceBatch[] = [];
  private readonly byTypeAndSide: (LoadedVehicle | undefined)[];

  constructor(stage: Stage, types: readonly UnitType[], casting: VehicleCasting) {
    const batchOf = (skin: Skin): InstanceBatch => {
      const mesh = createSkinMesh('loaded vehicle', stage, skin, 'instanceColor.rgb', SHADING);
      const batch = new InstanceBatch(mesh, 8, INSTANCE_ATTRIBUTES);
      stage.castShadows(mesh);
      this.batches.push(batch);
      return batch;
    };
    const models = types.flatMap(({ id }) => SIDE_COLOURS.map((_, side) => casting(id, side)));
    const loaded = new Map(
      [...new Set(models)].map((model) => [
        model,
        model && { ...model, near: model.near.map(batchOf), far: model.far.map(batchOf) },
      ]),
    );
    this.byTypeAndSide = models.map((model) => loaded.get(model));
  }

  find(type: UnitType, side: number): LoadedVehicle | undefined {
    return this.byTypeAndSide[type.index * SIDE_COLOURS.length + side];
  }

  dispose(): void {
    for (const { mesh } of this.batches) mesh.dispose(false, true);
  }
}
