import { MemberState } from '../../components/squad.ts';
import { NOBODY } from '../../engine/entities.ts';
import { length2, length3 } from '../../engine/maths.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import {
  createMemberPose,
  memberPose,
  poseLiving,
  poseSettled,
  settledBy,
  SquadPose,
} from '../../rules/member-pose.ts';
import { playerOnFoot } from '../../rules/player/presence.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { BANDS, CARRIED_WEAPONS, type Manifest } from '../../schema/assets.ts';
import { BUILT_IN_MANIFEST } from '../../schema/manifest.ts';
import { SLOTS_PER_SQUAD } from '../../schema/units.ts';
import type { Battlefield } from '../../space/battlefield.ts';
import { cellAt, forEachCellUnder } from '../../space/cells.ts';
import { heightAt } from '../../space/terrain.ts';
import { placeAtMoment } from '../kit/place-at-moment.ts';
import { Ball, Viewpoint } from '../kit/viewpoint.ts';
import type { Stage } from '../stage.ts';
import { Animator, temperOf } from './animator.ts';
import { Band, BandEdges, magnificationOf } from './bands.ts';
import { Cast, type Casting } from './cast.ts';
import type { Crowd } from './crowd.ts';
import { lookOf } from './figure.ts';
import { Field, RECORD_FLOATS } from './instance-record.ts';
import { FLASH_SECONDS, MuzzleFlashes } from './muzzle-flashes.ts';
import { buildSoldier } from './soldier/soldier.ts';

const BODY_SECONDS = 30;
/** A body sinks out of sight at the end of its time. */
const SINKING_SECONDS = 2;
const SINKING_METRES_PER_SECOND = 0.25;
/** No living man is farther than this from his squad's centre, with his shadow. */
const SQUAD_RADIUS = 24;
const BODY_RADIUS = 2;
/** A camera this near to the player's eyes is his own. */
const OWN_EYES_METRES = 1;
const UNSEEN = 255;

/** What a manifest and a casting come to, in the form that a frame reads. */
interface Staging {
  readonly edges: BandEdges;
  /** By band; 0 for every frame. */
  readonly posesPerTick: readonly number[];
  /** By unit type. */
  readonly weapons: readonly number[];
  readonly cast: Cast;
}

/** By cell, whether a squad that is there may have a man on a bridge. */
function cellsNearBridges({ index: { cells, decks } }: Battlefield): Uint8Array {
  const isNear = new Uint8Array(cells.perSide ** 2);
  for (const deck of decks) forEachCellUnder(cells, deck, SQUAD_RADIUS, (cell) => (isNear[cell] = 1));
  return isNear;
}

/** Draws the men of every squad, and the player as others see him. It only reads the world. */
export class Puppets {
  /** The soldiers drawn in the last frame, the fallen among them. */
  readonly counts = { near: 0, mid: 0, far: 0 };

  private readonly soldier = buildSoldier();
  private staging: Staging;
  private readonly animator: Animator;
  private readonly flashes: MuzzleFlashes;
  private readonly view: Viewpoint;
  /** By member, the band in which he was last seen. */
  private readonly bands: Uint8Array;
  /** By member, the moment at which his limbs are next posed. */
  private readonly dueAt: Float64Array;
  private readonly bridgeCells: Uint8Array;
  private readonly man = createMemberPose();
  private readonly squadPose = new SquadPose();
  private readonly ball = new Ball();
  /** Of the squad that is being drawn: its crowd in each band, and its look. */
  private crowds: readonly Crowd[] = [];
  private look = 0;
  private moment = 0;
  private settledBy = 0;
  /** A shot fired after this tick still flashes. */
  private flashesFrom = 0;
  /** The share of its true distance at which a thing appears. */
  private nearness = 1;

  constructor(
    private readonly stage: Stage,
    private readonly world: BattleWorld,
  ) {
    this.staging = this.stagingOf(BUILT_IN_MANIFEST, () => undefined);
    this.animator = new Animator(world);
    this.flashes = new MuzzleFlashes(stage);
    this.view = new Viewpoint(stage.camera);
    this.bands = new Uint8Array(world.slots.state.length).fill(UNSEEN);
    this.dueAt = new Float64Array(this.bands.length);
    this.bridgeCells = cellsNearBridges(world.field);
  }

