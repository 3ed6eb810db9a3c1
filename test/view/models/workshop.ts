import { createRequire } from 'node:module';
import path from 'node:path';
import { Document, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS, EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { encode } from 'fast-png';
import { MeshoptEncoder } from 'meshoptimizer/encoder';

export const SAMPLE_SOLDIER = path.join(import.meta.dirname, '../../../assets/models/soldier.glb');

export const io = new NodeIO().registerExtensions(ALL_EXTENSIONS);

const PACKINGS = {
  plain: async () => undefined,
  async draco(document) {
    const draco = createRequire(import.meta.url)('draco3dgltf');
    io.registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() });
    // Draco packs only indexed triangles, and the Fox has no indices.
    for (const primitive of document
      .getRoot()
      .listMeshes()
      .flatMap((mesh) => mesh.listPrimitives())) {
      if (primitive.getIndices()) continue;
      const corners = Uint16Array.from(
        { length: primitive.getAttribute('POSITION').getCount() },
        (_, at) => at,
      );
      primitive.setIndices(document.createAccessor().setArray(corners));
    }
    document.createExtension(KHRDracoMeshCompression).setRequired(true);
  },
  async meshopt(document) {
    await MeshoptEncoder.ready;
    io.registerDependencies({ 'meshopt.encoder': MeshoptEncoder });
    document.createExtension(EXTMeshoptCompression).setRequired(true);
  },
};

/** A .glb of a model file, `plain`, `draco` or `meshopt`, after an edit to its document. */
export async function copyOf(file, { packing = 'plain', edit = (_document) => undefined } = {}) {
  const document = await io.read(file);
  edit(document);
  await PACKINGS[packing](document);
  return io.writeBinary(document);
}

/** An edit that takes away the clips whose names do not match. */
export function keepClips(document, kept = /^$/) {
  for (const clip of document.getRoot().listAnimations()) {
    if (kept.test(clip.getName())) continue;
    for (const part of [...clip.listChannels(), ...clip.listSamplers(), clip]) part.dispose();
  }
}

/** An edit that gives every mesh a texture of one colour, in bytes. */
export function paint(document, colour) {
  const image = encode({ width: 1, height: 1, channels: 3, data: Uint8Array.from(colour) });
  const texture = document.createTexture('paint').setImage(image).setMimeType('image/png');
  const material = document.createMaterial().setBaseColorTexture(texture);
  for (const mesh of document.getRoot().listMeshes()) {
    for (const primitive of mesh.listPrimitives())
      primitive.setMaterial(material).setAttribute('COLOR_0', null);
  }
}

export function nodeNamed(document, name) {
  return document
    .getRoot()
    .listNodes()
    .find((node) => node.getName() === name);
}

/** Adds a box, given by two corners in the file's axes, as a node of its own. */
export function addBox(document, name, least, most, parent = document.getRoot().listScenes()[0]) {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) =>
    [0, 1, 2].map((axis) => ((corner >> axis) & 1 ? most : least)[axis]),
  );
  const faces = [
    [0, 2, 3, 1],
    [4, 5, 7, 6],
    [0, 1, 5, 4],
    [2, 6, 7, 3],
    [0, 4, 6, 2],
    [1, 3, 7, 5],
  ];
  const indices = Uint16Array.from(faces.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]));
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', document.createAccessor().setType('VEC3').setArray(Float32Array.from(corners)))
    .setIndices(document.createAccessor().setArray(indices));
  parent.addChild(document.createNode(name).setMesh(document.createMesh(name).addPrimitive(primitive)));
}

/** A .glb of boxes: by name, two corners each. */
export function boxes(cornersByName) {
  const document = new Document();
  document.createBuffer();
  document.getRoot().setDefaultScene(document.createScene());
  for (const [name, [least, most]] of Object.entries(cornersByName)) addBox(document, name, least, most);
  return io.writeBinary(document);
}
