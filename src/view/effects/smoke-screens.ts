import { MOST_CLOUDS } from '../../components/equipment.ts';
import { length3, lerp, smoothstep, TWO_PI } from '../../engine/maths.ts';
import { noiseOf } from '../../engine/random.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import type { BattleWorld } from '../../rules/world.ts';
import type { Viewpoint } from '../kit/viewpoint.ts';
import { Look } from './sprite-surface.ts';
import type { Sprite, Sprites } from './sprites.ts';

const PUFFS = 44;
const GOLDEN_ANGLE = 2.39996;
/** As shares of the cloud's radius: the shell that the puffs lie on, and the radius of each. */
const SHELL = 0.68;
const PUFF_SIZE = 0.47;
const SWELL_SECONDS = 0.9;
const CLEAR_SECONDS = 2.5;
/** Radians a second. */
const CHURN = 0.09;
const WHITENESS = 0.86;
/** Inside a cloud, one puff hangs this far before the eye, and is so many times as wide. */
const VEIL = { metres: 1.2, size: 8, deepAt: 0.8, opacity: 0.985 };

/** Smoke grenades' clouds. Each is opaque over the ball that cuts the bots' sight, from outside and from within. */
export class SmokeScreens {
  constructor(
    private readonly world: BattleWorld,
    private readonly view: Viewpoint,
    private readonly sprites: Sprites,
  ) {}

  paint(moment: number): void {
    const { x, y, z, radius, startTick, endTick } = this.world.clouds;
    const { eye } = this.view;
    let veil = 0;
    for (let row = 0; row < MOST_CLOUDS; row++) {
      const seconds = Math.max(0, moment - startTick[row]) * TICK_SECONDS;
      const opacity = 1 - smoothstep(0, CLEAR_SECONDS, (moment - endTick[row]) * TICK_SECONDS);
      if (endTick[row] === 0 || opacity === 0) continue;
      const size = radius[row] * (1 - (1 - Math.min(1, seconds / SWELL_SECONDS)) ** 3);
      for (let puff = 0; puff < PUFFS && size > 0; puff++) this.paintPuff(row, puff, size, seconds, opacity);
      const metres = length3(x[row] - eye.x, y[row] - eye.y, z[row] - eye.z);
      if (metres < size) veil = Math.max(veil, opacity * (1 - smoothstep(VEIL.deepAt, 1, metres / size)));
    }
    if (veil > 0) this.paintVeil(veil);
  }

  /** They lie on a spiral over the dome, from the ground up. */
  private paintPuff(row: number, puff: number, size: number, seconds: number, opacity: number): void {
    const { clouds } = this.world;
    const variety = noiseOf(clouds.startTick[row], puff);
    const rise = (puff / PUFFS) ** 1.6;
    const around = puff * GOLDEN_ANGLE + seconds * CHURN * (variety - 0.3);
    const reach = size * SHELL * Math.sqrt(1 - rise * rise);
    const sprite = this.draft(WHITENESS * lerp(0.86, 1.04, rise * 0.6 + variety * 0.4), opacity);
    sprite.x = clouds.x[row] + Math.sin(around) * reach;
    sprite.y = clouds.y[row] + size * SHELL * lerp(0.12, 1, rise);
    sprite.z = clouds.z[row] + Math.cos(around) * reach;
    sprite.radius = size * PUFF_SIZE * lerp(0.88, 1.12, variety);
    sprite.turn = variety * TWO_PI + (variety - 0.5) * seconds * CHURN * 4;
    // So that it is thick right down to a man who lies in it.
    sprite.groundY = clouds.y[row] - sprite.radius * 0.3;
    this.sprites.keep(0.5);
  }

  private paintVeil(opacity: number): void {
    const { eye, forward } = this.view;
    const sprite = this.draft(WHITENESS, opacity * VEIL.opacity);
    sprite.x = eye.x + forward.x * VEIL.metres;
    sprite.y = eye.y + forward.y * VEIL.metres;
    sprite.z = eye.z + forward.z * VEIL.metres;
    sprite.radius = VEIL.metres * VEIL.size;
    sprite.turn = 0;
    sprite.groundY = sprite.y - 2 * sprite.radius;
    this.sprites.keep(0.01);
  }

  private draft(brightness: number, opacity: number): Sprite {
    const sprite = this.sprites.draft;
    sprite.red = sprite.green = sprite.blue = brightness;
    sprite.opacity = opacity;
    sprite.look = Look.puff;
    sprite.heat = 0;
    return sprite;
  }
}