  /** Changes the bands and the figures in a running battle. */
  recast(manifest: Manifest, casting: Casting): void {
    this.staging.cast.dispose();
    this.staging = this.stagingOf(manifest, casting);
    this.bands.fill(UNSEEN);
  }

  /** Call it after placing the camera. `moment` is a tick, and may be fractional. */
  update(moment: number): void {
    const { counts } = this;
    const { crowds } = this.staging.cast;
    const { squads } = this.world.lists;
    if (moment < this.moment) this.dueAt.fill(-Infinity);
    this.moment = this.animator.moment = moment;
    this.settledBy = settledBy(this.world, moment);
    this.flashesFrom = Math.max(0, moment - FLASH_SECONDS / TICK_SECONDS);
    this.view.update();
    this.nearness = 1 / magnificationOf(this.stage.camera);

    this.flashes.batch.begin();
    for (const crowd of crowds) crowd.begin();
    for (let i = 0; i < squads.count; i++) this.drawSquad(squads.ids[i]);
    this.drawPlayer();
    this.flashes.batch.end();
    counts.near = counts.mid = counts.far = 0;
    for (const crowd of crowds) {
      crowd.end();
      counts[crowd.band] += crowd.count;
    }
  }

  dispose(): void {
    this.staging.cast.dispose();
    this.flashes.dispose();
  }

  private stagingOf(manifest: Manifest, casting: Casting): Staging {
    const { unitTypes } = this.world.content;
    return {
      edges: new BandEdges(manifest),
      posesPerTick: BANDS.map((band) => (manifest.bands[band].posesPerSecond ?? 0) * TICK_SECONDS),
      weapons: unitTypes.map(({ id }) => CARRIED_WEAPONS.indexOf(manifest.weapons[id] ?? 'rifle')),
      cast: new Cast(this.stage, unitTypes, this.soldier, casting),
    };
  }

  private drawSquad(squad: number): void {
    const { ball, man, squadPose, world } = this;
    const { transform, slots, embarked, unit } = world;
    ball.x = transform.x[squad];
    ball.y = transform.y[squad];
    ball.z = transform.z[squad];
    const end = (squad + 1) * SLOTS_PER_SQUAD;
    if (embarked.has[squad] || !this.isInView(SQUAD_RADIUS)) {
      for (let member = squad * SLOTS_PER_SQUAD; member < end; member++) {
        if (slots.state[member] === MemberState.fallen) this.drawBody(squad, member);
      }
      return;
    }

    const isOnTerrain = !this.isNearBridge();
    squadPose.read(world, squad, this.moment);
    this.dressAs(unit.type[squad], unit.side[squad]);
    for (let member = squad * SLOTS_PER_SQUAD; member < end; member++) {
      if (isOnTerrain) member = this.drawSettled(member, end);
      if (member === end) return;
      if (slots.state[member] === MemberState.fallen) this.drawBody(squad, member);
      if (slots.state[member] !== MemberState.alive) continue;
      poseLiving(world, squadPose, member, man);
      this.drawMan(member);
    }
  }

  /**
   * `drawMan` in about half the time, for a run of a squad's men who have settled, keep one band and do not fire.
   * Returns the first member who is not such a man.
   */
  private drawSettled(first: number, end: number): number {
    const { bands, dueAt, moment, look, animator, settledBy, flashesFrom, man, squadPose, world } = this;
    const band = bands[first];
    if (band >= Band.beyond) return first;
    const { state, arrivalTick, nextX, nextZ, firedTick } = world.slots;
    const { terrain } = world.field;
    const { x: squadX, z: squadZ, heading } = squadPose;
    const { x: eyeX, y: eyeY, z: eyeZ } = this.view.eye;
    const nearest = this.staging.edges.keptFrom[band] / this.nearness;
    const farthest = this.staging.edges.keptTo[band] / this.nearness;
    const crowd = this.crowds[band];
    crowd.makeRoomFor(end - first);
    const { records, pairs } = crowd;
    let member = first;
    for (let at = crowd.count * RECORD_FLOATS; member < end; member++, at += RECORD_FLOATS) {
      if (state[member] !== MemberState.alive || arrivalTick[member] >= settledBy) break;
      if (bands[member] !== band || firedTick[member] > flashesFrom) break;
      const x = squadX + nextX[member];
      const z = squadZ + nextZ[member];
      const y = heightAt(terrain, x, z);
      const distance = length3(x - eyeX, y - eyeY, z - eyeZ);
      if (distance < nearest || distance >= farthest) break;
      if (moment >= dueAt[member]) {
        man.x = x;
        man.z = z;
        poseSettled(world, squadPose, member, man);
        this.poseLimbs(member, band);
      }
      animator.copyPose(member, pairs, at);
      records[at + Field.look] = look;
      records[at + Field.x] = x;
      records[at + Field.y] = y;
      records[at + Field.z] = z;
      records[at + Field.heading] = heading;
    }
    crowd.count += member - first;
    return member;
  }

