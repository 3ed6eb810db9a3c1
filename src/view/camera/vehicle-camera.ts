import { lerp, radians, smoothstep } from '../../engine/maths.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import { createVector, setVector, type Vector } from '../../engine/vector.ts';
import { crewTypeOf, sightOf } from '../../rules/crew/aboard.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { castRay, createRayHit } from '../../space/collision.ts';
import { keepAboveGround, orbit } from './orbit.ts';
import type { Shot } from './shot.ts';
import type { Look } from './soldier-camera.ts';

/** The chase camera stops this share of the way to whatever is behind it. */
const SHORT_OF_OBSTACLE = 0.9;
const ON_SIGHT = 0.5;

/** From the crew's sight or from behind the vehicle. Either way it faces where the player looks. */
export class VehicleCamera {
  isChasing = true;
  /** Where the sight was in the last picture. */
  readonly eye: Vector = createVector();
  private readonly pivot = createVector();
  private readonly hit = createRayHit();

  constructor(
    private readonly world: BattleWorld,
    private readonly soldier: number,
    readonly shot: Shot,
  ) {}

  get isOnSight(): boolean {
    return this.world.seat.aimShare[this.soldier] >= ON_SIGHT;
  }

  update(vehicle: number, moment: number, look: Look): void {
    const { world, shot, eye } = this;
    const { motion, content } = world;
    const { sight, chase } = crewTypeOf(world, vehicle);
    const seconds = (moment - world.tick) * TICK_SECONDS;
    sightOf(world, vehicle, eye);
    setVector(
      eye,
      eye.x + motion.x[vehicle] * seconds,
      eye.y + motion.y[vehicle] * seconds,
      eye.z + motion.z[vehicle] * seconds,
    );
    const onSight = smoothstep(0, 1, world.seat.aimShare[this.soldier]);
    shot.fieldOfView = radians(lerp(content.camera.fieldOfView, sight.fieldOfView, onSight));
    shot.heading = look.heading;
    shot.pitch = look.pitch;
    shot.isFirstPerson = false;
    if (this.isChasing && !this.isOnSight) this.chase(vehicle, chase.behind, chase.above);
    else setVector(shot, eye.x, eye.y, eye.z);
  }

  /** After the vehicle is destroyed, he sees its wreck. */
  overlook(wreck: number): void {
    const { x, y, z } = this.world.transform;
    const { behind, above } = crewTypeOf(this.world, wreck).chase;
    this.shot.fieldOfView = radians(this.world.content.camera.fieldOfView);
    this.shot.pitch = -Math.atan2(above, behind);
    orbit(
      this.world.field,
      this.shot,
      setVector(this.pivot, x[wreck], y[wreck] + above, z[wreck]),
      2 * behind,
    );
  }

  /** It swings about the vehicle's middle, and never has a hill or a house between it and the vehicle. */
  private chase(vehicle: number, behind: number, above: number): void {
    const { world, shot, eye, pivot, hit } = this;
    const { ahead } = crewTypeOf(world, vehicle).sight;
    const heading = world.transform.heading[vehicle];
    setVector(pivot, eye.x - Math.sin(heading) * ahead, eye.y + above, eye.z - Math.cos(heading) * ahead);
    orbit(world.field, shot, pivot, behind);
    if (!castRay(world.field, pivot, shot, hit)) return;
    const share = hit.share * SHORT_OF_OBSTACLE;
    setVector(shot, lerp(pivot.x, shot.x, share), lerp(pivot.y, shot.y, share), lerp(pivot.z, shot.z, share));
    keepAboveGround(world.field, shot);
  }
}
