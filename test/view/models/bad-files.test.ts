import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { loadFolder, watch } from './fitting-room.ts';
import { SAMPLE_SOLDIER } from './workshop.ts';

const GLB = readFileSync(SAMPLE_SOLDIER);
const CORNERS = new Uint8Array(Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 1).buffer);

/** A .gltf of one triangle, whose corners are in a file beside it. */
function triangle({ corners = 3, ...fields } = {}) {
  return JSON.stringify({
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: fields.images && { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    accessors: [{ bufferView: 0, componentType: 5126, count: corners, type: 'VEC3' }],
    bufferViews: [{ buffer: 0, byteLength: CORNERS.length }],
    buffers: [{ uri: 'the%20corners.bin', byteLength: CORNERS.length }],
    ...fields,
  });
}

const gltf = (fields, files = { 'the corners.bin': CORNERS }) => ({ 'a.gltf': triangle(fields), ...files });
const TEXTURED = { images: [{ uri: 'skin.png' }] };

/** What is wrong, the files of which the first is the model, and the cause that must be given. */
const CASES = [
  ['empty', { 'a.glb': '' }, 'this file is empty'],
  ['cut off', { 'a.glb': GLB.subarray(0, 5000) }, `cut off after 5000 of ${GLB.length} bytes`],
  ['cut off in its text', { 'a.gltf': triangle().slice(0, 99) }, 'cut off or damaged'],
  ['a web page', { 'a.glb': '<!doctype html>' }, 'this is not a glTF file'],
  ['other JSON', { 'a.gltf': '{}' }, 'this is not a glTF file'],
  ['a Git LFS pointer', { 'a.glb': 'version https://git-lfs' }, 'run git lfs pull'],
  ['of another format', { 'a.obj': 'v 0 0 0' }, 'export it as glTF Binary'],
  ['not the FBX that it claims to be', { 'a.fbx': GLB }, 'cannot be read as FBX'],
  ['of the first version', gltf({ asset: { version: '1.0' } }), 'export it as glTF 2.0'],
  ['without its buffer', gltf({}, {}), 'its buffer the corners.bin: cannot be read: no such file'],
  [
    'with half of its buffer',
    gltf({}, { 'the corners.bin': CORNERS.subarray(18) }),
    'corners.bin is cut off',
  ],
  ['without its texture', gltf(TEXTURED), 'its texture skin.png: cannot be read: no such file'],
  [
    'with a texture that is no picture',
    { ...gltf(TEXTURED), 'skin.png': 'text' },
    'its texture skin.png is cut off',
  ],
  [
    'in need of an unknown extension',
    gltf({ extensionsRequired: ['ACME_fur'] }),
    'unsupported extension ACME_fur',
  ],
  ['without a mesh', gltf({ nodes: [{}] }), 'there is no mesh in it'],
  ['of too many triangles', gltf({ corners: 600_003 }), '200,001 triangles is past the limit of 200,000'],
  ['too large', { 'a.glb': new Uint8Array(65e6) }, '64 MB'],
];

describe('a bad model', () => {
  async function faultOf(model, files) {
    const assets = await loadFolder({ soldiers: [{ model }] }, files);
    expect(assets.soldiers('near', 0, 'rifleSquad')).to.equal(undefined);
    expect(assets.faults).to.have.length(1);
    return assets.faults[0];
  }

  for (const [what, files, cause] of CASES) {
    it(`that is ${what} is named, with the cause`, async () => {
      const [model] = Object.keys(files);
      expect(await faultOf(model, files))
        .to.match(new RegExp(`^${model}: `))
        .and.include(cause);
    });
  }

  it('that is missing has the built-in soldier stand in, beside a good one', async () => {
    const assets = await loadFolder(
      {
        soldiers: [
          { model: 'gone.glb', side: 'vpa' },
          { model: 'a.gltf', side: 'coalition' },
        ],
      },
      // As a Windows editor saves it.
      { ...gltf(), 'a.gltf': `\uFEFF${triangle()}\r\n` },
    );
    const { look, men } = watch(
      assets,
      ['vpa', 'coalition'].map((side) => ({ type: 'rifleSquad', side, at: [0, 0] })),
    );
    expect(assets.faults).to.eql(['gone.glb: cannot be read: no such file or directory']);
    expect(look(30).near).to.equal(10);
    expect(men().filter(({ figure }) => figure.skins.length === 0)).to.have.length(5);
  });

  it('is still used when only a name in its entry is wrong, and the right names are given', async () => {
    const { soldiers, faults } = await loadFolder(
      { soldiers: [{ model: 'a.glb', hide: ['Hat'], clips: { walk: 'Stroll' } }] },
      { 'a.glb': GLB },
    );
    expect(soldiers('near', 0, 'rifleSquad').skins).to.have.length(1);
    expect(faults[0]).to.equal('a.glb: hide: no mesh is called "Hat"; it has Soldier');
    expect(faults[1]).to.include('a.glb: clips.walk: no clip is called "Stroll"; it has Idle, Walk');
  });
});
