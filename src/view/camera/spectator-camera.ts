import { NOBODY } from '../../engine/entities.ts';
import { clamp, radians } from '../../engine/maths.ts';
import { createVector, type Place, setVector, type Vector } from '../../engine/vector.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { surfaceAt } from '../../space/footing.ts';
import { placeAtMoment } from '../kit/place-at-moment.ts';
import { Director } from './director.ts';
import { keepAboveGround, orbit } from './orbit.ts';
import { createShot, pointShotAt, seenFrom, type Shot, turnShot } from './shot.ts';

const FOLLOW = { distance: 20, pitch: radians(-11), height: 2.5 };
const OVERLOOK = { distance: 130, pitch: radians(-22) };
const ZOOM_STEP = 1.2;

/** All that puts a camera back where it was. */
export interface Pose {
  readonly shot: Shot;
  readonly followedRef: number;
  readonly distance: number;
}

/** Flies freely, circles a unit, or is left to the director until the visitor touches it. */
export class SpectatorCamera {
  readonly shot: Shot;
  private director?: Director;
  private followedRef = NOBODY;
  private distance = FOLLOW.distance;
  private readonly target = createVector();

  constructor(private readonly world: BattleWorld) {
    this.shot = createShot(world.content.camera.fieldOfView);
  }

  /** The unit that it follows, or `NOBODY`. */
  get followed(): number {
    return this.director?.subject ?? this.world.entities.resolve(this.followedRef);
  }

  get pose(): Pose {
    const followedRef = this.director ? NOBODY : this.followedRef;
    return { shot: { ...this.shot }, followedRef, distance: this.distance };
  }

  set pose({ shot, followedRef, distance }: Pose) {
    this.director = undefined;
    this.followedRef = followedRef;
    this.distance = distance;
    Object.assign(this.shot, shot);
  }

  get isDirected(): boolean {
    return this.director !== undefined;
  }

  direct(): void {
    this.director = new Director(this.world, this.shot);
  }

  /** Takes over from the director, and stays with his subject. */
  takeOver(): void {
    if (!this.director) return;
    const { heading } = this.shot;
    this.follow(this.followed);
    this.shot.heading = heading;
  }

  turn(right: number, up: number): void {
    if (right === 0 && up === 0) return;
    this.takeOver();
    turnShot(this.shot, right, up);
  }

  follow(id: number): void {
    this.director = undefined;
    this.shot.fieldOfView = radians(this.world.content.camera.fieldOfView);
    this.followedRef = id === NOBODY ? NOBODY : this.world.entities.refOf(id);
    if (id === NOBODY) return;
    this.shot.heading = this.world.transform.heading[id];
    this.shot.pitch = FOLLOW.pitch;
  }

  /** Follows the unit that is nearest to the middle of the picture. */
  followNearest(): void {
    const { transform, lists } = this.world;
    const remoteness = (id: number): number => {
      const { x, y, z } = seenFrom(this.shot, transform.x[id], transform.y[id], transform.z[id], this.target);
      return Math.hypot(x, y, z) * 4 - z * 3;
    };
    this.follow(lists.fielded.toArray().sort((a, b) => remoteness(a) - remoteness(b))[0] ?? NOBODY);
  }

  followNext(direction: 1 | -1): void {
    const units = this.world.lists.fielded.toArray();
    const next =
      direction > 0
        ? (units.find((id) => id > this.followed) ?? units.at(0))
        : (units.findLast((id) => id < this.followed) ?? units.at(-1));
    this.follow(next ?? NOBODY);
  }

  /** Looks down on a place from a little way off, keeping its heading. */
  overlook({ x, z }: Place): void {
    const { field } = this.world;
    this.follow(NOBODY);
    this.shot.pitch = OVERLOOK.pitch;
    orbit(field, this.shot, setVector(this.target, x, surfaceAt(field, x, z), z), OVERLOOK.distance);
  }

  lookAt(eye: Vector, target: Vector, fieldOfViewDegrees?: number): void {
    this.follow(NOBODY);
    if (fieldOfViewDegrees) this.shot.fieldOfView = radians(fieldOfViewDegrees);
    setVector(this.shot, eye.x, eye.y, eye.z);
    pointShotAt(this.shot, target);
  }

  /** Each direction is in seconds of flight. The higher it is, the faster it goes. */
  fly(right: number, up: number, forward: number): void {
    if (right === 0 && up === 0 && forward === 0) return;
    const { shot } = this;
    const { field, content } = this.world;
    const { speed, speedPerMetreOfHeight, ceiling } = content.camera.spectator;
    const pace = speed + speedPerMetreOfHeight * Math.max(0, shot.y - surfaceAt(field, shot.x, shot.z));
    const level = forward * Math.cos(shot.pitch);
    const edge = field.size / 2;
    this.follow(NOBODY);
    shot.x = clamp(
      shot.x + (Math.sin(shot.heading) * level + Math.cos(shot.heading) * right) * pace,
      -edge,
      edge,
    );
    shot.z = clamp(
      shot.z + (Math.cos(shot.heading) * level - Math.sin(shot.heading) * right) * pace,
      -edge,
      edge,
    );
    shot.y = Math.min(shot.y + (Math.sin(shot.pitch) * forward + up) * pace, ceiling);
    keepAboveGround(field, shot);
  }

  zoom(direction: 1 | -1): void {
    const [least, most] = this.world.content.camera.spectator.followDistance;
    this.takeOver();
    if (this.followed === NOBODY) this.fly(0, 0, direction * (ZOOM_STEP - 1));
    else this.distance = clamp(this.distance / ZOOM_STEP ** direction, least, most);
  }

  /** `speed` is the match's seconds in a real one. */
  update(moment: number, speed = 1): void {
    const { world, followed, target } = this;
    if (this.director) return this.director.update(moment, speed);
    if (followed === NOBODY) return;
    const carrier = world.entities.resolve(world.embarked.vehicle[followed]);
    placeAtMoment(world, carrier === NOBODY ? followed : carrier, moment, target).y += FOLLOW.height;
    orbit(world.field, this.shot, target, this.distance);
  }
}
