import type { BattleEvent } from '../../components/events.ts';
import { lerp } from '../../engine/maths.ts';
import { createVector, setVector, type Vector } from '../../engine/vector.ts';
import { laserDot } from '../../rules/laser.ts';
import { hullEntry } from '../../rules/player/hull.ts';
import { soldierEye } from '../../rules/player/presence.ts';
import { lineOfSight } from '../../rules/player/sighting.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { Burst, type BurstPainter } from './burst-painter.ts';
import { type Bursts, UP } from './bursts.ts';
import { RECIPES } from './recipes.ts';

const SPARK_TICKS = 9;
/** Beyond any tool's reach. */
const PROBE_METRES = 12;
/** Of its distance, so that the dot is not hidden inside what it lies on. */
const DOT_STAND_OFF = 0.02;

/** The repair tool's sparks and the laser's dot. */
export class ToolWork {
  private readonly dot = new Burst();
  private readonly from = createVector();
  private readonly to = createVector();
  private readonly way = createVector();

  constructor(
    private readonly world: BattleWorld,
    private readonly bursts: Bursts,
  ) {}

  weld({ subject, object }: BattleEvent, tick: number): void {
    if (tick % SPARK_TICKS !== 0) return;
    const { world, from, to, way } = this;
    soldierEye(world, subject, from);
    lineOfSight(world, subject, way);
    const along = (metres: number): Vector =>
      setVector(to, from.x + way.x * metres, from.y + way.y * metres, from.z + way.z * metres);
    const share = hullEntry(world, object, from, along(PROBE_METRES));
    if (share <= 1) this.bursts.start(RECIPES.metalStrike, tick, along(share * PROBE_METRES * 0.9), UP, 0.5);
  }

  paint(painter: BurstPainter, eye: Vector): void {
    const { at } = this.dot;
    if (!laserDot(this.world, this.world.setup.playerSide, at)) return;
    setVector(
      at,
      lerp(at.x, eye.x, DOT_STAND_OFF),
      lerp(at.y, eye.y, DOT_STAND_OFF),
      lerp(at.z, eye.z, DOT_STAND_OFF),
    );
    painter.paint(RECIPES.laserDot, this.dot, 0);
  }
}
