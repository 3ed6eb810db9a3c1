import { TWO_PI } from '../engine/maths.ts';
import { noiseOf } from '../engine/random.ts';
import type { Layer, Recipe } from '../schema/sound.ts';

export const SAMPLE_RATE = 32_000;

/** A decay ends this many powers of e down, which is 60 dB. */
const DECAY_DEPTH = 6.9;
/** Uneven, or they would ring. */
const ECHO_SECONDS = [0.13, 0.23, 0.37, 0.59];
const ECHO_HERTZ = 900;
/** Tones lose their edge above this many times their pitch. */
const HARMONICS = 5;
/** A loop's filter runs this long before its start, so that its end meets it with no click. */
const RUN_IN_SAMPLES = 4096;
/** Pitch and filter are worked out afresh only this often. */
const SLIDE_SAMPLES = 16;

export type Samples = Float32Array<ArrayBuffer>;

/** A state-variable filter, which stays stable while it slides. */
class Filter {
  low = 0;
  band = 0;
  high = 0;
  private slope = 0;
  private first = 0;
  private second = 0;

  constructor(private readonly damping: number) {}

  tune(hertz: number): void {
    this.slope = Math.tan(Math.PI * Math.min(hertz / SAMPLE_RATE, 0.45));
  }

  feed(sample: number): void {
    const { slope, damping } = this;
    this.high = (sample - (damping + slope) * this.first - this.second) / (1 + slope * (damping + slope));
    this.band = slope * this.high + this.first;
    this.low = slope * this.band + this.second;
    this.first = slope * this.high + this.band;
    this.second = slope * this.band + this.low;
  }
}

/** A recipe's sound, with a peak of 1. It is the same every time. */
export function synthesise({ layers, loopSeconds, drive, echo }: Recipe): Samples {
  const parts = layers.map((layer, seed) => ({
    start: loopSeconds ? 0 : samplesIn(layer.at),
    samples: scaleTo(layer.gain, loopSeconds ? looped(layer, seed, loopSeconds) : struck(layer, seed)),
  }));
  const mix = new Float32Array(Math.max(...parts.map(({ start, samples }) => start + samples.length)));
  for (const { start, samples } of parts)
    for (let i = 0; i < samples.length; i++) mix[start + i] += samples[i];
  const driven = scaleTo(drive, mix).map(Math.tanh);
  return scaleTo(1, echo > 0 && !loopSeconds ? echoed(driven, echo) : driven);
}

function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

function scaleTo(peak: number, samples: Samples): Samples {
  let most = Number.EPSILON;
  for (let i = 0; i < samples.length; i++) most = Math.max(most, Math.abs(samples[i]));
  for (let i = 0; i < samples.length; i++) samples[i] *= peak / most;
  return samples;
}

function struck(layer: Layer, seed: number): Samples {
  const [attack, hold, decay] = [layer.attack, layer.hold, layer.decay].map(samplesIn);
  const samples = oscillate(layer, seed, attack + hold + decay + 1, 0);
  const fall = Math.exp(-DECAY_DEPTH / decay);
  for (let i = 0; i < attack; i++) samples[i] *= i / attack;
  for (let i = attack + hold, level = 1; i < samples.length; i++) samples[i] *= level *= fall;
  return samples;
}

/** Everything in a loop goes round a whole number of times. */
function looped(layer: Layer, seed: number, seconds: number): Samples {
  const fitted = (hertz: number): number => Math.max(1, Math.round(hertz * seconds)) / seconds;
  const beat = layer.beat && { ...layer.beat, hz: fitted(layer.beat.hz) };
  const steady = { ...layer, hz: fitted(layer.hz), toHz: undefined, beat };
  return oscillate(steady, seed, samplesIn(seconds), RUN_IN_SAMPLES);
}

function oscillate(layer: Layer, seed: number, length: number, runIn: number): Samples {
  const { wave, hz, toHz = hz, beat } = layer;
  const isNoise = wave === 'low' || wave === 'band' || wave === 'high';
  const samples = new Float32Array(length);
  const filter = new Filter(1 / layer.resonance);
  let hertz = hz;
  let turns = 0;
  for (let i = -runIn; i < length; i++) {
    if (i % SLIDE_SAMPLES === 0) {
      // Most of the slide comes early, while it is still loud.
      hertz = hz * (toHz / hz) ** Math.sqrt(Math.max(0, i) / length);
      filter.tune(isNoise ? hertz : hertz * HARMONICS);
    }
    turns = (turns + hertz / SAMPLE_RATE) % 1;
    filter.feed(isNoise ? noiseOf((i + length) % length, seed + hz) * 2 - 1 : toneAt(wave, turns));
    if (i < 0) continue;
    samples[i] = wave === 'band' ? filter.band : wave === 'high' ? filter.high : filter.low;
    if (beat) samples[i] *= Math.abs(Math.cos((Math.PI * beat.hz * i) / SAMPLE_RATE)) ** (2 * beat.sharpness);
  }
  return samples;
}

function toneAt(wave: Layer['wave'], turns: number): number {
  if (wave === 'saw') return turns * 2 - 1;
  if (wave === 'square') return turns < 0.5 ? 1 : -1;
  return Math.sin(turns * TWO_PI);
}

function echoed(dry: Samples, loudness: number): Samples {
  const delays = ECHO_SECONDS.map(samplesIn);
  const wet = new Float32Array(dry.length + Math.max(...delays));
  const filter = new Filter(Math.SQRT2);
  filter.tune(ECHO_HERTZ);
  wet.set(dry);
  for (let i = 0; i < dry.length; i++) {
    filter.feed(dry[i]);
    for (let echo = 0; echo < delays.length; echo++)
      wet[i + delays[echo]] += (filter.low * loudness) / (echo + 1);
  }
  return wet;
}
