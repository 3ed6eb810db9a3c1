import type { Recipe, SoundData } from '../schema/sound.ts';
import { SAMPLE_RATE, type Samples } from './synth.ts';

/** The sounds that have been made so far. */
export type SoundBank = ReadonlyMap<Recipe, AudioBuffer>;

const banks = new WeakMap<SoundData, SoundBank>();

/** It fills from a worker, since the second that this takes would make play stutter, and lasts from match to match. */
export function bankOf(sound: SoundData): SoundBank {
  const known = banks.get(sound);
  if (known) return known;
  const recipes = Object.values(sound.recipes);
  const bank = new Map<Recipe, AudioBuffer>();
  const worker = new Worker(new URL('./synth-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Samples>): void =>
    void bank.set(recipes[bank.size], bufferOf(data));
  worker.postMessage(recipes);
  banks.set(sound, bank);
  return bank;
}

export function bufferOf(samples: Samples): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
