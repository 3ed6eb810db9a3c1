import type { BattleEvent } from '../../components/events.ts';
import { STRUCK, Struck } from '../../components/projectiles.ts';
import { clamp } from '../../engine/maths.ts';
import { createVector, setVector } from '../../engine/vector.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import { surfaceAt, waterDepthAt } from '../../space/footing.ts';
import { heightAt } from '../../space/terrain.ts';
import { Viewpoint } from '../kit/viewpoint.ts';
import type { Stage } from '../stage.ts';
import { Muzzles } from '../vehicles/muzzle.ts';
import { BurstPainter } from './burst-painter.ts';
import { Bursts, UP } from './bursts.ts';
import { CrewEffects } from './crew-effects.ts';
import { Gunfire } from './gunfire.ts';
import { MissileTrails } from './missile-trails.ts';
import { Plumes } from './plumes.ts';
import type { Recipe } from './recipe.ts';
import { RECIPES } from './recipes.ts';
import { SmokeScreens } from './smoke-screens.ts';
import { Sprites } from './sprites.ts';
import { Streaks } from './streaks.ts';
import { ToolWork } from './tool-work.ts';
import { Tracers } from './tracers.ts';

const STRIKES: Readonly<Record<(typeof STRUCK)[number], Recipe>> = {
  ground: RECIPES.dirtStrike,
  water: RECIPES.splash,
  obstacle: RECIPES.stoneStrike,
  vehicle: RECIPES.metalStrike,
  body: RECIPES.bodyStrike,
  head: RECIPES.bodyStrike,
};

/** Of the vehicle whose explosion is the size that its recipe gives. */
const FULL_BLAST_LENGTH = 7;
/** Of the blast whose burst is the size that its recipe gives. */
const FULL_BURST_RADIUS = 5;
const OFF_THE_GROUND_METRES = 0.6;
/** A strike is drawn this far short of what was struck, so that it is not hidden inside it. */
const STAND_OFF_METRES = 0.15;

export interface Effects {
  /** Call it for every event, whether or not a frame follows. */
  onEvent(event: BattleEvent): void;
  /** Call it after placing the camera. `moment` is in ticks, and may fall between two. */
  update(moment: number): void;
  dispose(): void;
}

/** Tracers, flashes, dust, fire and smoke, in two draw calls. */
export function createEffects(stage: Stage, world: BattleWorld): Effects {
  const view = new Viewpoint(stage.camera);
  const sprites = new Sprites(stage, view);
  const streaks = new Streaks(stage);
  const painter = new BurstPainter(stage, (x, z) => heightAt(world.field.terrain, x, z), view, sprites);
  const bursts = new Bursts();
  const gunfire = new Gunfire(world, bursts, new Muzzles(world));
  const missiles = new MissileTrails(world);
  const crew = new CrewEffects(world, bursts);
  const tracers = new Tracers(world, gunfire, view, streaks, missiles);
  const plumes = new Plumes(world);
  const smokeScreens = new SmokeScreens(world, view, sprites);
  const toolWork = new ToolWork(world, bursts);
  const place = createVector();
  const rebound = createVector();

  function blowUp({ subject, at }: BattleEvent, tick: number): void {
    const { length, height } = typeOf(world, subject);
    setVector(place, at.x, at.y + height / 2, at.z);
    bursts.start(RECIPES.vehicleBlast, tick, place, UP, length / FULL_BLAST_LENGTH);
  }

  function explode({ at, amount: radius }: BattleEvent, tick: number): void {
    const height = at.y - Math.max(surfaceAt(world.field, at.x, at.z), world.field.waterLevel);
    const low = waterDepthAt(world.field, at.x, at.z) > 0 ? RECIPES.waterBurst : RECIPES.groundBurst;
    const scale = clamp(radius / FULL_BURST_RADIUS, 0.4, 1.6);
    bursts.start(height > OFF_THE_GROUND_METRES ? RECIPES.armourBurst : low, tick, at, UP, scale);
  }

  function strike({ at, to, detail }: BattleEvent, tick: number): void {
    const back = STAND_OFF_METRES;
    setVector(place, at.x - to.x * back, at.y - to.y * back, at.z - to.z * back);
    setVector(rebound, -to.x, 0.5, -to.z);
    const isLevel = detail === Struck.ground || detail === Struck.water;
    bursts.start(STRIKES[STRUCK[detail]], tick, place, isLevel ? UP : rebound);
  }

  return {
    onEvent(event: BattleEvent): void {
      // Events are heard when their tick is over.
      const tick = world.tick - 1;
      crew.hear(event, tick);
      if (event.type === 'fired') gunfire.fire(event, tick);
      else if (event.type === 'impact') strike(event, tick);
      else if (event.type === 'exploded') explode(event, tick);
      else if (event.type === 'repaired') toolWork.weld(event, tick);
      else if (event.type === 'missileBurst') bursts.start(RECIPES.airBurst, tick, event.at);
      else if (event.type === 'crashed') blowUp(event, tick);
      else if (event.type === 'destroyed' && world.vehicle.has[event.subject]) blowUp(event, tick);
    },
    update(moment: number): void {
      view.update();
      painter.begin();
      sprites.begin();
      streaks.begin();
      gunfire.trace(moment);
      crew.paint(painter, moment);
      // If sprites run out, those painted last go without.
      smokeScreens.paint(moment);
      toolWork.paint(painter, view.eye);
      bursts.paint(painter, moment);
      tracers.paint(painter, moment);
      missiles.paint(painter, moment);
      plumes.paint(painter, moment);
      sprites.end();
      streaks.end();
    },
    dispose(): void {
      sprites.dispose();
      streaks.dispose();
    },
  };
}
