import type { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import type { Colour } from '../palette.ts';

class Attribute {
  data = new Float32Array(0);

  constructor(readonly size: number) {}
}

/**
 * Copies of one mesh in one draw call: `begin()`, then an `add` for each, then `end()`.
 * It allocates only when it must grow. Nothing is culled: leave out what cannot be seen.
 */
export class InstanceBatch {
  count = 0;
  private readonly matrices = new Attribute(16);
  private readonly colours = new Attribute(4);
  private readonly attributes = new Map([
    ['matrix', this.matrices],
    ['color', this.colours],
  ]);

  /** `attributes` gives the floats in each per-instance attribute of the surface's own. */
  constructor(
    readonly mesh: Mesh,
    private capacity = 64,
    attributes: Readonly<Record<string, number>> = {},
  ) {
    for (const [kind, size] of Object.entries(attributes)) this.attributes.set(kind, new Attribute(size));
    mesh.alwaysSelectAsActiveMesh = true;
    mesh.doNotSyncBoundingInfo = true;
    this.reserve(Math.max(1, capacity));
    this.end();

    // A partly filled buffer comes back empty after a lost context.
    const restored = mesh.getEngine().onContextRestoredObservable.add(() => this.end());
    mesh.onDisposeObservable.addOnce(() => restored.remove());
  }

  begin(): void {
    this.count = 0;
  }

  /** An upright, white instance. Returns its index. */
  add(x: number, y: number, z: number, heading = 0, scaleX = 1, scaleY = scaleX, scaleZ = scaleX): number {
    const index = this.claim();
    const matrix = this.matrices.data;
    const at = index * 16;
    const sine = Math.sin(heading);
    const cosine = Math.cos(heading);
    matrix[at + 1] = matrix[at + 3] = matrix[at + 4] = matrix[at + 6] = 0;
    matrix[at + 7] = matrix[at + 9] = matrix[at + 11] = 0;
    matrix[at] = cosine * scaleX;
    matrix[at + 2] = -sine * scaleX;
    matrix[at + 5] = scaleY;
    matrix[at + 8] = sine * scaleZ;
    matrix[at + 10] = cosine * scaleZ;
    matrix[at + 12] = x;
    matrix[at + 13] = y;
    matrix[at + 14] = z;
    matrix[at + 15] = 1;
    return index;
  }

  addMatrix(matrix: Matrix): number {
    const index = this.claim();
    matrix.copyToArray(this.matrices.data, index * 16);
    return index;
  }

  setColour(index: number, colour: Colour, opacity = 1): void {
    const { data } = this.colours;
    data[index * 4] = colour[0];
    data[index * 4 + 1] = colour[1];
    data[index * 4 + 2] = colour[2];
    data[index * 4 + 3] = opacity;
  }

  /** Writes as many of the values as the attribute holds. */
  set(kind: string, index: number, x: number, y = 0, z = 0, w = 0): void {
    const { data, size } = this.attributes.get(kind)!;
    const at = index * size;
    data[at] = x;
    if (size > 1) data[at + 1] = y;
    if (size > 2) data[at + 2] = z;
    if (size > 3) data[at + 3] = w;
  }

  /** The floats of `matrix`, `color` or an attribute. The array is replaced when an `add` makes the batch grow. */
  data(kind: string): Float32Array {
    return this.attributes.get(kind)!.data;
  }

  end(): void {
    const { mesh, count } = this;
    mesh.thinInstanceCount = count;
    // With no instances Babylon would draw the mesh itself, once.
    mesh.isVisible = count > 0;
    if (count === 0) return;
    for (const kind of this.attributes.keys()) mesh.thinInstancePartialBufferUpdate(kind, count, 0);
  }

  dispose(): void {
    this.mesh.dispose();
  }

  private claim(): number {
    if (this.count === this.capacity) this.reserve(this.capacity * 2);
    const { data } = this.colours;
    const at = this.count * 4;
    data[at] = data[at + 1] = data[at + 2] = data[at + 3] = 1;
    return this.count++;
  }

  private reserve(capacity: number): void {
    this.capacity = capacity;
    for (const [kind, attribute] of this.attributes) {
      const data = new Float32Array(capacity * attribute.size);
      data.set(attribute.data);
      attribute.data = data;
      this.mesh.thinInstanceSetBuffer(kind, data, attribute.size, false);
    }
  }
}
