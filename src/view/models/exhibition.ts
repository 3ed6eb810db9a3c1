import { Stance } from '../../components/squad.ts';
import { type ActionId, type BandId, BANDS } from '../../schema/assets.ts';
import type { InstanceBatch } from '../kit/instance-batch.ts';
import { Action, rowAt } from '../puppets/animation.ts';
import { temperOf } from '../puppets/animator.ts';
import { Crowd } from '../puppets/crowd.ts';
import { type Figure, lookOf } from '../puppets/figure.ts';
import { Field } from '../puppets/instance-record.ts';
import { FLASH_SECONDS, MuzzleFlashes } from '../puppets/muzzle-flashes.ts';
import { buildSoldier } from '../puppets/soldier/soldier.ts';
import type { Stage } from '../stage.ts';
import { createHitGhosts } from './hit-ghosts.ts';
import type { HitShape } from './soldiers/repertoire.ts';

export const CROWD_SIZE = 1000;
const CROWD_FILES = 40;
const CROWD_SPACING = 2.2;
/** Toward the camera's first place, and a little to its right. */
const HEADING = 2.45;
const SHOT_SECONDS = 0.3;
/** A fall is played again after lying this long. */
const REST_SECONDS = 1.5;

const METRES_PER_SECOND: Partial<Record<ActionId, number>> = {
  walk: 1.5,
  run: 5,
  advance: 5,
  sneak: 1.2,
  crawl: 0.6,
};
const STANCE_OF: Partial<Record<ActionId, number>> = {
  crouch: Stance.crouched,
  sneak: Stance.crouched,
  prone: Stance.prone,
  crawl: Stance.prone,
};

/** Where one figure stands. The row runs along x. */
export interface Stand {
  readonly band: BandId;
  readonly isBuiltIn: boolean;
  readonly x: number;
}

export const STANDS: readonly Stand[] = BANDS.flatMap((band, pair) =>
  [true, false].map((isBuiltIn, place) => ({ band, isBuiltIn, x: (pair - 1) * 3.5 + (place - 0.5) * 1.5 })),
);

export interface Showing {
  readonly action: ActionId;
  readonly side: number;
  readonly weapon: number;
  readonly showsCapsule: boolean;
  readonly showsCrowd: boolean;
}

/** A model's bands, each beside the built-in soldier's, drawn by the crowds that draw a battle. */
export class Exhibition {
  readonly builtIn = buildSoldier();
  private readonly ghosts: readonly InstanceBatch[];
  private readonly flashes: MuzzleFlashes;
  /** By stand. */
  private crowds: Crowd[] = [];

  constructor(
    private readonly stage: Stage,
    shape: HitShape,
  ) {
    this.ghosts = createHitGhosts(stage, shape);
    this.flashes = new MuzzleFlashes(stage);
    this.show({});
  }

  /** Where the model has no figure, the built-in soldier stands in, as he would in a battle. */
  show(figures: Partial<Record<BandId, Figure>>): void {
    for (const crowd of this.crowds) crowd.dispose();
    this.crowds = STANDS.map(
      ({ band, isBuiltIn }) =>
        new Crowd(this.stage, (isBuiltIn ? undefined : figures[band]) ?? this.builtIn[band], band),
    );
  }

  update(showing: Showing, seconds: number): void {
    const { action, showsCapsule, showsCrowd } = showing;
    const batches = [...this.crowds, ...this.ghosts, this.flashes.batch];
    for (const batch of batches) batch.begin();
    STANDS.forEach(({ x, band, isBuiltIn }, stand) => {
      const crowd = this.crowds[stand];
      this.place(crowd, showing, x, 0, seconds);
      if (showsCapsule && Action[action] < Action.fall)
        this.ghosts[STANCE_OF[action] ?? Stance.standing].add(x, 0, 0, HEADING);
      if (showsCrowd && band === 'near' && !isBuiltIn) this.muster(crowd, showing, seconds);
    });
    for (const batch of batches) batch.end();
  }

  private muster(crowd: Crowd, showing: Showing, seconds: number): void {
    for (let man = 0; man < CROWD_SIZE; man++) {
      const x = ((man % CROWD_FILES) - (CROWD_FILES - 1) / 2) * CROWD_SPACING;
      const z = (Math.floor(man / CROWD_FILES) + 3) * CROWD_SPACING;
      this.place(crowd, showing, x, z, seconds + temperOf(man) * CROWD_FILES);
    }
  }

  private place(
    crowd: Crowd,
    { action, side, weapon }: Showing,
    x: number,
    z: number,
    seconds: number,
  ): void {
    const clip = crowd.figure.animation.clips[Action[action]];
    const isFall = Action[action] >= Action.fall;
    const cycle = clip.stride > 0 ? clip.stride / (METRES_PER_SECOND[action] ?? 1) : clip.seconds;
    const share = (seconds % (cycle + (isFall ? REST_SECONDS : 0))) / cycle;
    const sinceShot = action === 'fire' || action === 'advance' ? seconds % SHOT_SECONDS : Infinity;
    const at = crowd.claim();
    const { records } = crowd;
    records[at + Field.row] = rowAt(clip, share);
    records[at + Field.lying] = STANCE_OF[action] === Stance.prone ? 1 : isFall ? Math.min(1, share) : 0;
    records[at + Field.kick] = Math.max(0, 1 - (2 * sinceShot) / SHOT_SECONDS);
    records[at + Field.look] = lookOf(side, weapon);
    records[at + Field.x] = x;
    records[at + Field.z] = z;
    records[at + Field.heading] = HEADING;
    if (sinceShot < FLASH_SECONDS) this.flashes.add(crowd, at, 0, seconds * 100);
  }
}
