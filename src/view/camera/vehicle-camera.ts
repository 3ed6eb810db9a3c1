import { Life } from '../../components/soldier.ts';
import { NOBODY } from '../../engine/entities.ts';
import { lerp, radians, smoothstep } from '../../engine/maths.ts';
import { createVector, setVector, type Vector } from '../../engine/vector.ts';
import { crewTypeOf, sightOf, vehicleOf } from '../../rules/crew/aboard.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import { castRay, createRayHit } from '../../space/collision.ts';
import { placeAtMoment } from '../kit/place-at-moment.ts';
import { keepAboveGround, orbit } from './orbit.ts';
import type { Shot } from './shot.ts';
import type { Look } from './soldier-camera.ts';

/** The chase camera stops this share of the way to whatever is behind it. */
const SHORT_OF_OBSTACLE = 0.9;
const ON_SIGHT = 0.5;
/** A wreck is watched from this many times as far as it was chased, and from above. */
const WRECK = { distance: 2, pitch: radians(-20) };

/** From the crew's sight or from behind the vehicle. Either way it faces where the player looks. */
export class VehicleCamera {
  isChasing = true;
  /** Where the sight was in the last picture. */
  readonly eye: Vector = createVector();
  private readonly pivot = createVector();
  private readonly hit = createRayHit();
  /** A reference to the vehicle that he is in, or died in. */
  private watched = NOBODY;

  /** `shot` is the soldier's camera's, which this one overrides. */
  constructor(
    private readonly world: BattleWorld,
    private readonly soldier: number,
    readonly shot: Shot,
  ) {}

  get isOnSight(): boolean {
    return this.world.seat.aimShare[this.soldier] >= ON_SIGHT;
  }

  get isInside(): boolean {
    return this.isOnSight || !this.isChasing;
  }

  /** After the soldier's camera. It leaves the shot alone while he is on foot. */
  update(moment: number, look: Look): void {
    const { world, soldier, shot } = this;
    if (world.soldier.life[soldier] === Life.deployed)
      this.watched = world.entities.refOf(vehicleOf(world, soldier));
    const vehicle = world.entities.resolve(this.watched);
    shot.hiddenVehicle = NOBODY;
    if (vehicle === NOBODY) return;
    shot.isFirstPerson = false;
    if (world.seat.has[soldier]) this.lookOut(vehicle, moment, look);
    else this.overlook(vehicle, moment, look);
  }

  private lookOut(vehicle: number, moment: number, look: Look): void {
    const { world, shot, eye, pivot } = this;
    const { x, y, z } = world.transform;
    const { sight } = crewTypeOf(world, vehicle);
    placeAtMoment(world, vehicle, moment, pivot);
    sightOf(world, vehicle, eye);
    setVector(eye, eye.x + pivot.x - x[vehicle], eye.y + pivot.y - y[vehicle], eye.z + pivot.z - z[vehicle]);
    const onSight = smoothstep(0, 1, world.seat.aimShare[this.soldier]);
    shot.fieldOfView = lerp(shot.fieldOfView, radians(sight.fieldOfView), onSight);
    shot.heading = look.heading;
    shot.pitch = look.pitch;
    if (!this.isInside) return this.chase(vehicle);
    setVector(shot, eye.x, eye.y, eye.z);
    if (this.isOnSight || sight.isInCab) shot.hiddenVehicle = vehicle;
  }

  /** It swings about the vehicle's middle, and never has a hill or a house between it and the vehicle. */
  private chase(vehicle: number): void {
    const { world, shot, pivot, hit } = this;
    const { sight, chase } = crewTypeOf(world, vehicle);
    pivot.y += sight.up + chase.above;
    orbit(world.field, shot, pivot, chase.behind);
    if (!castRay(world.field, pivot, shot, hit)) return;
    const share = hit.share * SHORT_OF_OBSTACLE;
    setVector(shot, lerp(pivot.x, shot.x, share), lerp(pivot.y, shot.y, share), lerp(pivot.z, shot.z, share));
    keepAboveGround(world.field, shot);
  }

  private overlook(wreck: number, moment: number, look: Look): void {
    const { world, shot, pivot } = this;
    placeAtMoment(world, wreck, moment, pivot).y += typeOf(world, wreck).height;
    shot.heading = look.heading;
    shot.pitch = WRECK.pitch;
    orbit(world.field, shot, pivot, WRECK.distance * crewTypeOf(world, wreck).chase.behind);
  }
}
