import { length3, lerp, smoothstep, TWO_PI } from '../../engine/maths.ts';
import { noiseOf } from '../../engine/random.ts';
import { createVector, type Vector } from '../../engine/vector.ts';
import { Ball, type Viewpoint } from '../kit/viewpoint.ts';
import type { Stage } from '../stage.ts';
import { type Layer, type Recipe, WIND } from './recipe.ts';
import { Look } from './sprite-surface.ts';
import type { Sprite, Sprites } from './sprites.ts';
import { pixelAngleOf } from './streaks.ts';

/** A particle with a smaller radius than this is not worth drawing. */
const FINEST_PIXELS = 0.35;
/** Random numbers that each particle may draw. */
const DRAWS = 8;
const SHORTEST_LIFE_SHARE = 0.65;

/** One playing of a recipe. Where its particles are follows from this and its age alone, so nothing is stepped. */
export class Burst {
  readonly at: Vector = createVector();
  readonly direction: Vector = { x: 0, y: 1, z: 0 };
  seed = 0;
  scale = 1;
  /** Swells the particles without changing their flight. */
  bulk = 1;
  opacity = 1;
}

/** Turns bursts into sprites. */
export class BurstPainter {
  private readonly bounds = new Ball();
  /** Scales every recipe's `seenWithin`. */
  private readonly range: number;
  private pixelAngle = 0;
  private metresPerPixel = 0;
  private groundY = 0;

  constructor(
    private readonly stage: Stage,
    private readonly groundAt: (x: number, z: number) => number,
    private readonly view: Viewpoint,
    private readonly sprites: Sprites,
  ) {
    this.range = Math.sqrt(stage.quality.detail);
  }

  begin(): void {
    this.pixelAngle = pixelAngleOf(this.stage);
  }

  /** Less than the true distance through a scope. */
  apparentMetresTo({ x, y, z }: Vector): number {
    const { eye, zoom } = this.view;
    return length3(x - eye.x, y - eye.y, z - eye.z) / zoom;
  }

  /** Whether any of a recipe could be seen, if it were played at a place. */
  sees(recipe: Recipe, at: Vector, scale = 1): boolean {
    const { bounds, view } = this;
    bounds.moveTo(at).radius = recipe.reach * scale;
    return view.sees(bounds) && view.distanceTo(bounds) < recipe.seenWithin * this.range * view.zoom;
  }

  /** Whether it could be seen, and any of its sprites would be kept. */
  shows(recipe: Recipe, { at, scale }: Burst): boolean {
    const { bounds } = this;
    return (
      this.sees(recipe, at, scale) && this.sprites.hasRoomAt(this.view.distanceTo(bounds) - bounds.radius)
    );
  }

  paint(recipe: Recipe, burst: Burst, seconds: number): void {
    if (seconds < 0 || seconds >= recipe.seconds || !this.shows(recipe, burst)) return;
    this.metresPerPixel = this.view.distanceTo(this.bounds) * this.pixelAngle;
    this.groundY = this.groundAt(burst.at.x, burst.at.z);
    let particle = 0;
    for (const layer of recipe.layers) {
      const pixels = (Math.max(layer.radius[0], layer.radius[1]) * burst.scale) / this.metresPerPixel;
      if (seconds < layer.seconds && pixels + layer.leastPixels > FINEST_PIXELS) {
        for (let i = 0; i < layer.count; i++)
          this.paintParticle(layer, burst, (particle + i) * DRAWS, seconds);
      }
      particle += layer.count;
    }
  }

  private paintParticle(layer: Layer, burst: Burst, draw: number, seconds: number): void {
    const { seed, scale } = burst;
    const life = seconds / (layer.seconds * lerp(SHORTEST_LIFE_SHARE, 1, noiseOf(seed, draw)));
    if (life >= 1) return;
    const sprite = this.sprites.draft;
    fly(layer, burst, draw, seconds, sprite);

    // What is thrown swells at once; what only rises swells all the way up.
    const growth = layer.drag > 1 ? 1 - (1 - life) * (1 - life) : life;
    const variety = noiseOf(seed, draw + 5);
    const radius =
      lerp(layer.radius[0], layer.radius[1], growth) * lerp(0.75, 1.2, variety) * scale * burst.bulk;
    const brightness = lerp(0.88, 1.12, noiseOf(seed, draw + 6));
    const spin = layer.look === Look.chip ? 14 : 0.5;
    sprite.radius = Math.max(radius, layer.leastPixels * this.metresPerPixel);
    sprite.red = layer.colour[0] * brightness;
    sprite.green = layer.colour[1] * brightness;
    sprite.blue = layer.colour[2] * brightness;
    sprite.opacity =
      layer.opacity * burst.opacity * (1 - smoothstep(layer.look === Look.puff ? 0.2 : 0.7, 1, life));
    sprite.look = layer.look;
    sprite.heat = layer.hotFor > 0 ? Math.max(0, 1 - life / layer.hotFor) : 0;
    sprite.turn = noiseOf(seed, draw + 7) * TWO_PI + (variety - 0.5) * spin * seconds;
    sprite.groundY = this.groundY;
    this.sprites.keep();
  }
}

function fly(
  layer: Layer,
  { at, direction, seed, scale }: Burst,
  draw: number,
  seconds: number,
  out: Sprite,
): void {
  const coasted = ((1 - Math.exp(-layer.drag * seconds)) / layer.drag) * scale;
  const along = layer.speed * lerp(0.15, 1, noiseOf(seed, draw + 1)) * coasted;
  const aside = layer.scatter * 2 * coasted;
  const drift = layer.rise > 0 ? seconds * Math.min(1, 0.3 + seconds / 16) : 0;
  const climb = (layer.rise * seconds - (layer.gravity * seconds * seconds) / 2) * scale;
  out.x = at.x + direction.x * along + (noiseOf(seed, draw + 2) - 0.5) * aside + WIND.x * drift;
  out.y = at.y + direction.y * along + (noiseOf(seed, draw + 3) - 0.5) * aside * 0.5 + climb;
  out.z = at.z + direction.z * along + (noiseOf(seed, draw + 4) - 0.5) * aside + WIND.z * drift;
}
