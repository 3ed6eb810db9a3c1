import { clamp, smoothstep } from '../../engine/maths.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { Model } from '../kit/model.ts';
import { panel } from '../kit/shapes.ts';
import { Ball, type Viewpoint } from '../kit/viewpoint.ts';
import { PALETTE } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { createSpriteSurface, SPRITE_ATTRIBUTES } from './sprite-surface.ts';

/** At medium quality. */
const MOST_SPRITES = 4000;
/** Sprites are drawn from far to near in shells, each about 2% farther than the last. */
const SHELLS = 512;
const SHELLS_PER_DOUBLING = 36;
/** Sprites beyond this distance may fill only this share of the pool, or a large battle would leave none for what is near. */
const FAR = { metres: 700, share: 0.7 };
const END = -1;
const SPRITE_FLOATS = 12;

export class Sprite extends Ball {
  red = 0;
  green = 0;
  blue = 0;
  opacity = 0;
  look = 0;
  heat = 0;
  turn = 0;
  groundY = 0;
}

/** All of a frame's smoke, dust, fire and debris, sorted into one draw call. */
export class Sprites {
  /** Fill this in, then call `keep`. */
  readonly draft = new Sprite();
  private readonly surface;
  private readonly batch: InstanceBatch;
  /** The fields of each sprite that is kept, in their order. */
  private readonly kept: Float32Array;
  /** By sprite, the one before it in its shell. */
  private readonly before: Int32Array;
  private readonly shells = new Int32Array(SHELLS);
  private count = 0;

  constructor(
    stage: Stage,
    private readonly view: Viewpoint,
  ) {
    const capacity = Math.round(MOST_SPRITES * stage.quality.detail);
    this.kept = new Float32Array(capacity * SPRITE_FLOATS);
    this.before = new Int32Array(capacity);
    this.surface = createSpriteSurface(stage);
    const mesh = new Model().add(panel(2, 2), PALETTE.white).toMesh('sprites', this.surface);
    this.batch = new InstanceBatch(mesh, capacity, SPRITE_ATTRIBUTES);
  }

  begin(): void {
    this.count = 0;
    this.shells.fill(END);
  }

  hasRoomAt(metres: number): boolean {
    const room = this.before.length;
    return this.count < (metres > FAR.metres * this.view.zoom ? room * FAR.share : room);
  }

  /** It is gone when the camera is within `clearance` of its radii, and whole from three times as far. */
  keep(clearance = 1): void {
    const { draft, view, shells, kept } = this;
    const metres = view.distanceTo(draft);
    if (!this.hasRoomAt(metres) || !view.sees(draft)) return;
    // A cloud around the camera would blind the player, and be the dearest thing in the frame.
    draft.opacity *= smoothstep(clearance, clearance * 3, metres / draft.radius);
    if (draft.opacity < 0.01) return;
    const shell = clamp(Math.floor(Math.log2(metres) * SHELLS_PER_DOUBLING), 0, SHELLS - 1);
    const at = this.count * SPRITE_FLOATS;
    kept[at] = draft.x;
    kept[at + 1] = draft.y;
    kept[at + 2] = draft.z;
    kept[at + 3] = draft.radius;
    kept[at + 4] = draft.red;
    kept[at + 5] = draft.green;
    kept[at + 6] = draft.blue;
    kept[at + 7] = draft.opacity;
    kept[at + 8] = draft.look;
    kept[at + 9] = draft.heat;
    kept[at + 10] = draft.turn;
    kept[at + 11] = draft.groundY;
    this.before[this.count] = shells[shell];
    shells[shell] = this.count++;
  }

  end(): void {
    const { batch, kept, before, shells } = this;
    batch.begin();
    for (let shell = SHELLS - 1; shell >= 0; shell--) {
      for (let sprite = shells[shell]; sprite !== END; sprite = before[sprite]) {
        const at = sprite * SPRITE_FLOATS;
        const index = batch.add(kept[at], kept[at + 1], kept[at + 2], 0, kept[at + 3]);
        batch.set('color', index, kept[at + 4], kept[at + 5], kept[at + 6], kept[at + 7]);
        batch.set('sprite', index, kept[at + 8], kept[at + 9], kept[at + 10], kept[at + 11]);
      }
    }
    batch.end();
  }

  dispose(): void {
    this.batch.dispose();
    this.surface.dispose();
  }
}
