import { Buffer } from '@babylonjs/core/Buffers/buffer.js';
import type { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import type { BandId } from '../../schema/assets.ts';
import { floatTexture } from '../kit/textures.ts';
import type { Stage } from '../stage.ts';
import { TEXELS_PER_BONE } from './animation.ts';
import { createContactShadow } from './contact-shadow.ts';
import type { Figure } from './figure.ts';
import { RECORD_FLOATS } from './instance-record.ts';
import { createOutfitMesh } from './outfit-mesh.ts';
import { createSkinnedMesh } from './skinned-mesh.ts';

const FIRST_CAPACITY = 256;

/** All the soldiers that one figure stands for in one band: `begin()`, fill a `claim()` for each, `end()`. */
export class Crowd {
  count = 0;
  /** It is replaced when the crowd grows. */
  records = new Float32Array(0);
  /** The same memory, for copying two floats at a time. */
  pairs = new Float64Array(0);
  readonly meshes: readonly Mesh[];
  private readonly bones: RawTexture;
  private buffer: Buffer | undefined;

  constructor(
    private readonly stage: Stage,
    readonly figure: Figure,
    readonly band: BandId,
  ) {
    const name = `puppets ${band}`;
    const { texels, boneCount } = figure.animation;
    this.bones = floatTexture(stage.scene, texels, boneCount * TEXELS_PER_BONE, 4);
    const bodies = figure.skins.map((skin) => createSkinnedMesh(name, stage, skin, this.bones));
    if (figure.outfits.length > 0) bodies.push(createOutfitMesh(name, stage, figure, this.bones));
    if (band === 'near') bodies.forEach((mesh) => stage.castShadows(mesh));
    this.meshes = band === 'far' ? bodies : [...bodies, createContactShadow(`${name} contact shadow`, stage)];
    for (const mesh of this.meshes) {
      mesh.alwaysSelectAsActiveMesh = mesh.doNotSyncBoundingInfo = true;
      mesh.isPickable = false;
    }
    this.reserve(FIRST_CAPACITY);
    this.end();

    // A partly filled buffer comes back empty after a lost context.
    const restored = stage.scene.getEngine().onContextRestoredObservable.add(() => this.end());
    this.bones.onDisposeObservable.addOnce(() => restored.remove());
  }

  begin(): void {
    this.count = 0;
  }

  /** Where in `records` the next soldier goes. */
  claim(): number {
    this.makeRoomFor(1);
    return this.count++ * RECORD_FLOATS;
  }

  /** For one who fills several records in a row, and then adds them to `count` himself. */
  makeRoomFor(soldiers: number): void {
    const needed = this.count + soldiers;
    if (needed * RECORD_FLOATS > this.records.length) this.reserve(needed * 2);
  }

  end(): void {
    const { count } = this;
    for (const mesh of this.meshes) {
      // Never none: Babylon would then prepare the shader without the record that it reads.
      mesh.thinInstanceCount = Math.max(1, count);
      mesh.isVisible = count > 0;
    }
    if (count > 0) this.buffer?.updateDirectly(this.records, 0, count);
  }

  dispose(): void {
    for (const mesh of this.meshes) mesh.dispose(false, true);
    this.buffer?.dispose();
    this.bones.dispose();
  }

  private reserve(capacity: number): void {
    const records = new Float32Array(capacity * RECORD_FLOATS);
    records.set(this.records);
    this.records = records;
    this.pairs = new Float64Array(records.buffer);
    this.buffer?.dispose();
    // Babylon gives each mesh a buffer of its own; pointing them all at this one makes it one upload a frame.
    this.buffer = new Buffer(this.stage.scene.getEngine(), records, true, RECORD_FLOATS, false, true);
    for (const mesh of this.meshes) {
      mesh.thinInstanceSetBuffer('matrix', records, RECORD_FLOATS);
      for (let row = 0; row < 4; row++) {
        mesh.setVerticesBuffer(this.buffer.createVertexBuffer(`world${row}`, row * 4, 4));
      }
    }
  }
}
