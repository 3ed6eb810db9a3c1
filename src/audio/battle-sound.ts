import type { Battle } from '../modes/battle-world.ts';
import type { Shot } from '../view/camera/shot.ts';
import { Mixer } from './mixer.ts';
import { type Hearer, Soundscape } from './soundscape.ts';
import type { Speakers } from './speakers.ts';

/** A match, through the speakers. While it cannot be heard it does no work, and nothing is saved up. */
export class BattleSound {
  private mixer?: Mixer;
  private soundscape?: Soundscape;

  constructor(
    private readonly speakers: Speakers,
    private readonly match: Battle,
    private readonly hearMore?: Hearer,
  ) {
    match.listen((event) => this.soundscape?.hear(event));
  }

  /** `speed` is the match's seconds in a real one, and 0 while it is paused. */
  update(shot: Shot, moment: number, speed: number): void {
    const { world } = this.match;
    const destination = this.speakers.want(speed > 0);
    if (destination) {
      this.mixer ??= new Mixer(destination, world.content.sound);
      this.soundscape ??= new Soundscape(world, this.mixer, this.hearMore);
      this.soundscape.update(shot, moment, speed);
    } else {
      this.soundscape = undefined;
    }
  }

  dispose(): void {
    this.mixer?.dispose();
    this.mixer = this.soundscape = undefined;
    this.speakers.want(false);
  }
}
