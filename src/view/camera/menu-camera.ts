import { NOBODY } from '../../engine/entities.ts';
import { radians } from '../../engine/maths.ts';
import { TICK_SECONDS, ticksIn } from '../../engine/time.ts';
import { createVector } from '../../engine/vector.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { orbit, placeAtMoment } from './orbit.ts';
import { createShot, type Shot } from './shot.ts';

const TAKE_TICKS = ticksIn(12);
const DISTANCE_METRES = 36;
const PITCH = radians(-17);
const FIELD_OF_VIEW_DEGREES = 62;
const RADIANS_PER_SECOND = radians(2.5);
/** The menu covers the left of the picture, so the subject is framed to the right, and low for some sky. */
const FRAMING = { heading: radians(-9), pitch: radians(8) };

/** Drifts round whoever fired last, and cuts to someone else now and then. */
export class MenuCamera {
  readonly shot: Shot = createShot(FIELD_OF_VIEW_DEGREES);
  private subjectRef = NOBODY;
  private cutTick = -Infinity;
  private cutHeading = 0;
  private readonly target = createVector();

  constructor(private readonly world: BattleWorld) {}

  update(moment: number): void {
    const { world, shot } = this;
    if (Math.abs(moment - this.cutTick) > TAKE_TICKS) this.cut(moment);
    const subject = world.entities.resolve(this.subjectRef);
    if (subject !== NOBODY) placeAtMoment(world, subject, moment, this.target);
    shot.heading =
      this.cutHeading + (moment - this.cutTick - TAKE_TICKS / 2) * TICK_SECONDS * RADIANS_PER_SECOND;
    shot.pitch = PITCH;
    orbit(world.field, shot, this.target, DISTANCE_METRES);
    shot.heading += FRAMING.heading;
    shot.pitch += FRAMING.pitch;
  }

  private cut(moment: number): void {
    const { entities, lists, weapon, transform } = this.world;
    const last = entities.resolve(this.subjectRef);
    const others = lists.fielded.toArray().filter((id) => id !== last);
    const [subject] = others.sort((a, b) => weapon.lastShotTick[b] - weapon.lastShotTick[a]);
    this.cutTick = moment;
    if (subject === undefined) return;
    this.subjectRef = entities.refOf(subject);
    this.cutHeading =
      weapon.lastShotTick[subject] > 0 ? weapon.aimHeading[subject] : transform.heading[subject];
  }
}
