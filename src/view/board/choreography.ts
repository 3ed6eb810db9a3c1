import type { WarEventType } from '../../components/theatre.ts';
import type { GameEvent } from '../../engine/events.ts';
import { clamp, headingOf, lerp, smoothstep } from '../../engine/maths.ts';
import type { Vector } from '../../engine/vector.ts';
import { place, Reach } from '../../rules/theatre/movement.ts';
import { BEAT } from '../../rules/theatre/order-queue.ts';
import { copyOf, piecesOf, typeOf, type WarWorld } from '../../rules/theatre/position.ts';
import type { PieceType } from '../../schema/theatre.ts';
import { topOf } from './relief.ts';

/** When a shot leaves and when it lands, as shares of a beat. */
const TIMING: Partial<Record<WarEventType, readonly [number, number]>> = {
  attacked: [0.12, 0.35],
  struckBack: [0.55, 0.78],
};
/** Figures float up, and the dead smoke, for this many ticks. */
export const LINGER_TICKS = 200;

/** An event, with the ticks of the view's clock at which it is seen to begin and to land. */
export interface Cue extends Pick<
  GameEvent<WarEventType>,
  'type' | 'subject' | 'object' | 'detail' | 'amount'
> {
  readonly begins: number;
  readonly lands: number;
  /** The piece at `subject`. */
  readonly actor?: Figurine;
}

/** A piece as it is seen at one moment, which lags the world by up to a beat. */
export interface Figurine extends Vector {
  readonly id: number;
  readonly type: PieceType;
  readonly side: number;
  hex: number;
  health: number;
  heading: number;
  /** From 0 to 1, as it arrives. */
  size: number;
  isMoving: boolean;
  /** From 1 as it fires, down to 0. */
  recoil: number;
}

/** Turns each beat's events into movement. It needs no frame to have been drawn, so any speed is safe. */
export class Choreography {
  cues: Cue[] = [];
  /** Rises whenever the board has changed. */
  version = 0;
  figurines: Figurine[] = [];
  /** When the latest events happened. */
  beat = -Infinity;
  private path: Vector[] = [];

  constructor(private readonly world: WarWorld) {
    this.reset();
  }

  /** After a leap in time. */
  reset(): void {
    this.cues = [];
    this.figurines = [];
    this.beat = -Infinity;
    this.catchUp(Infinity);
    this.version++;
  }

  /** `now` is the view's clock at the start of the event's tick. */
  hear({ type, subject, object, detail, amount }: GameEvent<WarEventType>, now: number): Cue {
    const isNewBeat = now !== this.beat;
    this.beat = now;
    this.version++;
    if (isNewBeat) this.cues = this.cues.filter(({ lands }) => now - lands < LINGER_TICKS);
    const id = this.world.hexes.piece[type === 'moved' || type === 'undone' ? object : subject];
    if (type === 'moved' || type === 'undone') this.path = this.pathOf(id, subject, object);
    const actor = this.figurines.findLast((each) => each.hex === subject);
    const target = this.figurines.findLast((each) => each.hex === object);
    if (actor && target && type === 'attacked') {
      const [from, to] = [topOf(this.world.board, subject), topOf(this.world.board, object)];
      actor.heading = headingOf(to.x - from.x, to.z - from.z);
      target.heading = actor.heading + Math.PI;
    }
    const [begins, lands] = (TIMING[type] ?? [0, 0]).map((share) => now + share * BEAT.periodTicks);
    const blow = this.cues.findLast((cue) => cue.lands >= now && cue.object === subject && TIMING[cue.type]);
    const cue = {
      type,
      subject,
      object,
      detail,
      amount,
      actor,
      begins,
      lands: type === 'destroyed' ? (blow?.lands ?? now) : lands,
    };
    this.cues.push(cue);
    this.catchUp(now);
    return cue;
  }

  update(now: number): void {
    const { piece, board } = this.world;
    const share = clamp((now - this.beat) / BEAT.periodTicks, 0, 1);
    this.catchUp(now);
    for (const figurine of this.figurines) {
      const isListed = this.world.hexes.piece[figurine.hex] === figurine.id;
      Object.assign(figurine, topOf(board, figurine.hex), { size: 1, isMoving: false, recoil: 0 });
      if (isListed) figurine.health = piece.health[figurine.id];
      for (const { type, subject, object, amount, begins, lands } of this.cues) {
        if (begins < this.beat) continue;
        const isSubject = subject === figurine.hex;
        const isObject = object === figurine.hex;
        if (TIMING[type] && isObject && isListed && now < lands) figurine.health += amount;
        if (TIMING[type] && isSubject && now >= begins)
          figurine.recoil = Math.max(0, 1 - (now - begins) / 24);
        if (type === 'recruited' && isSubject) figurine.size = smoothstep(0, 0.6, share);
        if ((type === 'moved' || type === 'undone') && isObject) this.march(figurine, share);
      }
    }
  }

  /** Follows the world, but keeps the dead until the blow that kills them has landed. */
  private catchUp(now: number): void {
    const { world } = this;
    const isDying = ({ id }: Figurine): boolean => world.piece.health[id] === 0;
    const lingers = (figurine: Figurine): boolean =>
      now === this.beat ||
      this.cues.some(({ type, actor, lands }) => type === 'destroyed' && actor === figurine && now < lands);
    const known = new Map(this.figurines.map((figurine) => [figurine.id, figurine]));
    const living = piecesOf(world).map((id): Figurine => {
      const [type, side, hex] = [typeOf(world, id), world.piece.side[id], world.piece.hex[id]];
      const figurine = known.get(id);
      if (figurine?.type === type && figurine.side === side) return Object.assign(figurine, { hex });
      const heading = (side === 0 ? 1 : -1) * 1.9;
      return {
        ...topOf(world.board, hex),
        id,
        type,
        side,
        hex,
        heading,
        health: world.piece.health[id],
        size: 1,
        isMoving: false,
        recoil: 0,
      };
    });
    this.figurines = [
      ...this.figurines.filter((figurine) => isDying(figurine) && lingers(figurine)),
      ...living,
    ];
  }

  private pathOf(id: number, from: number, to: number): Vector[] {
    const before = copyOf(this.world);
    place(before, id, from);
    const reach = new Reach(before).of(id);
    const hexes = reach.stops.includes(to) && !typeOf(before, id).flies ? reach.pathTo(to) : [from, to];
    return hexes.map((hex) => topOf(before.board, hex));
  }

  private march(figurine: Figurine, share: number): void {
    const { path } = this;
    const along = smoothstep(0, 0.92, share) * (path.length - 1);
    const leg = Math.min(Math.floor(along), path.length - 2);
    const [from, to] = [path[leg], path[leg + 1]];
    for (const axis of ['x', 'y', 'z'] as const) figurine[axis] = lerp(from[axis], to[axis], along - leg);
    figurine.heading = headingOf(to.x - from.x, to.z - from.z);
    figurine.isMoving = share < 0.92;
  }
}
