import type { BattleEvent } from '../../components/events.ts';
import { NOBODY } from '../../engine/entities.ts';
import { secondsIn, ticksIn } from '../../engine/time.ts';
import { createVector, setVector } from '../../engine/vector.ts';
import { armamentOf, crewTypeOf, vehicleOf } from '../../rules/crew/aboard.ts';
import { playerOf } from '../../rules/player/presence.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import { surfaceAt } from '../../space/footing.ts';
import { placeAtMoment } from '../kit/place-at-moment.ts';
import { rgb } from '../palette.ts';
import { Muzzles } from '../vehicles/muzzle.ts';
import { Burst, type BurstPainter } from './burst-painter.ts';
import { type Bursts, UP } from './bursts.ts';
import { flash, puffs, recipe } from './recipe.ts';
import { RECIPES } from './recipes.ts';

// prettier-ignore
const CREW_RECIPES = {
  flare: recipe(Infinity,
    { ...flash(0.5, 2.2, 3), speed: 30, drag: 1.2, gravity: 7 },
    puffs({ count: 7, seconds: 2.6, radius: [0.3, 1.3], colour: rgb(0xf0ede4), opacity: 0.55, speed: 27, drag: 1.2, gravity: 3 }),
  ),
  signalSmoke: recipe(Infinity,
    puffs({ seconds: 14, radius: [0.6, 8], colour: rgb(0xf5b83d), opacity: 0.8, scatter: 0.6, drag: 0.1, rise: 3.6, leastPixels: 1.5 }),
  ),
  engineSmoke: recipe(700,
    puffs({ seconds: 1.6, radius: [0.3, 1.3], colour: rgb(0x363330), opacity: 0.5, hotFor: 0.12, scatter: 1, rise: 1.2 }),
  ),
};

/** Where a gun with no barrel of its own fires from, below and ahead of the sight. */
const BELOW_SIGHT = { down: 1.2, ahead: 3 };
/** A shell of this blast has the flash that its recipe gives. */
const FULL_BLAST_METRES = 6;
const SIGNAL_PUFF_SECONDS = 0.3;
const FLARE_TICKS = 30;
const ENGINE_PUFF_TICKS = 6;
const SMOKES_BELOW = 0.4;

/** What only the player's vehicle does, and the smoke of a platoon that calls him. */
export class CrewEffects {
  private readonly muzzles: Muzzles;
  private readonly burst = new Burst();
  private readonly place = createVector();
  private readonly direction = createVector();
  private lastTick = 0;

  constructor(
    private readonly world: BattleWorld,
    private readonly bursts: Bursts,
  ) {
    this.muzzles = new Muzzles(world);
  }

  hear(event: BattleEvent, tick: number): void {
    if (event.type === 'crewFired') this.fire(event, tick);
    else if (event.type === 'collided') this.bursts.start(RECIPES.metalStrike, tick, event.at, UP, 4);
  }

  paint(painter: BurstPainter, moment: number): void {
    const { world } = this;
    const vehicle = vehicleOf(world, playerOf(world));
    const first = Math.max(this.lastTick + 1, world.tick - ticksIn(1));
    for (let tick = first; tick <= world.tick && vehicle !== NOBODY; tick++) this.leaveBehind(vehicle, tick);
    this.lastTick = world.tick;
    this.paintSignalSmoke(painter, moment);
  }

  private fire({ subject: vehicle, object: soldier, detail, at, to }: BattleEvent, tick: number): void {
    const { world, place, bursts } = this;
    const { kind, blast } = world.content.projectileTypes[detail];
    const { down, ahead } = BELOW_SIGHT;
    setVector(place, at.x + to.x * ahead, at.y + to.y * ahead - down, at.z + to.z * ahead);
    const isCoaxial = armamentOf(world, soldier) !== crewTypeOf(world, vehicle).armaments[0];
    if (kind === 'bullet' || kind === 'shell') this.muzzles.find(vehicle, isCoaxial, place);
    // On the sight, his own smoke would hide the fall of the shot.
    if (kind === 'shell' && blast && world.seat.aimShare[soldier] === 0)
      bursts.start(RECIPES.cannonFlash, tick, place, to, (blast.radius / FULL_BLAST_METRES) ** 2);
    else bursts.start(RECIPES.gunFlash, tick, place, to);
  }

  private leaveBehind(vehicle: number, tick: number): void {
    const { world, place, bursts } = this;
    const { hp, height } = typeOf(world, vehicle);
    placeAtMoment(world, vehicle, tick, place);
    if (tick < world.armoury.flaresBurnUntil[vehicle] && tick % FLARE_TICKS === 0) {
      const heading = world.transform.heading[vehicle];
      for (let side = -1; side <= 1; side += 2) {
        setVector(this.direction, Math.cos(heading) * side, 0.1, -Math.sin(heading) * side);
        bursts.start(CREW_RECIPES.flare, tick, place, this.direction);
      }
    }
    place.y += height / 2;
    if (world.unit.hp[vehicle] < hp * SMOKES_BELOW && tick % ENGINE_PUFF_TICKS === 0)
      bursts.start(CREW_RECIPES.engineSmoke, tick, place);
  }

  private paintSignalSmoke(painter: BurstPainter, moment: number): void {
    const { burst } = this;
    const { request, field, content } = this.world;
    const { smokeSeconds } = content.support.requests;
    const { signalSmoke } = CREW_RECIPES;
    if (request.smokeUntil[0] === 0) return;
    const age = smokeSeconds - secondsIn(request.smokeUntil[0] - moment);
    setVector(burst.at, request.x[0], surfaceAt(field, request.x[0], request.z[0]), request.z[0]);
    const first = Math.max(0, Math.ceil((age - signalSmoke.seconds) / SIGNAL_PUFF_SECONDS));
    for (let puff = first; puff * SIGNAL_PUFF_SECONDS < Math.min(age, smokeSeconds); puff++) {
      burst.seed = puff;
      painter.paint(signalSmoke, burst, age - puff * SIGNAL_PUFF_SECONDS);
    }
  }
}
