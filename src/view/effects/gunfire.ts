import type { BattleEvent } from '../../components/events.ts';
import { clamp, length3 } from '../../engine/maths.ts';
import { Random } from '../../engine/random.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../engine/time.ts';
import { createVector, setVector, type Vector } from '../../engine/vector.ts';
import { isAirborne } from '../../rules/aircraft.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import type { WeaponType } from '../../schema/unit-types.ts';
import { castRay, createRayHit } from '../../space/collision.ts';
import { surfaceAt } from '../../space/footing.ts';
import type { Muzzles } from '../vehicles/muzzle.ts';
import { type Bursts, UP } from './bursts.ts';
import { RECIPES } from './recipes.ts';
import { Ring } from './ring.ts';

const MOST_SHOTS = 2048;
const MOST_ROCKETS = 128;
/** A miss flies on past its target for up to this far, until it meets something. */
const OVERSHOOT_METRES = 120;
const SHORT_SHARE = 0.6;
/** A shot that ended longer ago than this leaves nothing to see. */
const STALE_SECONDS = 5;
/** Blasts are the size of their recipes for a weapon of this much damage. */
const FULL_BLAST_DAMAGE = 75;
/** A soldier's muzzle is this far ahead of him. */
const ARMS_LENGTH = 0.85;
/** Above the ground, so that a burst is not half buried. */
const BLAST_LIFT = 0.4;

const Outcome = { missed: 0, hitMan: 1, hitVehicle: 2 } as const;

export class Shot {
  readonly from = createVector();
  /** A unit vector. */
  readonly direction = createVector();
  tick = -Infinity;
  metres = 0;
  speed = 1;
  side = 0;
  halfWidth = 0;
  /** The scale of its explosion; 0 for a bullet. */
  blast = 0;
  outcome: number = Outcome.missed;
  /** Where it ends has been worked out. */
  isTraced = true;
}

export function pointOn({ from, direction }: Shot, metres: number, out: Vector): Vector {
  return setVector(
    out,
    from.x + direction.x * metres,
    from.y + direction.y * metres,
    from.z + direction.z * metres,
  );
}

/** A slow shell is a big one, even if it does little to men. */
function blastOf({ kind, damage, shotsPerSecond }: WeaponType): number {
  if (kind === 'bullet') return 0;
  return shotsPerSecond < 0.5 ? 1 : clamp(Math.sqrt(damage / FULL_BLAST_DAMAGE), 0.3, 1);
}

/** The bots' shots. Their results are settled as they are fired; this gives each a flight and an end to match. */
export class Gunfire {
  readonly shots = new Ring(MOST_SHOTS, () => new Shot());
  /** Apart, because their trails outlast thousands of bullets. */
  readonly rockets = new Ring(MOST_ROCKETS, () => new Shot());
  private readonly end = createVector();
  private readonly start = createVector();
  private readonly rebound = createVector();
  private readonly random = new Random().seed(2);
  private readonly hit = createRayHit();

  constructor(
    private readonly world: BattleWorld,
    private readonly bursts: Bursts,
    private readonly muzzles: Muzzles,
  ) {}

  fire(event: BattleEvent, tick: number): void {
    const { world } = this;
    const weapon = world.content.weaponTypes[event.detail];
    // A missile is flown by the simulation, and says for itself where it ends.
    if (weapon.kind === 'missile') return this.bursts.start(RECIPES.backblast, tick, event.at);
    const isRocket = weapon.kind === 'rocket';
    const isMounted = world.vehicle.has[event.subject] === 1;
    const shot = (isRocket ? this.rockets : this.shots).claim();
    const hit = world.vehicle.has[event.object] ? Outcome.hitVehicle : Outcome.hitMan;
    shot.outcome = event.amount > 0 ? hit : Outcome.missed;
    shot.tick = tick;
    shot.speed = weapon.speed;
    shot.side = world.unit.side[event.subject];
    shot.blast = blastOf(weapon);
    shot.halfWidth = 0.025 + shot.blast * 0.15;
    shot.isTraced = false;
    setVector(shot.from, event.at.x, event.at.y, event.at.z);
    const isCoaxial = weapon.kind === 'bullet' && typeOf(world, event.subject).weapons[0].kind === 'shell';
    if (isMounted) this.muzzles.find(event.subject, isCoaxial, shot.from);
    this.aim(shot, event);
    if (!isMounted) this.advance(shot, Math.min(ARMS_LENGTH, shot.metres / 2));

    // Soldiers' rifles flash as a part of their puppets.
    if (isRocket) this.bursts.start(RECIPES.backblast, tick, shot.from, shot.direction);
    else if (shot.blast > 0)
      this.bursts.start(RECIPES.cannonFlash, tick, shot.from, shot.direction, shot.blast);
    else if (isMounted) this.bursts.start(RECIPES.gunFlash, tick, shot.from, shot.direction);
  }

