import { z } from 'zod';
import { InputError } from '../engine/input-error.ts';
import type { Vector } from '../engine/vector.ts';
import { modeOfScenario } from '../modes/catalogue.ts';
import type { ModeMatch, Standing } from '../modes/mode.ts';
import { inFile, validate } from '../schema/validate.ts';
import type { FrameStats } from '../view/battle-view.ts';
import type { Address } from './address.ts';
import type { Scene } from './scene.ts';

type Triple = readonly [number, number, number];

/** `window.echelon`, on a page opened with `?debug`. It always speaks of the present scene. */
export interface DebugApi {
  readonly ready: Promise<void>;
  /** For poking at from the console: its `world`, and its `game.schedule`. */
  readonly match: ModeMatch;
  step(ticks: number): void;
  render(): Promise<void>;
  /** In Theatre, where to click for the hex `[q, r]`. */
  pixelOf(hex: readonly [number, number]): [number, number];
  /** `fieldOfView` is in degrees across a 16:9 screen. */
  lookAt(eye: Triple, target: Triple, fieldOfView?: number): void;
  report(): Standing;
  stats(): FrameStats;
  /** Stages a scenario, and resolves when it has loaded. Its player is yours, unless the page spectates. */
  loadScenario(scenario: unknown): Promise<void>;
}

declare global {
  interface Window {
    echelon?: DebugApi;
  }
}

export interface SceneHost {
  readonly ready: Promise<void>;
  readonly scene?: Scene;
  readonly archivist: { catchUp(): boolean };
  open(address: Address, start: { scenario: unknown }): Promise<void>;
}

function vectorOf(name: string, given: Triple): Vector {
  const [x, y, z] = validate(tripleSchema, given, inFile(`echelon.lookAt: ${name}`));
  return { x, y, z };
}

const tripleSchema = z.tuple([z.number(), z.number(), z.number()]);
const fieldOfViewSchema = z.number().min(1).max(150).optional();
const ticksSchema = z.int().nonnegative();

export function createDebugApi(host: SceneHost, address: Address): DebugApi {
  const scene = (): Scene => {
    if (!host.scene) throw new InputError('No scene is loaded yet: await echelon.ready first');
    // A paused page has no frames to finish a seek in.
    while (host.archivist.catchUp());
    return host.scene;
  };
  return {
    get ready(): Promise<void> {
      return host.ready;
    },
    get match(): ModeMatch {
      return scene().match;
    },
    step(ticks): void {
      scene().step(validate(ticksSchema, ticks, inFile('echelon.step: ticks')));
      host.archivist.catchUp();
    },
    render: () => scene().drawFully(),
    lookAt(eye, target, fieldOfView): void {
      const { spectator } = scene().role;
      if (!spectator)
        throw new InputError('echelon.lookAt moves the spectator: open ?scene=conquest&spectate');
      const degrees = validate(fieldOfViewSchema, fieldOfView, inFile('echelon.lookAt: fieldOfView'));
      spectator.lookAt(vectorOf('eye', eye), vectorOf('target', target), degrees);
    },
    pixelOf(hex): [number, number] {
      const pixel = scene().pixelOf?.(
        validate(z.tuple([z.int(), z.int()]), hex, inFile('echelon.pixelOf: hex')),
      );
      if (!pixel) throw new InputError(`echelon.pixelOf: this scene has no hex at ${hex.join(', ')}`);
      return [pixel.x, pixel.y];
    },
    report: () => scene().match.report(),
    stats: () => scene().view.stats(),
    loadScenario: (scenario) =>
      host.open(
        { ...address, scene: modeOfScenario(scenario) ?? 'conquest', benchmark: false },
        { scenario },
      ),
  };
}