  private dressAs(type: number, side: number): void {
    const { cast, weapons } = this.staging;
    this.crowds = cast.crowdsFor(type, side);
    this.look = lookOf(side, weapons[type]);
  }

  /** He is no squad, so the first of his entity's slots is free to remember his pose. */
  private drawPlayer(): void {
    const { world, man } = this;
    const { eye } = this.view;
    const { transform, posture, gait, soldier } = world;
    const player = playerOnFoot(world);
    if (player === NOBODY) return;
    placeAtMoment(world, player, this.moment, man);
    if (length3(man.x - eye.x, man.y + posture.eyeHeight[player] - eye.y, man.z - eye.z) < OWN_EYES_METRES)
      return;
    this.ball.moveTo(man);
    if (!this.isInView(BODY_RADIUS)) return;
    man.heading = transform.heading[player];
    man.speed = world.parachute.has[player] ? 0 : length2(gait.velocityX[player], gait.velocityZ[player]);
    man.stance = posture.stance[player];
    man.lastStance = posture.lastStance[player];
    man.stanceShare = posture.stanceShare[player];
    man.isFallen = false;
    this.dressAs(world.unit.type[player], soldier.side[player]);
    this.drawMan(player * SLOTS_PER_SQUAD);
  }

  /** The fallen lie where they fell, however far their squad has gone on. */
  private drawBody(squad: number, member: number): void {
    const { ball, man, moment, world } = this;
    const seconds = (moment - world.slots.changeTick[member]) * TICK_SECONDS;
    if (seconds >= BODY_SECONDS) return;
    memberPose(world, squad, member % SLOTS_PER_SQUAD, moment, man);
    man.y -= Math.max(0, seconds - (BODY_SECONDS - SINKING_SECONDS)) * SINKING_METRES_PER_SECOND;
    ball.moveTo(man);
    if (!this.isInView(BODY_RADIUS)) return;
    this.dressAs(world.unit.type[squad], world.unit.side[squad]);
    this.drawMan(member);
  }

  private isInView(radius: number): boolean {
    const { ball, view } = this;
    ball.radius = radius;
    return view.sees(ball) && (view.distanceTo(ball) - radius) * this.nearness < this.staging.edges.farthest;
  }

  private isNearBridge(): boolean {
    return this.bridgeCells[cellAt(this.world.field.index.cells, this.ball.x, this.ball.z)] === 1;
  }

  private drawMan(member: number): void {
    const { man, moment, bands } = this;
    const { x, y, z } = man;
    const { edges } = this.staging;
    const { eye } = this.view;
    const distance = length3(x - eye.x, y - eye.y, z - eye.z) * this.nearness;
    const lastBand = bands[member];
    const band = lastBand === UNSEEN ? edges.bandAt(distance) : edges.bandAfter(lastBand, distance);
    if (band !== lastBand) bands[member] = band;
    if (band === Band.beyond) return;

    const crowd = this.crowds[band];
    if (band !== lastBand || moment >= this.dueAt[member]) this.poseLimbs(member, band);
    const at = crowd.claim();
    const { records } = crowd;
    this.animator.copyPose(member, crowd.pairs, at);
    records[at + Field.look] = this.look;
    records[at + Field.x] = x;
    records[at + Field.y] = y;
    records[at + Field.z] = z;
    records[at + Field.heading] = man.heading;

    const firedTick = this.world.slots.firedTick[member];
    if (firedTick > this.flashesFrom) this.flashes.add(crowd, at, distance, firedTick);
  }

  /** Each man has a beat of his own, so that every frame poses an equal share of a band. */
  private poseLimbs(member: number, band: number): void {
    const { moment } = this;
    const rate = this.staging.posesPerTick[band];
    const beat = temperOf(member);
    this.animator.pose(member, this.man, this.crowds[band].figure.animation.clips);
    this.dueAt[member] = rate === 0 ? -Infinity : (Math.floor(moment * rate + beat) + 1 - beat) / rate;
  }
}
