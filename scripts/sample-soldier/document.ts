import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import {
  type Accessor,
  Document,
  type GLTF,
  type Mesh,
  type Node,
  type TypedArray,
} from '@gltf-transform/core';
import type { ActionId } from '../../src/schema/assets.ts';
import { areaNormal, type Point } from '../../src/view/kit/shapes.ts';
import { ROUTINES } from '../../src/view/puppets/soldier/movements.ts';
import { firstWeight, PARTS } from './body.ts';
import { jointNumber, JOINTS, localMatrices } from './skeleton.ts';

const CLIPS: Readonly<Record<string, ActionId>> = {
  Idle: 'idle',
  Walk: 'walk',
  Run: 'run',
  Run_Fire: 'advance',
  Crouch: 'crouch',
  Prone: 'prone',
  Death: 'fall',
};
const GAMMA = 2.2;

// The game's axes are left-handed and glTF's are right-handed, so everything is mirrored in x on its way out.

function mirrored([x, y, z]: Point): [number, number, number] {
  return [-x, y, z];
}

function mirroredTurn(matrix: Matrix): number[] {
  const { x, y, z, w } = Quaternion.FromRotationMatrix(matrix).normalize();
  return [x, -y, -z, w];
}

function accessor(document: Document, type: GLTF.AccessorType, values: TypedArray): Accessor {
  return document
    .createAccessor()
    .setType(type)
    .setArray(values)
    .setBuffer(document.getRoot().listBuffers()[0]);
}

function createMesh(document: Document): Mesh {
  const indices: number[] = [];
  let first = 0;
  const corners = PARTS.flatMap((part) =>
    part.shape.flatMap((face) => {
      for (let last = 2; last < face.length; last++) indices.push(first, first + last, first + last - 1);
      first += face.length;
      const normal = new Vector3(...areaNormal(face)).normalize().asArray();
      return face.map((point) => {
        const weight = firstWeight(part, point);
        const [lower, upper] = part.joints.map((name) => jointNumber(String(name)));
        return {
          POSITION: mirrored(point),
          NORMAL: mirrored(normal),
          COLOR_0: part.colour.map((channel) => channel ** GAMMA),
          JOINTS_0: [weight > 0 ? lower : 0, weight < 1 ? upper : 0, 0, 0],
          WEIGHTS_0: [weight, 1 - weight, 0, 0],
        };
      });
    }),
  );
  const primitive = document
    .createPrimitive()
    .setIndices(accessor(document, 'SCALAR', Uint16Array.from(indices)))
    .setMaterial(document.createMaterial('Uniform').setMetallicFactor(0));
  for (const name of ['POSITION', 'NORMAL', 'COLOR_0', 'JOINTS_0', 'WEIGHTS_0'] as const) {
    const values = corners.flatMap((corner) => corner[name]);
    const array = name === 'JOINTS_0' ? Uint8Array.from(values) : Float32Array.from(values);
    primitive.setAttribute(name, accessor(document, corners[0][name].length === 3 ? 'VEC3' : 'VEC4', array));
  }
  return document.createMesh('Soldier').addPrimitive(primitive);
}

function createClip(document: Document, name: string, action: ActionId, joints: readonly Node[]): void {
  const { frames, seconds, postureAt } = ROUTINES[action];
  const shares = Array.from({ length: frames + 1 }, (_, frame) => frame / frames);
  const poses = shares.map((share) => localMatrices(postureAt(share)));
  const times = accessor(
    document,
    'SCALAR',
    Float32Array.from(shares, (share) => share * seconds),
  );
  const clip = document.createAnimation(name);
  const addTrack = (node: Node, path: 'translation' | 'rotation', values: number[]): void => {
    const output = accessor(document, path === 'rotation' ? 'VEC4' : 'VEC3', Float32Array.from(values));
    const sampler = document.createAnimationSampler().setInput(times).setOutput(output);
    clip
      .addSampler(sampler)
      .addChannel(
        document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler),
      );
  };
  addTrack(
    joints[0],
    'translation',
    poses.flatMap(([hips]) => mirrored(hips.getTranslation().asArray())),
  );
  joints.forEach((node, joint) =>
    addTrack(
      node,
      'rotation',
      poses.flatMap((pose) => mirroredTurn(pose[joint])),
    ),
  );
}

/** A skinned soldier with no weapon: 15 bones, vertex colours, and clips with the usual names. */
export function createSampleSoldier(): Document {
  const document = new Document();
  document.createBuffer();
  const atRest = localMatrices();
  const joints = JOINTS.map(({ name }, joint) =>
    document.createNode(name).setTranslation(mirrored(atRest[joint].getTranslation().asArray())),
  );
  JOINTS.forEach(({ parent }, joint) => joints[jointNumber(parent)]?.addChild(joints[joint]));

  const unbinding = JOINTS.flatMap(({ at }) => [...Matrix.Translation(at.x, -at.y, -at.z).asArray()]);
  const skin = document
    .createSkin()
    .setInverseBindMatrices(accessor(document, 'MAT4', Float32Array.from(unbinding)));
  for (const joint of joints) skin.addJoint(joint);
  const body = document.createNode('Soldier').setMesh(createMesh(document)).setSkin(skin);
  document.getRoot().setDefaultScene(document.createScene().addChild(joints[0]).addChild(body));
  for (const [name, action] of Object.entries(CLIPS)) createClip(document, name, action, joints);
  return document;
}
