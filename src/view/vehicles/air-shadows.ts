import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { smoothstep } from '../../engine/maths.ts';
import { floorAt } from '../../rules/aircraft.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import type { Stains } from '../effects/stains.ts';
import { placeAtMoment } from '../kit/place-at-moment.ts';
import { Ball, type Viewpoint } from '../kit/viewpoint.ts';
import type { Stage } from '../stage.ts';

/** From so high a shadow has spread out to nothing. */
const HIGHEST_METRES = 600;
/** As it seems through any scope. From farther off, a shadow is a speck. */
const FARTHEST_METRES = 3000;
const DARKEST = 0.42;
/** Each finds the ground under the last guess, and slides along the sunbeam to that height. */
const GUESSES = 3;
/** The slope under it is measured over this distance to either side. */
const SLOPE_METRES = 5;

/** The shadows of aircraft, at every quality and far beyond the reach of the sun's shadow map. */
export class AirShadows {
  private readonly bounds = new Ball();
  private readonly aloft = new Vector3();
  private readonly at = new Vector3();
  private readonly rotation = new Quaternion();

  constructor(
    private readonly stage: Stage,
    private readonly world: BattleWorld,
    private readonly view: Viewpoint,
    private readonly stains: Stains,
  ) {}

  cast(id: number, moment: number): void {
    const { world, at, aloft, bounds, rotation, stains } = this;
    const { towardSun } = this.stage.daylight;
    const { length, width, moves } = typeOf(world, id);
    placeAtMoment(world, id, moment, aloft);
    if (this.view.distanceTo(bounds.moveTo(aloft)) > FARTHEST_METRES * this.view.zoom) return;
    at.copyFrom(aloft);
    for (let guess = 0; guess < GUESSES; guess++) {
      const along = (aloft.y - floorAt(world, at.x, at.z)) / towardSun.y;
      at.set(aloft.x - towardSun.x * along, 0, aloft.z - towardSun.z * along);
    }
    at.y = floorAt(world, at.x, at.z);
    bounds.moveTo(at).radius = length;
    const opacity = DARKEST * (1 - smoothstep(0, HIGHEST_METRES, aloft.y - at.y));
    if (opacity <= 0 || !this.view.sees(bounds)) return;

    const heading = world.transform.heading[id];
    const pitch = this.slopeToward(heading);
    Quaternion.RotationYawPitchRollToRef(heading, -pitch, this.slopeToward(heading + Math.PI / 2), rotation);
    at.y += 0.2;
    stains.add(at, rotation, length * 0.11, length * 0.55, opacity);
    if (moves === 'wing') stains.add(at, rotation, width * 0.55, length * 0.18, opacity);
    else stains.add(at, rotation, length * 0.5, length * 0.5, opacity * 0.35);
  }

  private slopeToward(heading: number): number {
    const { world, at } = this;
    const x = Math.sin(heading) * SLOPE_METRES;
    const z = Math.cos(heading) * SLOPE_METRES;
    return Math.atan2(
      floorAt(world, at.x + x, at.z + z) - floorAt(world, at.x - x, at.z - z),
      2 * SLOPE_METRES,
    );
  }
}
