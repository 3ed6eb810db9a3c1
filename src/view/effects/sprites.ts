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

export class Sprite extends Ball {
  red = 0;
  green = 0;
  blue = 0;
  opacity = 0;
  look = 0;
  heat = 0;
  turn = 0;
  groundY = 0;
  /** The sprite before it in its shell. */
  next = END;
}

/** All of a frame's smoke, dust, fire and debris, sorted into one draw call. */
export class Sprites {
  private readonly surface;
  private readonly batch: InstanceBatch;
  /** One more than are ever drawn: the last takes whatever does not fit. */
  private readonly pool: Sprite[];
  private readonly shells = new Int32Array(SHELLS);
  private count = 0;

  constructor(
    stage: Stage,
    private readonly view: Viewpoint,
  ) {
    const capacity = Math.round(MOST_SPRITES * stage.quality.detail);
    this.pool = Array.from({ length: capacity + 1 }, () => new Sprite());
    this.surface = createSpriteSurface(stage);
    const mesh = new Model().add(panel(2, 2), PALETTE.white).toMesh('sprites', this.surface);
    this.batch = new InstanceBatch(mesh, capacity, SPRITE_ATTRIBUTES);
  }

  /** Fill this in, then call `keep`. */
  get draft(): Sprite {
    return this.pool[this.count];
  }

  begin(): void {
    this.count = 0;
    this.shells.fill(END);
  }

  hasRoomAt(metres: number): boolean {
    const room = this.pool.length - 1;
    return this.count < (metres > FAR.metres * this.view.zoom ? room * FAR.share : room);
  }

  /** It is gone when the camera is within `clearance` of its radii, and whole from three times as far. */
  keep(clearance = 1): void {
    const { draft, view, shells } = this;
    const metres = view.distanceTo(draft);
    if (!this.hasRoomAt(metres) || !view.sees(draft)) return;
    // A cloud around the camera would blind the player, and be the dearest thing in the frame.
    draft.opacity *= smoothstep(clearance, clearance * 3, metres / draft.radius);
    if (draft.opacity < 0.01) return;
    const shell = clamp(Math.floor(Math.log2(metres) * SHELLS_PER_DOUBLING), 0, SHELLS - 1);
    draft.next = shells[shell];
    shells[shell] = this.count++;
  }

  end(): void {
    const { batch, pool, shells } = this;
    batch.begin();
    for (let shell = SHELLS - 1; shell >= 0; shell--) {
      for (let at = shells[shell]; at !== END; at = pool[at].next) {
        const sprite = pool[at];
        const index = batch.add(sprite.x, sprite.y, sprite.z, 0, sprite.radius);
        batch.set('color', index, sprite.red, sprite.green, sprite.blue, sprite.opacity);
        batch.set('sprite', index, sprite.look, sprite.heat, sprite.turn, sprite.groundY);
      }
    }
    batch.end();
  }

  dispose(): void {
    this.batch.dispose();
    this.surface.dispose();
  }
}
