import type { Recipe } from '../schema/sound.ts';
import { synthesise } from './synth.ts';

self.onmessage = ({ data: recipes }: MessageEvent<readonly Recipe[]>): void => {
  for (const recipe of recipes) {
    const samples = synthesise(recipe);
    self.postMessage(samples, { transfer: [samples.buffer] });
  }
  self.close();
};
