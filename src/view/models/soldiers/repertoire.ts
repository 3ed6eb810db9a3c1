import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import { type ActionId, ACTIONS } from '../../../schema/assets.ts';
import type { Content } from '../../../schema/content.ts';
import type { StanceId } from '../../../schema/fields.ts';
import { ROUTINES } from '../../puppets/soldier/movements.ts';
import { extentOf } from '../skins.ts';
import type { SourceClip } from '../source.ts';
import type { Body, Pose } from './body.ts';
import type { ClipChoice } from './clip-names.ts';
import {
  altered,
  centred,
  floorOf,
  grounded,
  imitating,
  inPlace,
  paced,
  type Performance,
  playing,
  toppling,
  waddling,
} from './performance.ts';

/** The capsule that bullets test, in each stance. */
export type HitShape = Content['soldier']['members'];

/** Whose clip an action takes when it has none, before one is made up. */
const STAND_INS: Partial<Record<ActionId, readonly ActionId[]>> = {
  fire: ['idle'],
  walk: ['run'],
  run: ['walk'],
  advance: ['run', 'walk'],
  fallSideways: ['fall'],
};

const LOW_STANCES: Partial<Record<ActionId, StanceId>> = {
  crouch: 'crouched',
  sneak: 'crouched',
  prone: 'prone',
  crawl: 'prone',
};
/** The action that each fall starts from. */
const FALLS_FROM: Partial<Record<ActionId, ActionId>> = {
  fall: 'idle',
  fallSideways: 'idle',
  fallCrouched: 'crouch',
  fallProne: 'prone',
};
/** A pose may stand this far out of its capsule before it is squeezed. */
const LEEWAY = 1.05;
/** A body this many times as long as it is tall is already lying, or goes on four legs. */
const LONG_BODY = 1.1;

export interface Act {
  readonly performance: Performance;
  /** None if it was made up. */
  readonly clip?: SourceClip;
  /** The share of its height that was left when it had been squeezed into its capsule. */
  readonly squeeze: number;
}

/** Finds a way for a body to do each action: its own clip, a kindred one, or one that is made up. */
export class Repertoire {
  private readonly acts = new Map<ActionId, Act>();
  private readonly squeezes = new Map<ActionId, Matrix>();
  private readonly standing: Pose;
  private readonly isLong: boolean;
  /** A cartoon's head is taller than a prone man: it is better made small than made flat. */
  private readonly proneHeadScale: number;

  constructor(
    private readonly body: Body,
    private readonly clips: ClipChoice,
    private readonly madeUpByChoice: readonly ActionId[],
    private readonly shape: HitShape,
  ) {
    this.standing = playing(body, clips.idle).poseAt(0);
    const { size, most } = extentOf(body.pointsIn(this.standing));
    this.proneHeadScale = Math.min(
      1,
      shape.proneHeight / Math.max(0, most.y - (body.anatomy?.neck.y ?? most.y)),
    );
    this.isLong = size.z > size.y * LONG_BODY;
  }

  get all(): Record<ActionId, Act> {
    return Object.fromEntries(ACTIONS.map((action) => [action, this.act(action)])) as Record<ActionId, Act>;
  }

  private act(action: ActionId): Act {
    const act = this.acts.get(action) ?? this.devise(action);
    this.acts.set(action, act);
    return act;
  }

  private devise(action: ActionId): Act {
    const clip = this.clips[action];
    const standIn = STAND_INS[action]?.find((other) => this.clips[other]);
    if (!clip && standIn && !this.madeUpByChoice.includes(action)) return this.act(standIn);

    const start = FALLS_FROM[action];
    if (start)
      return {
        clip,
        squeeze: 1,
        performance: clip ? playing(this.body, clip) : this.madeUpFall(action, start),
      };
    const performance = clip ? this.looped(action, clip) : this.madeUp(action);
    const stance = LOW_STANCES[action];
    if (!stance) return { clip, squeeze: 1, performance };
    const squeeze = this.intoCapsule(performance, stance);
    this.squeezes.set(action, squeeze);
    return { clip, squeeze: squeeze.m[5], performance: altered(performance, () => squeeze) };
  }

  private looped(action: ActionId, clip: SourceClip): Performance {
    const performance = centred(this.body, inPlace(this.body, playing(this.body, clip)), this.standing);
    const { stride } = ROUTINES[action];
    return stride > 0 ? paced(this.body, performance, stride) : { ...performance, stride: 0 };
  }

  private madeUp(action: ActionId): Performance {
    const { body } = this;
    const routine = ROUTINES[action];
    const isProne = LOW_STANCES[action] === 'prone';
    if (body.anatomy) return imitating(body, body.anatomy, routine, isProne ? this.proneHeadScale : 1);
    const standing = inPlace(body, playing(body, this.clips.idle));
    const walk = this.clips.walk ?? this.clips.run;
    const moving = (): Performance => (walk ? this.looped(action, walk) : waddling(standing, routine));
    const upright = routine.stride > 0 ? moving() : { ...standing, stride: 0 };
    return isProne && !this.isLong ? altered(upright, () => Matrix.RotationX(Math.PI / 2)) : upright;
  }

  private madeUpFall(action: ActionId, start: ActionId): Performance {
    const { body } = this;
    const from = this.act(start).performance;
    const isLying = start === 'prone';
    if (!body.anatomy) {
      const routine = ROUTINES[this.isLong && !isLying ? 'fallSideways' : action];
      return grounded(body, toppling(from, routine), isLying);
    }
    const squeeze = this.squeezes.get(start) ?? Matrix.Identity();
    const fall = altered(
      imitating(body, body.anatomy, ROUTINES[action], isLying ? this.proneHeadScale : 1),
      (share) => (isLying ? squeeze : Matrix.Lerp(squeeze, Matrix.Identity(), share)),
    );
    return grounded(body, fall, isLying);
  }

  /** Sets a low stance on the ground, centred on its place, and no larger than what bullets hit. */
  private intoCapsule(performance: Performance, stance: StanceId): Matrix {
    const { body, shape } = this;
    const isProne = stance === 'prone';
    const points = body.pointsIn(performance.poseAt(0));
    const { most, centre, size } = extentOf(points);
    const floor = floorOf(points, isProne);
    const shrunk = (length: number, allowed: number): number => Math.min(1, (allowed * LEEWAY) / length);
    const height = shrunk(most.y - floor, isProne ? shape.proneHeight : shape.crouchedHeight);
    // What is squeezed down is made a little smaller all round, so that it does not look trodden on.
    const across = Math.sqrt(height);
    const length = isProne ? shrunk(size.z, shape.proneLength) : across;
    const middle =
      isProne || !body.anatomy
        ? Matrix.Translation(-centre.x, -floor, -centre.z)
        : Matrix.Translation(0, -floor, 0);
    return middle.multiply(Matrix.Scaling(across, height, length));
  }
}
