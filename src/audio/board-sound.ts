import type { WarEventType } from '../components/theatre.ts';
import { secondsIn } from '../engine/time.ts';
import type { Content } from '../schema/content.ts';
import type { SoundName } from '../schema/sound.ts';
import type { Cue } from '../view/board/choreography.ts';
import { createHearing, hearPlainly } from './ear.ts';
import { Mixer } from './mixer.ts';
import { bankOf, type SoundBank } from './sound-bank.ts';
import type { Speakers } from './speakers.ts';
import { soundsOf } from './voices.ts';

const LOUDNESS = 0.35;
const SOUNDS: Partial<Record<WarEventType, SoundName>> = {
  moved: 'handling',
  undone: 'handling',
  attacked: 'blast',
  struckBack: 'blast',
  destroyed: 'explosion',
  recruited: 'supplied',
  besieged: 'radio',
  captured: 'gained',
  turnBegan: 'spotted',
};

/** The board, through the speakers. */
export class BoardSound {
  private mixer?: Mixer;
  private readonly bank: SoundBank;
  private readonly hearing = hearPlainly(LOUDNESS, createHearing());

  constructor(
    private readonly speakers: Speakers,
    private readonly content: Content,
  ) {
    // Begun now, or the first cue would find it empty.
    this.bank = bankOf(content.sound);
  }

  /** `now` is the view's clock, and `speed` the war's seconds in a real one. */
  play({ type, actor, begins, lands }: Cue, now: number, speed: number): void {
    const name = SOUNDS[type];
    const destination = this.speakers.want(true);
    if (!name || !destination) return;
    const mixer = (this.mixer ??= new Mixer(destination, this.content.sound, this.bank));
    const playAt = (tick: number, sound: SoundName): void =>
      mixer.play(soundsOf(this.content)[sound], this.hearing, secondsIn(tick - now) / speed, true);
    if (name === 'blast') playAt(begins, actor?.type.role === 'capture' ? 'rifle' : 'cannon');
    playAt(lands, name);
  }

  dispose(): void {
    this.mixer?.dispose();
    this.speakers.want(false);
  }
}
