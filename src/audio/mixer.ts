import type { Recipe, SoundData } from '../schema/sound.ts';
import { Channel } from './channel.ts';
import type { Hearing } from './ear.ts';
import { bankOf, type SoundBank } from './sound-bank.ts';

const LIMITER = { threshold: -9, knee: 6, ratio: 16, attack: 0.002, release: 0.2 };
/** What slips past the limiter is bent under this, from peaks of up to `HEADROOM`. */
const CEILING = 0.95;
const HEADROOM = 4;
const CURVE_POINTS = 2049;
/** A sound in his hands or his headset holds its voice against any in the field. */
const OWN_WEIGHT = 100;
/** To take a voice, a sound must be this many times as loud as what is left of the one that has it. */
const OUSTING_RATIO = 1.5;

/** Where sounds are played. */
export interface Output {
  play(recipe: Recipe, hearing: Hearing, delaySeconds: number, isOwn: boolean): void;
  /** Keeps a loop going until the next `endFrame` but one. `source` tells apart two loops of one recipe. */
  sustain(recipe: Recipe, source: number, hearing: Hearing): void;
  endFrame(): void;
}

interface Voice {
  readonly channel: Channel;
  weight: number;
  start: number;
  end: number;
}

interface Loop {
  readonly channel: Channel;
  recipe?: Recipe;
  source: number;
  isSustained: boolean;
  freeAt: number;
}

/** A fixed number of channels, and a limiter, on the Web Audio graph. */
export class Mixer implements Output {
  private readonly voices: Voice[];
  private readonly loops: Loop[];
  private readonly last: AudioNode;

  constructor(
    private readonly destination: AudioNode,
    sound: SoundData,
    /** A sound that is not in it yet goes unheard. */
    private readonly bank: SoundBank = bankOf(sound),
  ) {
    const { context } = destination;
    const bus = new DynamicsCompressorNode(context, LIMITER);
    this.last = new WaveShaperNode(context, { curve: softClipping() });
    bus
      .connect(new GainNode(context, { gain: 1 / HEADROOM }))
      .connect(this.last)
      .connect(destination);
    this.voices = Array.from({ length: sound.mostVoices }, () => ({
      channel: new Channel(bus),
      weight: 0,
      start: -1,
      end: 0,
    }));
    // Twice over, since those that are fading still need their channels.
    this.loops = Array.from({ length: sound.mostLoops * 2 }, () => ({
      channel: new Channel(bus),
      source: 0,
      isSustained: false,
      freeAt: 0,
    }));
  }

  play(recipe: Recipe, hearing: Hearing, delaySeconds: number, isOwn: boolean): void {
    const time = this.now + delaySeconds;
    const weight = hearing.loudness * (isOwn ? OWN_WEIGHT : 1);
    let voice = this.voices[0];
    for (const other of this.voices) if (weightLeft(other, time) < weightLeft(voice, time)) voice = other;
    const buffer = this.bank.get(recipe);
    if (!buffer || weightLeft(voice, time) * OUSTING_RATIO >= weight) return;
    voice.channel.strike(buffer, hearing, time);
    voice.weight = weight;
    voice.start = time;
    voice.end = time + buffer.duration / hearing.rate;
  }

  sustain(recipe: Recipe, source: number, hearing: Hearing): void {
    const loop = this.loopOf(recipe, source) ?? this.startLoop(recipe, source, hearing.rate);
    if (!loop) return;
    loop.isSustained = true;
    loop.channel.glide(hearing, this.now);
  }

  endFrame(): void {
    for (const loop of this.loops) {
      if (loop.recipe && !loop.isSustained) {
        loop.recipe = undefined;
        loop.freeAt = loop.channel.fade(this.now);
      }
      loop.isSustained = false;
    }
  }

  dispose(): void {
    for (const { channel } of [...this.voices, ...this.loops]) channel.dispose();
    this.last.disconnect();
  }

  private get now(): number {
    return this.destination.context.currentTime;
  }

  private loopOf(recipe: Recipe, source: number): Loop | undefined {
    for (const loop of this.loops) if (loop.recipe === recipe && loop.source === source) return loop;
    return undefined;
  }

  private startLoop(recipe: Recipe, source: number, rate: number): Loop | undefined {
    const buffer = this.bank.get(recipe);
    if (!buffer) return undefined;
    for (const loop of this.loops) {
      if (loop.recipe || loop.freeAt > this.now) continue;
      loop.recipe = recipe;
      loop.source = source;
      loop.channel.loop(buffer, rate, this.now);
      return loop;
    }
    return undefined;
  }
}

/** A sound matters less as it dies away. One that has yet to start cannot be replaced. */
function weightLeft({ weight, start, end }: Voice, time: number): number {
  if (time < start) return Infinity;
  return time >= end ? 0 : weight * ((end - time) / (end - start)) ** 3;
}

function softClipping(): Float32Array<ArrayBuffer> {
  return Float32Array.from(
    { length: CURVE_POINTS },
    (_, i) => CEILING * Math.tanh(((2 * i) / (CURVE_POINTS - 1) - 1) * HEADROOM),
  );
}
