import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Stage } from '../src/view/stage.ts';

/** It runs all of a frame's script, instance buffers included, and draws nothing. */
export function headlessStage(): Stage {
  Logger.LogLevels = Logger.ErrorLogLevel;
  const engine = new NullEngine();
  engine.getCaps().instancedArrays = true;
  return new Stage(engine, { quality: 'low' });
}
