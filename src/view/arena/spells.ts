import { Phase, StartUp } from '../../components/arena.ts';
import type { BattleEvent } from '../../components/events.ts';
import { radians, TWO_PI } from '../../engine/maths.ts';
import { noiseOf } from '../../engine/random.ts';
import { secondsIn } from '../../engine/time.ts';
import { createVector, setVector, type Vector } from '../../engine/vector.ts';
import { abilityAt, aimOf, NO_USE } from '../../rules/arena/abilities.ts';
import { aimHeadingOf } from '../../rules/arena/reach.ts';
import { type ArenaWorld, monsterTypeOf } from '../../rules/arena/world.ts';
import type { AbilityAction } from '../../schema/arena/abilities.ts';
import { Ring } from '../effects/ring.ts';
import { placeAtMoment } from '../kit/place-at-moment.ts';
import { type Colour, PALETTE, shade } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { phaseShareOf, shownUseOf } from './casting.ts';
import { Lights, Mark } from './lights.ts';
import { colourFrom } from './monster-parts.ts';

/** Marks lie this far above the floor. */
const LIFT = 0.04;
const SKY_METRES = 28;
/** Lightning takes a new shape after so many ticks. */
const FLICKER_TICKS = 7;
const FLASH_SECONDS = 0.45;
/** A projectile thinner than this is drawn as a streak. */
const LEAST_BALL_RADIUS = 0.15;

/** A burst of light and sparks, where something has ended. */
class Flash {
  readonly at = createVector();
  tick = -Infinity;
  radius = 0;
  colour: Colour = PALETTE.white;
}

/** Each ability's warning and its stroke, what is in flight, and monsters coming and going. */
export class Spells {
  private readonly lights: Lights;
  private readonly flashes = new Ring(32, () => new Flash());
  /** By ability, and by spawner. */
  private readonly colours: readonly Colour[];
  private readonly glows: readonly Colour[];
  private readonly feet = createVector();
  private readonly from = createVector();
  private readonly to = createVector();
  private heading = 0;
  private seed = 0;

  constructor(
    stage: Stage,
    private readonly world: ArenaWorld,
  ) {
    this.lights = new Lights(stage);
    this.colours = world.arena.abilities.map(({ cue }) => colourFrom(cue.colour));
    this.glows = world.arena.spawners.map(({ type }) => colourFrom(type.look.glow));
  }

  onEvent({ type, subject, amount, at }: BattleEvent): void {
    const { world } = this;
    const shot = type === 'impact' ? world.arena.launcherOf[amount] : undefined;
    if (shot?.action.type === 'projectile')
      this.flash(at, 0, 0.3 + shot.action.radius * 4, this.colours[shot.index]);
    if (type !== 'destroyed') return;
    const { height } = monsterTypeOf(world, subject);
    this.flash(at, height * 0.6, height * height * 0.3, this.glows[world.monster.spawner[subject]]);
  }

  forget(): void {
    for (const flash of this.flashes.entries) flash.tick = -Infinity;
  }

  update(moment: number): void {
    const { world, lights } = this;
    const { ids, count } = world.lists.monsters;
    this.seed = Math.floor(moment / FLICKER_TICKS) * 64;
    lights.begin();
    for (let i = 0; i < count; i++) this.paintMonster(ids[i], moment);
    for (let row = 0; row < world.inFlight.count[0]; row++) this.paintProjectile(row, moment);
    for (const flash of this.flashes.entries)
      this.paintFlash(flash, secondsIn(moment - flash.tick) / FLASH_SECONDS);
    lights.end();
  }

  private flash(at: Vector, above: number, radius: number, colour: Colour): void {
    const flash = Object.assign(this.flashes.claim(), { tick: this.world.tick - 1, radius, colour });
    setVector(flash.at, at.x, at.y + above, at.z);
  }

  /** A place so far from the feet of the monster that is being painted, at a turn from its aim. */
  private ahead(metres: number, turn: number, y: number, out: Vector): Vector {
    const { feet, heading } = this;
    return setVector(
      out,
      feet.x + Math.sin(heading + turn) * metres,
      y,
      feet.z + Math.cos(heading + turn) * metres,
    );
  }