  /** Done when a frame is drawn, so that no ray is cast for a shot that nobody could have seen. */
  trace(moment: number): void {
    for (const shot of this.shots.entries) if (!shot.isTraced) this.traceShot(shot, moment);
    for (const shot of this.rockets.entries) if (!shot.isTraced) this.traceShot(shot, moment);
  }

  private aim(shot: Shot, { to, object }: BattleEvent): void {
    const { world } = this;
    const { from, direction } = shot;
    const flightSeconds = length3(to.x - from.x, to.y - from.y, to.z - from.z) / shot.speed;
    const lead = shot.outcome === Outcome.hitVehicle ? flightSeconds : 0;
    const x = to.x + world.motion.x[object] * lead - from.x;
    const z = to.z + world.motion.z[object] * lead - from.z;
    const y = (this.fallsShort(shot, object) ? surfaceAt(world.field, to.x, to.z) : to.y) - from.y;
    shot.metres = Math.max(0.01, length3(x, y, z));
    setVector(direction, x / shot.metres, y / shot.metres, z / shot.metres);
    if (shot.outcome !== Outcome.hitVehicle) return;

    shot.metres = Math.max(0.01, shot.metres - typeOf(world, object).width * 0.6);
    // The vehicle is already exploding, so the shot that did it must already be there.
    if (world.wreck.has[object]) shot.tick -= Math.floor(flightSeconds * TICKS_PER_SECOND * 0.98);
  }

  /** Whether a miss strikes the ground beside its target, which shows who is under fire. The rest fly on. */
  private fallsShort({ outcome, blast }: Shot, target: number): boolean {
    if (outcome !== Outcome.missed || !this.world.unit.has[target] || isAirborne(this.world, target))
      return false;
    return blast > 0 || this.random.chance(SHORT_SHARE);
  }

  private advance(shot: Shot, metres: number): void {
    pointOn(shot, metres, shot.from);
    shot.metres -= metres;
  }

  private traceShot(shot: Shot, moment: number): void {
    const { end, hit, start } = this;
    shot.isTraced = true;
    if ((moment - shot.tick) * TICK_SECONDS - shot.metres / shot.speed > STALE_SECONDS) return;
    if (shot.outcome !== Outcome.missed) return this.strikeTarget(shot);

    pointOn(shot, shot.metres * 0.5, start);
    shot.metres += OVERSHOOT_METRES;
    if (!castRay(this.world.field, start, pointOn(shot, shot.metres, end), hit)) return;
    shot.metres = length3(hit.x - shot.from.x, hit.y - shot.from.y, hit.z - shot.from.z);
    this.strikeLand(shot, hit);
  }

  private strikeTarget(shot: Shot): void {
    const { bursts, rebound } = this;
    const end = pointOn(shot, shot.metres, this.end);
    setVector(rebound, -shot.direction.x, 0.5, -shot.direction.z);
    if (shot.outcome === Outcome.hitVehicle) {
      const recipe = shot.blast > 0 ? RECIPES.armourBurst : RECIPES.metalStrike;
      bursts.start(recipe, arrivalOf(shot), end, rebound, shot.blast || 1);
    } else if (shot.blast > 0) {
      end.y = surfaceAt(this.world.field, end.x, end.z);
      this.strikeLand(shot, end);
    }
  }

  private strikeLand(shot: Shot, at: Vector): void {
    const { field } = this.world;
    const isWet = at.y <= field.waterLevel + 0.01;
    const isGround = at.y < surfaceAt(field, at.x, at.z) + 0.1;
    at.y = Math.max(at.y, field.waterLevel) + BLAST_LIFT * shot.blast;
    if (shot.blast > 0) {
      this.bursts.start(
        isWet ? RECIPES.waterBurst : RECIPES.groundBurst,
        arrivalOf(shot),
        at,
        UP,
        shot.blast,
      );
      return;
    }
    const dry = isGround ? RECIPES.dirtStrike : RECIPES.stoneStrike;
    this.bursts.start(isWet ? RECIPES.splash : dry, arrivalOf(shot), at);
  }
}

function arrivalOf({ tick, metres, speed }: Shot): number {
  return tick + (metres / speed) * TICKS_PER_SECOND;
}
