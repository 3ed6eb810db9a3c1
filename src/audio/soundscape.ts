import type { BattleEvent } from '../components/events.ts';
import { TICK_SECONDS } from '../engine/time.ts';
import type { BattleWorld } from '../rules/world.ts';
import type { Recipe } from '../schema/sound.ts';
import type { Shot } from '../view/camera/shot.ts';
import { Arrivals } from './arrivals.ts';
import { Drones } from './drones.ts';
import { createHearing, Ear, hearPlainly } from './ear.ts';
import { EventSounds } from './event-sounds.ts';
import type { Output } from './mixer.ts';
import { SoldierSounds } from './soldier-sounds.ts';
import { soundsOf } from './voices.ts';

/** The din at which the far battle's rumble is about three quarters of its loudest. */
const FULL_DIN = 0.12;

/** Gives sounds to a mode's own events. */
export type Hearer = (event: BattleEvent, arrivals: Pick<Arrivals, 'from' | 'own'>) => void;

/** All that can be heard of a battle. It reads the world and never writes to it. */
export class Soundscape {
  private readonly ear: Ear;
  private readonly arrivals: Arrivals;
  private readonly events: EventSounds;
  private readonly drones: Drones;
  private readonly soldier: SoldierSounds;
  private readonly hearing = createHearing();
  private lastTick: number;
  private lastMoment: number;

  constructor(
    private readonly world: BattleWorld,
    private readonly output: Output,
    private readonly hearMore?: Hearer,
  ) {
    this.ear = new Ear(world.content.sound);
    this.arrivals = new Arrivals(world, this.ear);
    this.events = new EventSounds(world, this.arrivals);
    this.drones = new Drones(world, this.ear);
    this.soldier = new SoldierSounds(world, this.arrivals);
    this.lastTick = this.lastMoment = world.tick;
  }

  hear(event: BattleEvent): void {
    this.events.hear(event);
    this.hearMore?.(event, this.arrivals);
  }

  /** Once a frame, after its ticks. `speed` is the match's seconds in a real one. */
  update(shot: Shot, moment: number, speed: number): void {
    const { world, arrivals, output } = this;
    if (world.tick < this.lastTick) arrivals.clear();
    this.ear.moveTo(shot, (moment - this.lastMoment) * TICK_SECONDS);
    if (!world.outcome.isOver[0]) this.sustainLoops();
    arrivals.deliver(output, Math.min(this.lastTick, world.tick), speed);
    output.endFrame();
    this.lastTick = world.tick;
    this.lastMoment = moment;
  }

  private sustainLoops(): void {
    const { wind, battle } = soundsOf(this.world.content);
    const tone = this.soldier.listen();
    if (tone) this.sustain(tone, 1);
    this.sustain(wind, 1);
    this.sustain(battle, Math.tanh(Math.sqrt(this.arrivals.din / FULL_DIN)));
    this.drones.sustain(this.output);
  }

  private sustain(recipe: Recipe, strength: number): void {
    this.output.sustain(recipe, 0, hearPlainly(recipe.gain * strength, this.hearing));
  }
}
