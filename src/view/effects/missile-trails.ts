import { length3 } from '../../engine/maths.ts';
import { TICK_SECONDS, ticksIn } from '../../engine/time.ts';
import { createVector, setVector, type Vector } from '../../engine/vector.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { Burst, type BurstPainter } from './burst-painter.ts';
import { Bursts, UP } from './bursts.ts';
import { RECIPES } from './recipes.ts';

/** Puffs are spaced by at least this share of their distance from the camera. */
const PUFF_ANGLE = 0.006;
const PUFF_METRES = 2.5;
/** After a gap between frames, this much of a trail is made up. */
const MOST_MISSED_TICKS = ticksIn(0.5);

/** The bots' guided missiles, whose paths are not known ahead: smoke is left wherever one has been. */
export class MissileTrails {
  private readonly smoke = new Bursts();
  private readonly motor = new Burst();
  private readonly velocity = createVector();
  private readonly puff = createVector();
  private lastMoment = 0;

  constructor(private readonly world: BattleWorld) {}

  paint(painter: BurstPainter, moment: number): void {
    const { missiles, missileCount, transform, entities, tick } = this.world;
    const { at } = this.motor;
    for (let row = 0; row < missileCount.count[0]; row++) {
      const { x, y, z } = setVector(
        this.velocity,
        missiles.velocityX[row],
        missiles.velocityY[row],
        missiles.velocityZ[row],
      );
      const ahead = (moment - tick) * TICK_SECONDS;
      setVector(at, missiles.x[row] + x * ahead, missiles.y[row] + y * ahead, missiles.z[row] + z * ahead);
      const shooter = entities.resolve(missiles.shooter[row]);
      const flown = length3(
        at.x - transform.x[shooter],
        at.y - transform.y[shooter],
        at.z - transform.z[shooter],
      );
      painter.paint(RECIPES.rocketMotor, this.motor, 0);
      this.lay(painter, at, this.velocity, flown, moment);
    }
    this.smoke.paint(painter, moment);
    this.lastMoment = moment;
  }

  /** Smoke along the way that something has come since the last frame. Call it before `paint`. */
  lay(
    painter: BurstPainter,
    at: Vector,
    velocity: Vector,
    metresFlown: number,
    moment: number,
    size = 1,
  ): void {
    const metresPerTick = length3(velocity.x, velocity.y, velocity.z) * TICK_SECONDS;
    const spacing = Math.max(PUFF_METRES * size, painter.apparentMetresTo(at) * PUFF_ANGLE);
    const stride = 2 ** Math.round(Math.log2(spacing / metresPerTick));
    const since = Math.max(
      this.lastMoment,
      moment - Math.min(MOST_MISSED_TICKS, metresFlown / metresPerTick),
    );
    for (let tick = (Math.floor(since / stride) + 1) * stride; tick <= moment; tick += stride) {
      const back = (moment - tick) * TICK_SECONDS;
      const puff = setVector(
        this.puff,
        at.x - velocity.x * back,
        at.y - velocity.y * back,
        at.z - velocity.z * back,
      );
      if (painter.sees(RECIPES.missileTrail, puff, 4))
        this.smoke.start(RECIPES.missileTrail, tick, puff, UP, spacing / PUFF_METRES);
    }
  }
}
