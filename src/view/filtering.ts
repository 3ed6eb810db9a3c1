import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';

/** Mesa's software renderer takes many minutes over one frame of ground that is filtered anisotropically. */
export function limitFiltering(engine: AbstractEngine, renderer: string): void {
  if (!/llvmpipe/i.test(renderer)) return;
  const limit = (): void => {
    engine.getCaps().maxAnisotropy = 1;
  };
  limit();
  engine.onContextRestoredObservable.add(limit);
}
