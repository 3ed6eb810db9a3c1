import type { Battle } from '../modes/battle-world.ts';
import type { Shot } from '../view/camera/shot.ts';
import type { Mixer } from './mixer.ts';
import type { Hearer, Soundscape } from './soundscape.ts';
import type { Speakers } from './speakers.ts';

interface Makers {
  readonly Mixer: typeof Mixer;
  readonly Soundscape: typeof Soundscape;
}

/** A match, through the speakers. While it cannot be heard it does no work, and nothing is saved up. */
export class BattleSound {
  private mixer?: Mixer;
  private soundscape?: Soundscape;
  private makers?: Makers;
  private downloading?: Promise<void>;

  constructor(
    private readonly speakers: Speakers,
    private readonly match: Battle,
    private readonly hearMore?: Hearer,
  ) {
    match.listen((event) => this.soundscape?.hear(event));
  }

  /** `speed` is the match's seconds in a real one, and 0 while it is paused. */
  update(shot: Shot, moment: number, speed: number): void {
    const { makers, match } = this;
    const destination = this.speakers.want(speed > 0);
    if (!destination) this.soundscape = undefined;
    else if (!makers) this.downloading ??= this.download();
    else {
      this.mixer ??= new makers.Mixer(destination, match.world.content.sound);
      this.soundscape ??= new makers.Soundscape(match.world, this.mixer, this.hearMore);
      this.soundscape.update(shot, moment, speed);
    }
  }

  dispose(): void {
    this.mixer?.dispose();
    this.mixer = this.soundscape = undefined;
    this.speakers.want(false);
  }

  /** No page may sound before it is touched, so the first download leaves these out. */
  private async download(): Promise<void> {
    const [{ Mixer }, { Soundscape }] = await Promise.all([import('./mixer.ts'), import('./soundscape.ts')]);
    this.makers = { Mixer, Soundscape };
  }
}
