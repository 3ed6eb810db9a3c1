import { Random } from '../../engine/random.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import { setVector, type Vector } from '../../engine/vector.ts';
import { Burst, type BurstPainter } from './burst-painter.ts';
import type { Recipe } from './recipe.ts';
import { RECIPES } from './recipes.ts';
import { Ring } from './ring.ts';

export const UP: Readonly<Vector> = { x: 0, y: 1, z: 0 };

/** Brief bursts are so many that they would push out the lasting ones, so each kind has a ring. */
const BRIEF_SECONDS = 1.5;
const MOST_BRIEF = 2048;
const MOST_LASTING = 768;

class TimedBurst extends Burst {
  recipe: Recipe = RECIPES.gunFlash;
  tick = -Infinity;
}

/** The latest flashes, strikes and explosions. Starting one costs a few writes, whether or not it is ever drawn. */
export class Bursts {
  private readonly lasting = new Ring(MOST_LASTING, () => new TimedBurst());
  private readonly brief = new Ring(MOST_BRIEF, () => new TimedBurst());
  private readonly random = new Random().seed(1);

  /** `tick` may be still to come. */
  start(recipe: Recipe, tick: number, at: Vector, direction: Vector = UP, scale = 1): void {
    const burst = (recipe.seconds > BRIEF_SECONDS ? this.lasting : this.brief).claim();
    burst.recipe = recipe;
    burst.tick = tick;
    burst.scale = scale;
    burst.seed = this.random.below(2 ** 30);
    setVector(burst.at, at.x, at.y, at.z);
    setVector(burst.direction, direction.x, direction.y, direction.z);
  }

  paint(painter: BurstPainter, moment: number): void {
    paintRing(this.lasting, painter, moment);
    paintRing(this.brief, painter, moment);
  }
}

function paintRing({ entries }: Ring<TimedBurst>, painter: BurstPainter, moment: number): void {
  for (const burst of entries) {
    const seconds = (moment - burst.tick) * TICK_SECONDS;
    // Most are long over, and the call would cost more than the test.
    if (seconds < burst.recipe.seconds) painter.paint(burst.recipe, burst, seconds);
  }
}
