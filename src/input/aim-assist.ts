import { NOBODY } from '../engine/entities.ts';
import { lerp, radians, wrapAngle } from '../engine/maths.ts';
import { createVector, type Vector } from '../engine/vector.ts';
import { soldierEye } from '../rules/player/presence.ts';
import { enemyInSights, isInView, landmarkOf } from '../rules/player/sighting.ts';
import { equipmentInHand } from '../rules/player/kit.ts';
import type { BattleWorld } from '../rules/world.ts';
import { SLOTS_PER_SQUAD } from '../schema/units.ts';
import { surfaceAt } from '../space/footing.ts';
import type { Actions, Turn } from './actions.ts';

/** Of the way from a man's feet to his eye: his chest, in any stance. */
const CHEST_SHARE = 0.8;

/** Offers each place on an enemy that the eye can see. Those outside the cone may be left out. */
export type Marks = (eye: Vector, cone: number, consider: (mark: Vector) => void) => void;

/**
 * Makes up for a thumb: the view slows over an enemy, and drifts toward him while the player is aiming. It only
 * bends the turn that the player asks for, so the simulation cannot tell it from a steady hand.
 */
export class AimAssist {
  private readonly eye = createVector();
  private readonly turn: Turn = { right: 0, up: 0 };
  /** From the line of sight to the nearest enemy. */
  private readonly error: Turn = { right: 0, up: 0 };
  private secondsIdle = 0;
  /** How many of aim and fire were held. */
  private lastHeld = 0;

  constructor(
    private readonly world: BattleWorld,
    private readonly soldier: number,
    private readonly actions: Actions,
    private readonly marks = marksOnUnits(world, soldier),
  ) {}

  /** Every frame, after the devices and before the view turns. */
  apply(seconds: number, zoom: number): void {
    const { actions, error } = this;
    const { cone, slowing, pullRate, settleSeconds } = this.world.content.controls.aimAssist;
    const { right, up } = actions.takeTurn(this.turn);
    const held = Number(actions.isHeld('aim')) + Number(actions.isHeld('fire'));
    const isActive = right !== 0 || up !== 0 || actions.right !== 0 || actions.forward !== 0;
    if (isActive || held > this.lastHeld) this.secondsIdle = 0;
    this.lastHeld = held;
    const pullSeconds = held > 0 ? Math.min(seconds, Math.max(0, settleSeconds - this.secondsIdle)) : 0;
    this.secondsIdle += seconds;

    const reach = radians(cone) / zoom;
    const off = this.measureError(reach);
    const kept = 1 - slowing * Math.max(0, 1 - off / reach);
    actions.look(right * kept, up * kept);
    if (off === 0 || off > reach) return;
    const pull = Math.min((radians(pullRate) * pullSeconds) / off, zoom);
    actions.look(error.right * pull, error.up * pull);
  }

  /** The angle to the nearest enemy in view, which `error` then holds; Infinity if there is none. */
  private measureError(cone: number): number {
    const { world, soldier, eye, error } = this;
    // Whatever else he could hold is thrown in an arc, or is no weapon.
    if (world.gait.has[soldier] && equipmentInHand(world, soldier)) return Infinity;
    let least = Infinity;
    soldierEye(world, soldier, eye);
    this.marks(eye, cone, ({ x, y, z }) => {
      const right = wrapAngle(Math.atan2(x - eye.x, z - eye.z) - world.transform.heading[soldier]);
      const up = Math.atan2(y - eye.y, Math.hypot(x - eye.x, z - eye.z)) - world.transform.pitch[soldier];
      if (Math.hypot(right, up) >= least) return;
      least = Math.hypot(right, up);
      error.right = right;
      error.up = up;
    });
    return least;
  }
}

function marksOnUnits(world: BattleWorld, soldier: number): Marks {
  const mark = createVector();
  return (eye, cone, consider) => {
    const unit = enemyInSights(world, soldier, world.content.controls.aimAssist.range, cone);
    for (let slot = 0; slot < SLOTS_PER_SQUAD && unit !== NOBODY; slot++) {
      if (!landmarkOf(world, unit, slot, mark) || !isInView(world, eye, mark)) continue;
      const feet = Math.min(surfaceAt(world.field, mark.x, mark.z), mark.y);
      if (world.squad.has[unit]) mark.y = lerp(feet, mark.y, CHEST_SHARE);
      consider(mark);
    }
  };
}
