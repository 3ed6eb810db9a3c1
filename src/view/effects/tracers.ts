import { length3 } from '../../engine/maths.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import { createVector, setVector, type Vector } from '../../engine/vector.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { Ball, type Viewpoint } from '../kit/viewpoint.ts';
import { type Colour, rgb } from '../palette.ts';
import { Burst, type BurstPainter } from './burst-painter.ts';
import { type Gunfire, pointOn, type Shot } from './gunfire.ts';
import type { MissileTrails } from './missile-trails.ts';
import { RECIPES } from './recipes.ts';
import type { Streaks } from './streaks.ts';

/** By side, so that from afar it is plain who is shooting at whom. */
const TRACER_COLOURS: readonly Colour[] = [rgb(0x6cc4ff), rgb(0xff6a30)];
const PLAYER_TRACER = rgb(0xffd27a);
/** A tracer is as long as the way that it flies in this time. */
const STREAK_SECONDS = 0.032;
/** Seen from afar it is drawn longer: by its own length for each such distance, up to a limit. */
const STRETCH_METRES = 200;
const MOST_STRETCH = 4;
const TRAIL_PUFF_METRES = 0.7;
/** Farther off, puffs are spaced by this share of the distance from the camera. */
const TRAIL_PUFF_ANGLE = 0.004;
/** The player's bullets leave his eye. They are drawn from his gun, and meet their true line this far out. */
const CONVERGENCE_METRES = 70;
/** So that his own rocket's smoke does not hide what he fired it at. */
const TRAIL_BEGINS_METRES = 25;
const IN_HIS_HANDS = {
  right: 0.26,
  down: 0.2,
  ahead: 1.4,
  bulletHalfWidth: 0.008,
  shellHalfWidth: 0.06,
  smoke: 1,
};
/** Wider, for a camera that chases the vehicle. */
const MOUNTED = { right: 0, down: 0.7, ahead: 4, bulletHalfWidth: 0.03, shellHalfWidth: 0.12, smoke: 0.35 };

/** Whatever is in the air: the bots' shots, whose ends are already known, and the player's real projectiles. */
export class Tracers {
  private readonly head = new Ball();
  private readonly tail = createVector();
  private readonly burst = new Burst();

  constructor(
    private readonly world: BattleWorld,
    private readonly gunfire: Gunfire,
    private readonly view: Viewpoint,
    private readonly streaks: Streaks,
    private readonly trails: MissileTrails,
  ) {}

  paint(painter: BurstPainter, moment: number): void {
    for (const shot of this.gunfire.shots.entries)
      this.paintShot(painter, shot, (moment - shot.tick) * TICK_SECONDS);
    for (const shot of this.gunfire.rockets.entries)
      this.paintRocket(painter, shot, (moment - shot.tick) * TICK_SECONDS);
    for (let row = 0; row < this.world.inFlight.count[0]; row++) this.paintProjectile(painter, row, moment);
  }

  private paintShot(painter: BurstPainter, shot: Shot, seconds: number): void {
    const { head, tail } = this;
    if (seconds <= 0 || (seconds - STREAK_SECONDS * MOST_STRETCH) * shot.speed >= shot.metres) return;
    pointOn(shot, Math.min(shot.metres, seconds * shot.speed), head);
    const stretch = Math.min(MOST_STRETCH, 1 + painter.apparentMetresTo(head) / STRETCH_METRES);
    head.radius = STREAK_SECONDS * stretch * shot.speed;
    const tailMetres = seconds * shot.speed - head.radius;
    if (tailMetres >= shot.metres) return;
    pointOn(shot, Math.max(0, tailMetres), tail);
    if (this.view.sees(head)) this.streaks.add(head, tail, shot.halfWidth, TRACER_COLOURS[shot.side]);
  }

  private paintRocket(painter: BurstPainter, shot: Shot, seconds: number): void {
    const { burst } = this;
    const flown = seconds * shot.speed;
    const oldest = flown - RECIPES.rocketTrail.seconds * shot.speed;
    if (seconds <= 0 || oldest >= shot.metres) return;
    burst.seed = shot.tick;
    pointOn(shot, flown, burst.at);
    if (flown < shot.metres) painter.paint(RECIPES.rocketMotor, burst, 0);

    // Doubling the spacing keeps half of the puffs where they were.
    for (let puff = 1, stride; puff * TRAIL_PUFF_METRES < Math.min(flown, shot.metres); puff += stride) {
      const metres = puff * TRAIL_PUFF_METRES;
      const spacing = painter.apparentMetresTo(pointOn(shot, metres, burst.at)) * TRAIL_PUFF_ANGLE;
      stride = 2 ** Math.max(0, Math.ceil(Math.log2(spacing / TRAIL_PUFF_METRES)));
      burst.seed = shot.tick + puff;
      burst.bulk = Math.sqrt(stride);
      painter.paint(RECIPES.rocketTrail, burst, (flown - metres) / shot.speed);
    }
    burst.bulk = 1;
  }

  private paintProjectile(painter: BurstPainter, row: number, moment: number): void {
    const { projectiles, tick } = this.world;
    const speed = length3(projectiles.velocityX[row], projectiles.velocityY[row], projectiles.velocityZ[row]);
    const flown = projectiles.metresFlown[row] + (moment - tick) * TICK_SECONDS * speed;
    const { kind } = this.world.content.projectileTypes[projectiles.type[row]];
    const gun = this.gunOf(row);
    if (flown <= gun.ahead || kind === 'canister') return;
    // A salvo's smoke would blind the pilot who flies into it, so his rockets are drawn as shells are.
    if (kind === 'missile' || (kind === 'rocket' && gun !== MOUNTED)) {
      this.pointBehind(row, flown, speed, this.burst.at);
      setVector(
        this.tail,
        projectiles.velocityX[row],
        projectiles.velocityY[row],
        projectiles.velocityZ[row],
      );
      painter.paint(RECIPES.rocketMotor, this.burst, 0);
      return this.trails.lay(
        painter,
        this.burst.at,
        this.tail,
        flown - TRAIL_BEGINS_METRES,
        moment,
        gun.smoke,
      );
    }
    this.pointBehind(row, flown, speed, this.head);
    this.pointBehind(row, Math.max(gun.ahead, flown - STREAK_SECONDS * speed), speed, this.tail);
    this.streaks.add(
      this.head,
      this.tail,
      kind === 'bullet' ? gun.bulletHalfWidth : gun.shellHalfWidth,
      PLAYER_TRACER,
    );
  }

  private gunOf(row: number): typeof MOUNTED {
    return this.world.projectiles.carrier[row] ? MOUNTED : IN_HIS_HANDS;
  }

  /** Where a projectile seemed to be when it had flown so far. */
  private pointBehind(row: number, metres: number, speed: number, out: Vector): void {
    const { projectiles, entities, gun } = this.world;
    const back = projectiles.metresFlown[row] - metres;
    const x = projectiles.velocityX[row] / speed;
    const z = projectiles.velocityZ[row] / speed;
    const offset = Math.max(0, 1 - metres / CONVERGENCE_METRES);
    const right =
      this.gunOf(row).right * offset * (1 - gun.aimShare[entities.resolve(projectiles.owner[row])]);
    out.x = projectiles.x[row] - x * back + z * right;
    out.y = projectiles.y[row] - (projectiles.velocityY[row] / speed) * back - this.gunOf(row).down * offset;
    out.z = projectiles.z[row] - z * back - x * right;
  }
}
