import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { PropEntry, VehicleEntry } from '../../schema/assets.ts';
import type { UnitType } from '../../schema/unit-types.ts';
import type { Skin } from '../kit/skin.ts';
import type { PropModel } from '../scenery/loaded-props.ts';
import { Joint } from '../vehicles/blueprint.ts';
import type { VehicleModel } from '../vehicles/loaded-vehicles.ts';
import { bonesOfMesh, checkHasSize, namesAbove, pointsOf, turnFrom, withoutHidden } from './meshes.ts';
import { simplified } from './simplify.ts';
import { type Extent, extentOf, frozen, mergedByPicture, withTint, withVertices } from './skins.ts';
import { placeNodes, type SourceMesh, type SourceModel, wordsOf } from './source.ts';

const FAR_VEHICLE_TRIANGLES = 600;
const FAR_PROP_TRIANGLES = 150;

/** Each node's place once the model is turned to face +z, stood on the origin, and scaled by `scaleFor` its size. */
function fitted(
  model: SourceModel,
  facing: PropEntry['facing'],
  scaleFor: (size: Vector3) => Vector3,
): { placed: Matrix[]; size: Vector3 } {
  const atRest = placeNodes(model.nodes);
  const asSaved = extentOf(pointsOf(model.meshes, atRest)).size;
  const turned = atRest.map((node) =>
    node.multiply(turnFrom(facing ?? (asSaved.x > asSaved.z * 1.2 ? '+x' : '+z'))),
  );
  const { least, centre, size } = extentOf(pointsOf(model.meshes, turned));
  checkHasSize(model.file, size.x, size.y, size.z);
  const { x, y, z } = scaleFor(size);
  const fit = Matrix.Translation(-centre.x, -least.y, -centre.z).multiply(Matrix.Scaling(x, y, z));
  return { placed: turned.map((node) => node.multiply(fit)), size };
}

/** The nearest name of these, on the mesh or above it, says how it moves. */
function jointOf(model: SourceModel, mesh: SourceMesh): number {
  for (const words of namesAbove(model, mesh).map(wordsOf)) {
    if (words.some((word) => /^(gun|barrel|cannon)$/.test(word))) return Joint.gun;
    if (words.includes('turret')) return Joint.turret;
    if (words.includes('rotor')) return words.includes('tail') ? Joint.tailRotor : Joint.rotor;
    if (words.includes('wheel')) return Joint.wheel;
  }
  return Joint.hull;
}

/** Scaled evenly to its type's length. Parts called turret, gun, rotor and wheel move as the built-in vehicles' do. */
export async function fitVehicle(
  entry: VehicleEntry,
  source: SourceModel,
  type: UnitType,
  faults: string[],
): Promise<VehicleModel> {
  const model = withoutHidden(source, entry.hide, faults);
  const partsOf = (joint: number): SourceMesh[] =>
    model.meshes.filter((mesh) => jointOf(model, mesh) === joint);
  const hull = partsOf(Joint.hull);
  // A long barrel overhangs the hull that bullets hit.
  const measured = hull.length > 0 ? { ...model, meshes: [...hull, ...partsOf(Joint.wheel)] } : model;
  const { placed } = fitted(measured, entry.facing, ({ z }) => Vector3.One().scale(type.length / z));
  const extent = (meshes: readonly SourceMesh[]): Extent => extentOf(pointsOf(meshes, placed));
  const gun = extent(partsOf(Joint.gun));
  const pivotOf = (mesh: SourceMesh, joint: number): number[] => {
    if (joint === Joint.gun) return [joint, 0, gun.centre.y, gun.least.z];
    if (joint === Joint.hull || joint === Joint.turret) return [joint, 0, 0, 0];
    const { centre, size } = extent(model.meshes.filter(({ name }) => name === mesh.name));
    if (joint !== Joint.wheel) return [joint, 1, centre.y, centre.z];
    // A mesh of several wheels has no one axle.
    return size.z > size.y * 1.2 ? [Joint.hull, 0, 0, 0] : [joint, size.y / 2, centre.y, centre.z];
  };
  const skins = model.meshes.map((mesh): Skin => {
    const pivot = pivotOf(mesh, jointOf(model, mesh));
    const joints = mesh.vertices.joints.map((_, at) => pivot[at % 4]);
    return withTint(withVertices(frozen(mesh, bonesOfMesh(mesh, placed)), { joints }), entry.tint);
  });
  const turning = [Joint.turret, Joint.gun].map(partsOf).find(({ length }) => length > 0);
  const near = mergedByPicture(skins);
  return {
    near,
    far: await simplified(near, FAR_VEHICLE_TRIANGLES),
    ringZ: turning ? extent(turning).centre.z : 0,
  };
}

export async function fitProp(entry: PropEntry, source: SourceModel, faults: string[]): Promise<PropModel> {
  const model = withoutHidden(source, entry.hide, faults);
  const { placed, size } = fitted(model, entry.facing, (own) => Vector3.One().divide(own));
  const near = mergedByPicture(model.meshes.map((mesh) => frozen(mesh, bonesOfMesh(mesh, placed))));
  return { near, far: await simplified(near, FAR_PROP_TRIANGLES), proportions: size.asArray() };
}