  private paintMonster(id: number, moment: number): void {
    const { world, lights, feet } = this;
    const { radius, height } = monsterTypeOf(world, id);
    if (world.fallen.has[id]) return;
    placeAtMoment(world, id, moment, feet).y = LIFT;
    lights.mark(Mark.shadow, feet, 0, radius * 1.8, 0, 0, PALETTE.charred, 0.45);
    if (world.monster.state[id] !== StartUp.ready) {
      const share = secondsIn(moment - world.monster.spawnedTick[id]) / world.arena.rules.arrivalSeconds;
      return this.paintPortal(feet, radius, share, this.glows[world.monster.spawner[id]]);
    }
    const use = shownUseOf(world, id);
    if (use === NO_USE || world.abilities.phase[use] === Phase.recovery) return;
    const { action, index, cue } = abilityAt(world, use);
    const share = phaseShareOf(world, use, moment);
    this.heading = aimHeadingOf(world, id, use);
    if (cue.motion === 'meditate') this.paintGathering(height, moment, this.colours[index]);
    if (world.abilities.phase[use] === Phase.active) this.paintStroke(action, share, this.colours[index]);
    else if (action.type === 'teleport')
      this.paintPortal(aimOf(world, use, feet), radius, share, this.colours[index]);
    else this.paintWarning(action, use, height, share, this.colours[index]);
  }

  private paintPortal(at: Vector, radius: number, share: number, colour: Colour): void {
    const { lights, from, to } = this;
    lights.mark(
      Mark.ring,
      setVector(from, at.x, LIFT, at.z),
      0,
      radius * (4 - 1.5 * share),
      0,
      -share,
      colour,
    );
    lights.streaks.add(
      from,
      setVector(to, at.x, SKY_METRES, at.z),
      radius * 0.5 * Math.sin(share * Math.PI),
      colour,
    );
  }

  private paintWarning(
    action: AbilityAction,
    use: number,
    height: number,
    share: number,
    colour: Colour,
  ): void {
    const { lights, feet, from, to, heading, seed } = this;
    if (action.type === 'melee') {
      lights.mark(Mark.fan, feet, heading, action.reach, radians(action.arc), share, colour);
    } else if (action.type === 'call') {
      lights.mark(Mark.ring, feet, 0, 1 + share * 4, 0, share, colour, 1 - share);
    } else if (action.type === 'projectile' && action.radius >= LEAST_BALL_RADIUS) {
      lights.orb(
        this.ahead(height * 0.25, -1.7, height * (0.7 + 0.45 * Math.min(1, share * 2)), from),
        action.radius * (0.6 + 1.4 * share),
        colour,
      );
    } else if (action.type === 'projectile') {
      lights.orb(this.ahead(height * 0.52, 0.14, height * 0.83, from), 0.1 + 0.25 * share, colour);
      aimOf(this.world, use, to).y -= 0.3;
      lights.streaks.add(from, to, 0.006, colour);
    } else if (action.type === 'column') {
      lights.mark(Mark.strip, feet, heading, action.length, action.width / 2, share, colour);
      lights.orb(this.ahead(0.2, 0, height * 1.65, from), 0.3 + share, colour);
      lights.bolt(from, this.ahead(0, 0, SKY_METRES, to), 10, 0.6, 0.05 * share, colour, seed);
      for (let metres = 2; metres < action.length; metres += 2)
        lights.streaks.add(
          this.ahead(metres, 0, 0, from),
          this.ahead(metres, 0, 1 + 7 * share, to),
          0.015,
          colour,
        );
    } else if (action.type === 'sweep') {
      lights.mark(
        Mark.fan,
        this.ahead(0, 0, action.height, from),
        heading,
        action.length,
        radians(action.arc),
        share,
        colour,
        0.35 + 0.45 * share,
      );
      const span = 2 + 9 * share;
      lights.bolt(
        this.ahead(span, -1.57, action.height, from),
        this.ahead(span, 1.57, action.height, to),
        14,
        0.15,
        0.05,
        colour,
        seed,
      );
    }
  }

