import { TICK_SECONDS, TICKS_PER_SECOND } from '../engine/time.ts';
import { createVector, setVector, type Vector } from '../engine/vector.ts';
import type { BattleWorld } from '../rules/world.ts';
import type { Recipe } from '../schema/sound.ts';
import { createHearing, type Ear, hearPlainly } from './ear.ts';
import type { Output } from './mixer.ts';
import { Shortlist } from './shortlist.ts';

const MOST_ON_THE_WAY = 256;
/** No frame is longer, so a sound that is later than this was skipped over. */
const LATEST_SECONDS = 0.3;
const DIN_FADE_SECONDS = 2.5;

interface Arrival {
  recipe: Recipe;
  /** Infinite for the player's own, so that nothing displaces it. */
  loudness: number;
  tick: number;
  readonly at: Vector;
}

/** Short sounds on their way to the listener. They take no voice until they get there. */
export class Arrivals {
  /** The summed power of what has lately gone unplayed: too faint, or crowded out. */
  din = 0;
  private readonly waiting: Shortlist<Arrival>;
  private readonly hearing = createHearing();

  constructor(
    private readonly world: BattleWorld,
    private readonly ear: Ear,
  ) {
    const recipe = world.content.sound.recipes.rifle;
    this.waiting = new Shortlist(MOST_ON_THE_WAY, () => ({
      recipe,
      loudness: 0,
      tick: 0,
      at: createVector(),
    }));
  }

  /** A sound made at a place, now or in some seconds. */
  from(at: Vector, recipe: Recipe, afterSeconds = 0): void {
    const { faintest, speedOfSound } = this.world.content.sound;
    const metres = this.ear.metresTo(at.x, at.y, at.z);
    const loudness = this.ear.loudnessOf(recipe, metres);
    const arrival = loudness < faintest ? undefined : this.waiting.admit(loudness);
    if (!arrival) {
      this.din += loudness * loudness;
      return;
    }
    arrival.recipe = recipe;
    arrival.tick = this.world.tick + (afterSeconds + metres / speedOfSound) * TICKS_PER_SECOND;
    setVector(arrival.at, at.x, at.y, at.z);
  }

  /** A sound in the player's hands or headset. Several alike in one tick are one. */
  own(recipe: Recipe): void {
    const { waiting, world } = this;
    for (let i = 0; i < waiting.count; i++)
      if (waiting.entries[i].recipe === recipe && waiting.entries[i].tick === world.tick) return;
    const arrival = waiting.admit(Infinity);
    if (!arrival) return;
    arrival.recipe = recipe;
    arrival.tick = world.tick;
  }

  /** Plays all that has arrived since a tick, spaced as it arrived, so that a gun keeps its rhythm. */
  deliver(output: Output, sinceTick: number, speed: number): void {
    const { waiting, world } = this;
    const firstTick = Math.max(sinceTick + 1, world.tick - LATEST_SECONDS * speed * TICKS_PER_SECOND);
    for (let i = waiting.count - 1; i >= 0; i--) {
      const arrival = waiting.entries[i];
      if (arrival.tick > world.tick) continue;
      const delaySeconds = ((arrival.tick - firstTick) * TICK_SECONDS) / speed;
      if (delaySeconds > -LATEST_SECONDS) this.play(output, arrival, Math.max(0, delaySeconds));
      waiting.remove(i);
    }
    this.din *= Math.exp(((sinceTick - world.tick) * TICK_SECONDS) / DIN_FADE_SECONDS);
  }

  clear(): void {
    this.waiting.clear();
    this.din = 0;
  }

  private play(output: Output, { recipe, loudness, at }: Arrival, delaySeconds: number): void {
    const { ear } = this;
    const isOwn = loudness === Infinity;
    const hearing = hearPlainly(recipe.gain, this.hearing);
    if (!isOwn) {
      // Afresh, since the listener has moved and turned while it was on its way.
      hearing.loudness = ear.loudnessOf(recipe, ear.metresTo(at.x, at.y, at.z));
      ear.locate(at, hearing);
    }
    hearing.rate = 1 + recipe.variety * (Math.random() * 2 - 1);
    output.play(recipe, hearing, delaySeconds, isOwn);
  }
}
