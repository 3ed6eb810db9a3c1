import { NOBODY } from '../../engine/entities.ts';
import { lerp, radians, wrapAngle } from '../../engine/maths.ts';
import { secondsIn } from '../../engine/time.ts';
import { createVector, setVector } from '../../engine/vector.ts';
import { type BattleWorld, isAlive, typeOf } from '../../rules/world.ts';
import type { Angle } from '../../schema/camera.ts';
import { visibility } from '../../space/sight.ts';
import { placeAtMoment } from '../kit/place-at-moment.ts';
import { orbit } from './orbit.ts';
import type { Shot } from './shot.ts';
import { liveliestUnit } from './subjects.ts';

const AIM_HEIGHT_METRES = 1.5;
/** How long it stays on a wreck, and on a subject that it cannot see. */
const LINGER_SECONDS = 2.5;
const BLIND_SECONDS = 0.8;
/** The share of its distance that the camera closes in a take. */
const PUSH_IN = 0.15;
/** It swings round behind an aircraft that turns, by this share of the gap each second. */
const CHASE_RATE = 0.8;
const MOST_AIRCRAFT_METRES = 30;
const REMEMBERED_TAKES = 4;
/** What is left of a unit's interest for each recent take of itself, of its type, and for having just been its side. */
const STALENESS = { unit: 0.15, type: 0.45, side: 0.7 };
/** Where the usual place is blocked it tries the other side, and then from higher up. */
const SIDES = [1, -1];
const CLIMBS = [0, -12, -28].map(radians);
/** A tree this near behind the camera could still put its branches in the picture. */
const ELBOW_ROOM = 0.25;

interface Take {
  readonly subjectRef: number;
  readonly type: number;
  readonly side: number;
  readonly angle: Angle;
  hand: number;
  climb: number;
  facing: number;
  seconds: number;
  endSeconds: number;
  blindSeconds: number;
}

/** Finds the fight by itself, and films it in takes. It fills in the shot that it is given. */
export class Director {
  private takes: Take[] = [];
  private cuts = 0;
  private lastMoment = -Infinity;
  private readonly target = createVector();
  private readonly behind = createVector();

  constructor(
    private readonly world: BattleWorld,
    private readonly shot: Shot,
  ) {}

  /** The unit in the picture, or `NOBODY`. */
  get subject(): number {
    return this.world.entities.resolve(this.takes[0]?.subjectRef ?? NOBODY);
  }

  /** `speed` is the match's seconds in a real one: takes last as long at any speed. */
  update(moment: number, speed = 1): void {
    const seconds = secondsIn(moment - this.lastMoment) / speed;
    this.lastMoment = moment;
    if (seconds < 0 || !this.carryOn(seconds)) this.cut(moment);
    const [take] = this.takes;
    if (this.subject === NOBODY) return;
    this.place(take, moment, take.seconds);
    take.blindSeconds = take.seconds > 0 && this.clarity() === 0 ? take.blindSeconds + seconds : 0;
    this.shot.pitch += radians(take.angle.tilt);
    this.shot.fieldOfView = radians(take.angle.fieldOfView);
  }

  /** Returns whether the take has more to show. */
  private carryOn(seconds: number): boolean {
    const { world, subject } = this;
    const [take] = this.takes;
    if (subject === NOBODY || world.embarked.has[subject]) return false;
    if (!isAlive(world, subject)) take.endSeconds = Math.min(take.endSeconds, take.seconds + LINGER_SECONDS);
    if (typeOf(world, subject).flies)
      take.facing +=
        wrapAngle(world.transform.heading[subject] - take.facing) * Math.min(1, seconds * CHASE_RATE);
    take.seconds += seconds;
    return take.seconds < take.endSeconds && take.blindSeconds < BLIND_SECONDS;
  }

  private cut(moment: number): void {
    const { world } = this;
    const { entities, unit, weapon, transform } = world;
    const { angles, takeSeconds } = world.content.camera.director;
    const subject = liveliestUnit(world, (id) => this.freshnessOf(id));
    if (subject === NOBODY) return;
    const isAiming = entities.resolve(weapon.target[subject]) !== NOBODY && !typeOf(world, subject).flies;
    const take: Take = {
      subjectRef: entities.refOf(subject),
      type: unit.type[subject],
      side: unit.side[subject],
      angle: angles[this.cuts++ % angles.length],
      hand: 1,
      climb: 0,
      facing: isAiming ? weapon.aimHeading[subject] : transform.heading[subject],
      seconds: 0,
      endSeconds: takeSeconds,
      blindSeconds: 0,
    };
    this.takes = [take, ...this.takes].slice(0, REMEMBERED_TAKES);
    this.findClearPlace(take, moment);
  }

  private freshnessOf(id: number): number {
    const { unit, entities } = this.world;
    let freshness = this.takes[0]?.side === unit.side[id] ? STALENESS.side : 1;
    for (const { subjectRef, type } of this.takes) {
      if (subjectRef === entities.refOf(id)) freshness *= STALENESS.unit;
      else if (type === unit.type[id]) freshness *= STALENESS.type;
    }
    return freshness;
  }

  private findClearPlace(take: Take, moment: number): void {
    const clarityAt = (trial: Take, seconds: number): number => {
      this.place(trial, moment, seconds);
      return this.clarity();
    };
    let best = -1;
    for (const trial of CLIMBS.flatMap((climb) => SIDES.map((hand) => ({ ...take, climb, hand })))) {
      const clarity = [0, 0.5, 1].reduce((sum, share) => sum + clarityAt(trial, share * take.endSeconds), 0);
      if (clarity > best) Object.assign(take, trial);
      best = Math.max(best, clarity);
    }
  }

  private place({ angle, hand, climb, facing }: Take, moment: number, seconds: number): void {
    const { world, shot, target, subject } = this;
    const { length, flies } = typeOf(world, subject);
    const metres = Math.min(angle.metres, flies ? MOST_AIRCRAFT_METRES : Infinity) + angle.lengths * length;
    placeAtMoment(world, subject, moment, target).y += AIM_HEIGHT_METRES;
    shot.heading = facing + hand * radians(angle.bearing + angle.drift * seconds);
    shot.pitch = radians(angle.pitch) + climb;
    orbit(
      world.field,
      shot,
      target,
      metres * (1 - (PUSH_IN * seconds) / world.content.camera.director.takeSeconds),
    );
    // The ground may have lifted it.
    shot.pitch = Math.atan2(target.y - shot.y, Math.hypot(target.x - shot.x, target.z - shot.z));
  }

  /** From 0 where the subject is hidden to 1 where nothing is in the way. */
  private clarity(): number {
    const { shot, target, behind } = this;
    setVector(
      behind,
      lerp(shot.x, target.x, -ELBOW_ROOM),
      lerp(shot.y, target.y, -ELBOW_ROOM),
      lerp(shot.z, target.z, -ELBOW_ROOM),
    );
    const { field } = this.world;
    return (visibility(field, shot, target) * (1 + visibility(field, behind, shot))) / 2;
  }
}
