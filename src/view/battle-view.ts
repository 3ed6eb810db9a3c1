import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { secondsIn } from '../engine/time.ts';
import type { Match } from '../modes/conquest/match.ts';
import { BANDS } from '../schema/assets.ts';
import type { Assets } from './assets.ts';
import type { Shot } from './camera/shot.ts';
import { createEffects } from './effects/effects.ts';
import { createDropped } from './first-person/dropped.ts';
import { createFirstPerson } from './first-person/first-person.ts';
import type { Parachute } from './puppets/parachute.ts';
import { Puppets } from './puppets/puppets.ts';
import { createFlags } from './scenery/flags.ts';
import { type Look, Stage } from './stage.ts';
import { createLandscape } from './terrain/landscape.ts';
import { Vehicles } from './vehicles/vehicles.ts';

/** Of the last frame, with its shadow pass. */
export interface FrameStats {
  readonly drawCalls: number;
  readonly triangles: number;
  /** Soldiers, by band. */
  readonly puppets: { readonly near: number; readonly mid: number; readonly far: number };
}

/** The whole picture of a match. It only reads the world. */
export interface BattleView {
  readonly stage: Stage;
  /** Sets everything out as it is at `moment`, in ticks, and seen from `shot`. */
  update(shot: Shot, moment: number): void;
  /** Swaps models, at any time in a match. */
  useAssets(assets: Assets): void;
  /** After a jump in time, drops the tracers, fire and smoke of another moment. */
  forget(): void;
  draw(): void;
  stats(): FrameStats;
  dispose(): void;
}

export function createBattleView(engine: AbstractEngine, match: Match, look: Look): BattleView {
  const { world } = match;
  const stage = new Stage(engine, look);
  // Surfaces are drawn in the order they are made, and the land would be shaded in vain behind the rest.
  const puppets = new Puppets(stage, world);
  const vehicles = new Vehicles(stage, world);
  const flags = createFlags(stage, world.field);
  const dropped = createDropped(stage, world);
  const landscape = createLandscape(stage, world.field);
  let effects = createEffects(stage, world);
  const firstPerson = createFirstPerson(stage, world);
  let parachute: Parachute | undefined;
  let isParachuteAskedFor = false;
  const stopListening = match.listen((event) => effects.onEvent(event));
  const { systems } = stage;
  const countPuppets = (): number => puppets.counts.near + puppets.counts.mid + puppets.counts.far;
  const countVehicles = (): number => world.lists.vehicles.count;
  systems.gauges.push(
    ...BANDS.map((band) => ({ name: `puppets, ${band}`, read: (): number => puppets.counts[band] })),
    { name: 'draw calls', read: () => stage.lastFrame.drawCalls },
    { name: 'triangles', read: () => stage.lastFrame.triangles },
  );

  /** Few matches see one, so it is left out of the first download. */
  function updateParachute(moment: number): void {
    parachute?.update(moment);
    if (isParachuteAskedFor || world.lists.parachuting.count === 0) return;
    isParachuteAskedFor = true;
    void import('./puppets/parachute.ts').then(({ Parachute }) => {
      if (!stage.scene.isDisposed) parachute = new Parachute(stage, world);
    });
  }

  return {
    stage,
    update(shot: Shot, moment: number): void {
      stage.placeCamera(shot);
      systems.run('landscape', () => landscape.update(secondsIn(moment)));
      systems.run('flags', () => flags.update(secondsIn(moment), world.points.value));
      systems.run('puppets', () => puppets.update(moment), countPuppets);
      updateParachute(moment);
      systems.run('vehicles', () => vehicles.update(moment, shot.hiddenVehicle), countVehicles);
      systems.run('dropped', () => dropped.update(moment));
      systems.run('effects', () => effects.update(moment));
      systems.run('firstPerson', () => firstPerson.update(moment, shot.isFirstPerson, shot.bobs));
    },
    useAssets(assets: Assets): void {
      puppets.recast(assets.manifest, assets.soldiers);
      vehicles.recast(assets.vehicles);
      landscape.swapProps(assets.props);
    },
    forget(): void {
      effects.dispose();
      effects = createEffects(stage, world);
    },
    draw: () => stage.draw(),
    stats: () => ({ ...stage.lastFrame, puppets: { ...puppets.counts } }),
    dispose(): void {
      stopListening();
      for (const part of [firstPerson, effects, dropped, landscape, flags, vehicles, puppets, stage])
        part.dispose();
    },
  };
}
