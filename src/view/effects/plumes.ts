import { length2, smoothstep } from '../../engine/maths.ts';
import { scramble } from '../../engine/random.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import { setVector } from '../../engine/vector.ts';
import { isAirborne } from '../../rules/aircraft.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import { waterDepthAt } from '../../space/footing.ts';
import { placeAtMoment } from '../kit/place-at-moment.ts';
import { Burst, type BurstPainter } from './burst-painter.ts';
import { Bursts } from './bursts.ts';
import type { Recipe } from './recipe.ts';
import { RECIPES } from './recipes.ts';

/** Something that a wreck gives off again and again, for a share of the time that it lies there. */
interface Emission {
  readonly recipe: Recipe;
  readonly everySeconds: number;
  readonly lastsFor: number;
}

const EMISSIONS: readonly Emission[] = [
  { recipe: RECIPES.flame, everySeconds: 0.055, lastsFor: 0.65 },
  { recipe: RECIPES.lowSmoke, everySeconds: 0.22, lastsFor: 0.8 },
  { recipe: RECIPES.smokeColumn, everySeconds: 0.5, lastsFor: 0.8 },
];

/** The width of a vehicle whose fire and dust are the size that their recipes give. */
const USUAL_WIDTH = 3.2;
const DUST_TICKS = 15;
const LEAST_DUSTY_SPEED = 2.5;
/** After a gap between frames, so many puffs of the trail are made up. */
const MOST_MISSED_PUFFS = 20;
/** A wreck gives off half as many, fatter, puffs from this far away, and half again for each such step, down to an eighth. */
const THINNING_METRES = 900;
const FAR_THICKENING = 1.35;

/** What vehicles give off: dust or spray while they drive, and fire and smoke when they are wrecked. */
export class Plumes {
  private readonly burst = new Burst();
  private readonly trails = new Bursts();
  private lastBeat = 0;

  constructor(private readonly world: BattleWorld) {}

  paint(painter: BurstPainter, moment: number): void {
    const { world } = this;
    const { ids, count } = world.lists.vehicles;
    const beat = Math.floor(moment / DUST_TICKS);
    const firstBeat = Math.max(this.lastBeat + 1, beat - MOST_MISSED_PUFFS);
    this.lastBeat = beat;
    for (let i = 0; i < count; i++) {
      const id = ids[i];
      const isWreck = world.wreck.has[id] === 1;
      if (isAirborne(world, id)) {
        if (isWreck) for (let due = firstBeat; due <= beat; due++) this.trailSmoke(id, due * DUST_TICKS);
      } else if (isWreck) this.paintWreck(painter, id, moment);
      else for (let due = firstBeat; due <= beat; due++) this.raiseDust(painter, id, due * DUST_TICKS);
    }
    this.trails.paint(painter, moment);
  }

  private trailSmoke(id: number, tick: number): void {
    if (tick < this.world.wreck.diedTick[id]) return;
    placeAtMoment(this.world, id, tick, this.burst.at);
    this.trails.start(RECIPES.fallingSmoke, tick, this.burst.at);
  }

  private raiseDust(painter: BurstPainter, id: number, tick: number): void {
    const { world } = this;
    const { at, direction } = this.burst;
    const speed = length2(world.motion.x[id], world.motion.z[id]);
    if (speed < LEAST_DUSTY_SPEED) return;
    const { width, length } = typeOf(world, id);
    placeAtMoment(world, id, tick, at);
    setVector(direction, world.motion.x[id] / speed, 0.3, world.motion.z[id] / speed);
    setVector(at, at.x - direction.x * length * 0.5, at.y + 0.4, at.z - direction.z * length * 0.5);
    const isWading = at.y < world.field.waterLevel + 0.4 && waterDepthAt(world.field, at.x, at.z) > 0;
    if (isWading) at.y = world.field.waterLevel + 0.2;
    const recipe = isWading ? RECIPES.wake : RECIPES.dustTrail;
    const scale = (width / USUAL_WIDTH) * Math.min(1, 0.5 + speed / 24);
    if (painter.sees(recipe, at, 4)) this.trails.start(recipe, tick, at, direction, scale);
  }

  private paintWreck(painter: BurstPainter, id: number, moment: number): void {
    const { world, burst } = this;
    const { width, height } = typeOf(world, id);
    const { wreckSeconds } = world.content.match.spawning;
    const secondsDead = (moment - world.wreck.diedTick[id]) * TICK_SECONDS;
    const seed = scramble(world.entities.refOf(id));
    placeAtMoment(world, id, moment, burst.at);
    burst.at.y += height * 0.72;
    burst.scale = Math.sqrt(width / USUAL_WIDTH);

    const stride = 2 ** Math.min(3, Math.floor(painter.apparentMetresTo(burst.at) / THINNING_METRES));
    burst.bulk = Math.sqrt(stride);
    const thickening = stride > 1 ? FAR_THICKENING : 1;

    for (const { recipe, everySeconds, lastsFor } of EMISSIONS) {
      if (!painter.shows(recipe, burst)) continue;
      const end = wreckSeconds * lastsFor;
      const first = Math.max(0, Math.ceil((secondsDead - recipe.seconds) / everySeconds / stride) * stride);
      for (let puff = first; puff * everySeconds < Math.min(secondsDead, end); puff += stride) {
        burst.seed = (seed + puff) | 0;
        burst.opacity = thickening * (1 - smoothstep(end * 0.6, end, puff * everySeconds));
        painter.paint(recipe, burst, secondsDead - puff * everySeconds);
      }
    }
  }
}