  private paintStroke(action: AbilityAction, share: number, colour: Colour): void {
    const { lights, feet, from, to, heading, seed } = this;
    const fading = 1 - share * share;
    if (action.type === 'melee') {
      lights.mark(
        Mark.fan,
        this.ahead(0, 0, 1, from),
        heading,
        action.reach,
        radians(action.arc),
        1,
        colour,
        fading,
      );
    } else if (action.type === 'column') {
      lights.mark(Mark.strip, feet, heading, action.length, action.width / 2, 2, shade(colour, 1.5), fading);
      for (let metres = 2; metres < action.length; metres += 1.5 + metres / 20) {
        lights.bolt(
          this.ahead(metres, 0, 0, from),
          this.ahead(metres, 0, SKY_METRES / 2, to),
          24,
          0.35,
          0.035 * fading,
          colour,
          seed + metres * 2,
        );
        lights.orb(from, action.width * 0.7, colour, fading);
      }
    } else if (action.type === 'sweep') {
      const arc = radians(action.arc);
      lights.mark(
        Mark.fan,
        this.ahead(0, 0, action.height, from),
        heading,
        action.length,
        arc,
        2,
        colour,
        0.3 * fading,
      );
      for (let ray = 0; ray <= 16; ray++) {
        this.ahead(action.length / 2, arc * (ray / 8 - 1), action.height + 0.2, to);
        lights.bolt(
          this.ahead(0, 0, action.height + 0.2, from),
          to,
          30,
          0.2,
          0.02 * fading,
          colour,
          seed + ray,
        );
      }
    }
  }

  /** Motes that wind in and up. */
  private paintGathering(height: number, moment: number, colour: Colour): void {
    this.lights.mark(Mark.ring, this.feet, 0, height, 0, -secondsIn(moment) % 0.25, colour);
    for (let mote = 0; mote < 24; mote++) {
      const life = (secondsIn(moment) * 0.6 + noiseOf(mote, 0)) % 1;
      const at = this.ahead(
        height * (1 - life),
        mote + life * 3 - this.heading,
        height * 0.75 * Math.sqrt(life),
        this.from,
      );
      this.lights.orb(at, 0.2, colour, Math.sin(life * Math.PI));
    }
  }

  private paintProjectile(row: number, moment: number): void {
    const { world, lights, from, to } = this;
    const ability = world.arena.launcherOf[world.projectiles.type[row]];
    if (ability?.action.type !== 'projectile') return;
    const { radius, speed } = ability.action;
    const colour = this.colours[ability.index];
    const lag = secondsIn(world.tick - moment) * speed;
    const flown = world.projectiles.metresFlown[row] - lag;
    if (radius < LEAST_BALL_RADIUS) {
      lights.streaks.add(
        this.behind(row, lag, speed, from),
        this.behind(row, lag + Math.min(flown, 3), speed, to),
        radius * 0.7,
        colour,
      );
      return lights.orb(from, radius * 3, colour);
    }
    for (let puff = 12; puff >= 0; puff--) {
      const metres = puff * radius * 0.7;
      if (metres > flown && puff > 0) continue;
      this.behind(row, lag + metres, speed, from).y += (noiseOf(this.seed, puff) - 0.4) * metres * 0.2;
      lights.orb(from, radius * (1.9 - puff * 0.1), shade(colour, 1 - puff * 0.03), 1 - puff / 13);
    }
  }

  private behind(row: number, metres: number, speed: number, out: Vector): Vector {
    const { x, y, z, velocityX, velocityY, velocityZ } = this.world.projectiles;
    const seconds = metres / speed;
    return setVector(
      out,
      x[row] - velocityX[row] * seconds,
      y[row] - velocityY[row] * seconds,
      z[row] - velocityZ[row] * seconds,
    );
  }

  private paintFlash({ at, radius, colour, tick }: Flash, life: number): void {
    if (life < 0 || life >= 1) return;
    const spread = radius * Math.sqrt(life);
    this.lights.orb(at, radius * 0.4 + spread * 0.6, colour, (1 - life) ** 2);
    for (let spark = 0; spark < 10; spark++) {
      const angle = noiseOf(tick, spark) * TWO_PI;
      const y = at.y + spread * 1.6 * noiseOf(spark, tick) - life * life * radius;
      setVector(this.from, at.x + Math.sin(angle) * spread * 1.4, y, at.z + Math.cos(angle) * spread * 1.4);
      this.lights.orb(this.from, radius * 0.09, colour, 1 - life);
    }
  }
}
