import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { InputError } from '../../../engine/input-error.ts';
import { MODEL_ENDING } from '../../../schema/assets.ts';
import { baseName } from '../model-files.ts';
import { lineageOf, placeNodes, type SourceClip, type SourceModel, type Transform } from '../source.ts';

/** What exporters call a clip that nobody named. */
const UNNAMED = /mixamo\.com|^take ?\d+$|^(animation|anim|action|armatureaction|scene|clip)[ _.]?\d*$/i;

/** `mixamorig:LeftArm`, `mixamorig1_LeftArm` and `LeftArm` are one bone. */
function plainName(name: string): string {
  return name
    .replace(/^.*[:|]|^mixamorig\d*/i, '')
    .replace(/[^a-z\d]/gi, '')
    .toLowerCase();
}

/** A file's only clip is known by the file's name if it has no better one. */
export function namedClips({ file, clips }: SourceModel): SourceClip[] {
  const unnamed = clips.filter(({ name }) => UNNAMED.test(name));
  const longest = unnamed.toSorted((a, b) => b.seconds - a.seconds)[0];
  return clips.map((clip) =>
    clip === longest ? { ...clip, name: baseName(file).replace(MODEL_ENDING, '') } : clip,
  );
}

/** Another file's clips, played on the bones of the same names. The two may differ in units and in size. */
export function borrowClips(model: SourceModel, lender: SourceModel): SourceClip[] {
  if (lender.clips.length === 0) throw new InputError(`${lender.file}: there is no clip in it`);
  const lent = lender.nodes.map(({ name }) => plainName(name));
  const bones = new Set(
    model.meshes.flatMap((mesh) => mesh.bones.flatMap(({ node }) => lineageOf(model.nodes, node))),
  );
  const twins = model.nodes.map(({ name, parent }, node) =>
    bones.has(node) && parent >= 0 ? lent.indexOf(plainName(name)) : -1,
  );
  if (twins.filter((twin) => twin >= 0).length < 2) {
    throw new InputError(`${lender.file}: its bones do not have the names of those in ${model.file}`);
  }
  const [own, theirs] = [placeNodes(model.nodes), placeNodes(lender.nodes)];
  const lengthOf = (placed: Matrix[], node: number, parent: number): number =>
    Vector3.Distance(placed[node].getTranslation(), placed[parent].getTranslation());
  const pairs = model.nodes.flatMap(({ parent }, node) =>
    twins[node] >= 0 && twins[parent] >= 0 ? [[node, parent]] : [],
  );
  const sizeRatio =
    pairs.reduce((sum, [node, parent]) => sum + lengthOf(own, node, parent), 0) /
      pairs.reduce((sum, [node, parent]) => sum + lengthOf(theirs, twins[node], twins[parent]), 0) || 1;

  const adopt = (moved: readonly Transform[]): Transform[] => {
    const placed = placeNodes(lender.nodes, [...moved]);
    return model.nodes.map(({ rest, parent }, node) => {
      const twin = twins[node];
      if (twin < 0) return rest;
      if (twins[parent] >= 0) {
        const units = rest.position.length() / lender.nodes[twin].rest.position.length();
        const shift = moved[twin].position.subtract(lender.nodes[twin].rest.position);
        const position = rest.position.add(shift.scale(Number.isFinite(units) ? units : sizeRatio));
        return { position, rotation: moved[twin].rotation, scaling: rest.scaling };
      }
      // Above the topmost bone the two files may have any axes, so it is placed in the model's own.
      const local = placed[twin]
        .multiply(Matrix.Scaling(sizeRatio, sizeRatio, sizeRatio))
        .multiply(Matrix.Invert(own[parent]));
      const rotation = new Quaternion();
      local.decompose(undefined, rotation);
      return { position: local.getTranslation(), rotation, scaling: rest.scaling };
    });
  };
  return namedClips(lender).map((clip) => ({
    ...clip,
    transformsAt: (seconds) => adopt(clip.transformsAt(seconds)),
  }));
}
