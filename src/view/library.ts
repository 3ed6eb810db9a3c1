// `echelon/babylon`. Every name here is public, is listed in docs/library.md, and must keep working.
import type { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { z } from 'zod';
import type { Match } from '../modes/conquest/match.ts';
import { inFile, validate } from '../schema/validate.ts';
import * as battleView from './battle-view.ts';
import { createShot, pointShotAt } from './camera/shot.ts';
import { Puppets } from './puppets/puppets.ts';
import { QUALITY_NAMES, type QualityName } from './quality.ts';
import { Stage } from './stage.ts';
import { Vehicles } from './vehicles/vehicles.ts';

const FIELD_OF_VIEW_DEGREES = 70;

const optionsSchema = z.strictObject({ quality: z.enum(QUALITY_NAMES).default('medium') });

type Place = readonly [x: number, y: number, z: number];

/** A part of a match, drawn in your scene. */
export interface Layer {
  /** Before each frame. `moment` is in ticks, from the last but one to the last, which it is if left out. */
  update(moment?: number): void;
  dispose(): void;
}

/** The game's whole picture, in a scene of its own. */
export interface BattleView {
  draw(eye: Place, target: Place, moment?: number): void;
  dispose(): void;
}

function layerOf(
  camera: TargetCamera,
  { world }: Match,
  create: (stage: Stage) => { update(moment: number): void; dispose(): void },
): Layer {
  const stage = new Stage(camera.getEngine(), { quality: 'medium' }, camera);
  const part = create(stage);
  return {
    update: (moment = world.tick) => part.update(moment),
    dispose(): void {
      part.dispose();
      stage.dispose();
    },
  };
}

/** Every soldier that the camera sees, in the camera's scene. */
export function createPuppets(camera: TargetCamera, match: Match): Layer {
  return layerOf(camera, match, (stage) => new Puppets(stage, match.world));
}

/** Every vehicle and hulk that the camera sees, in the camera's scene. */
export function createVehicles(camera: TargetCamera, match: Match): Layer {
  return layerOf(camera, match, (stage) => new Vehicles(stage, match.world));
}

export function createBattleView(
  engine: AbstractEngine,
  match: Match,
  options: { readonly quality?: QualityName } = {},
): BattleView {
  const look = validate(optionsSchema, options, inFile('createBattleView'));
  const view = battleView.createBattleView(engine, match, look);
  const shot = createShot(FIELD_OF_VIEW_DEGREES);
  return {
    draw(eye, [x, y, z], moment = match.world.tick): void {
      [shot.x, shot.y, shot.z] = eye;
      pointShotAt(shot, { x, y, z });
      view.update(shot, moment);
      view.draw();
    },
    dispose: () => view.dispose(),
  };
}
