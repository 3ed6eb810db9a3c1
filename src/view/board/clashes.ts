import { length3, lerp } from '../../engine/maths.ts';
import type { Vector } from '../../engine/vector.ts';
import type { Board } from '../../space/hex/board.ts';
import { BurstPainter } from '../effects/burst-painter.ts';
import { Bursts, UP } from '../effects/bursts.ts';
import { flash, recipe } from '../effects/recipe.ts';
import { RECIPES } from '../effects/recipes.ts';
import { Sprites } from '../effects/sprites.ts';
import { Viewpoint } from '../kit/viewpoint.ts';
import type { Stage } from '../stage.ts';
import type { Cue } from './choreography.ts';
import { FLYING_HEIGHT } from './pieces.ts';
import { TILE_HEIGHTS, topOf } from './relief.ts';

/** The battlefield's bursts, at the size of the pieces. */
const SCALE = 0.3;
const GUN_HEIGHT = 0.9;
const TRACER = recipe(Infinity, flash(0.3, 0.06, 3));
const TRACER_STEPS = 10;

/** Shots, hits and explosions. */
export class Clashes {
  private readonly view: Viewpoint;
  private readonly sprites: Sprites;
  private readonly painter: BurstPainter;
  private bursts = new Bursts();

  constructor(
    stage: Stage,
    private readonly board: Board,
  ) {
    this.view = new Viewpoint(stage.camera);
    this.sprites = new Sprites(stage, this.view);
    this.painter = new BurstPainter(stage, () => TILE_HEIGHTS.water, this.view, this.sprites);
  }

  stage(cue: Cue): void {
    const { type, actor, lands } = cue;
    if (!actor) return;
    const at = topOf(this.board, cue.subject);
    at.y += actor.type.flies ? FLYING_HEIGHT : GUN_HEIGHT;
    if (type === 'attacked' || type === 'struckBack') this.shoot(cue, at, actor.type.range[0] > 1);
    if (type === 'bled') this.bursts.start(RECIPES.groundBurst, lands, at, UP, SCALE * 0.7);
    if (type === 'destroyed') this.bursts.start(RECIPES.vehicleBlast, lands, at, UP, SCALE * 0.7);
  }

  forget(): void {
    this.bursts = new Bursts();
  }

  update(now: number): void {
    this.view.update();
    this.painter.begin();
    this.sprites.begin();
    this.bursts.paint(this.painter, now);
    this.sprites.end();
  }

  private shoot({ object, begins, lands }: Cue, from: Vector, isLobbed: boolean): void {
    const to = topOf(this.board, object);
    to.y += GUN_HEIGHT;
    const metres = length3(to.x - from.x, to.y - from.y, to.z - from.z);
    const placeAt = (share: number): Vector => ({
      x: lerp(from.x, to.x, share),
      y: lerp(from.y, to.y, share) + (isLobbed ? share * (1 - share) * metres : 0),
      z: lerp(from.z, to.z, share),
    });
    const muzzle = 1.4 / metres;
    const direction = { x: (to.x - from.x) / metres, y: 0.1, z: (to.z - from.z) / metres };
    this.bursts.start(RECIPES.cannonFlash, begins, placeAt(muzzle), direction, SCALE * 0.8);
    for (let step = 1; step < TRACER_STEPS; step++) {
      const share = step / TRACER_STEPS;
      this.bursts.start(TRACER, lerp(begins, lands, share), placeAt(lerp(muzzle, 1, share)));
    }
    this.bursts.start(RECIPES.armourBurst, lands, to, UP, SCALE);
  }
}
