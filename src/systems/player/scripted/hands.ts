import { Button, packAngle } from '../../../components/commands.ts';
import { GUN_SLOT } from '../../../components/equipment.ts';
import { Task } from '../../../components/scripted-player.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { clamp, cos, headingOf, radians, sin, TWO_PI } from '../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { setVector, type Vector } from '../../../engine/vector.ts';
import { equipmentInHand } from '../../../rules/player/kit.ts';
import { soldierEye } from '../../../rules/player/presence.ts';
import { anglesTo, turnHead } from '../../../rules/player/scripted-aim.ts';
import { type BattleWorld, enemyOf } from '../../../rules/world.ts';
import { STANCES } from '../../../schema/fields.ts';
import type { Skill } from '../../../schema/players.ts';
import { leadOn, targetInHand } from './aim.ts';
import { projectileIn } from './arms.ts';
import type { Send } from './deploying.ts';
import { isDucking } from './eyes.ts';
import { nearestThreat, NO_THREAT, threatEye } from './threats.ts';

/** On guard, he looks this far to either side of the enemy's way in, and back, in so many seconds. */
const SWEEP = { angle: radians(70), seconds: 6 };
/** A grenade thrown so far below the level lands a few paces off. */
const LOB_PITCH = radians(-15);

/** Turns what he has in mind into commands. */
export function workControls(world: BattleWorld, soldier: number, skill: Skill, send: Send): void {
  const { mind, controls, gun } = world;
  if (mind.slot[0] !== world.kit.slot[soldier]) send(world, { type: 'equip', slot: mind.slot[0] });
  const target = targetInHand(world);
  const look = lookFor(world, soldier, skill, target, world.scratch.player.direction);
  const isOn = turnHead(world, soldier, skill, look);

  let buttons = mind.taps[0] & ~controls.held[soldier];
  mind.taps[0] = 0;
  if (mind.task[0] === Task.fight && !mind.isWalking[0]) buttons |= Button.aim;
  if (target !== NOBODY && isOn && isReadyToFire(world, soldier)) buttons |= Button.fire;
  if (mind.isWalking[0] && !world.gait.isWinded[soldier]) buttons |= Button.sprint;
  const pace = mind.isWalking[0];
  const bearing = stepHeading(world, soldier) - look.x;
  send(world, {
    type: 'input',
    move: [clamp(sin(bearing), -pace, pace), clamp(cos(bearing), -pace, pace)],
    heading: packAngle(look.x - gun.recoilHeading[soldier]),
    pitch: packAngle(look.y - gun.recoilPitch[soldier]),
    stance: STANCES[mind.stance[0]],
    buttons,
  });
}

function isReadyToFire(world: BattleWorld, soldier: number): boolean {
  const { kit, gun, posture, controls } = world;
  if (gun.aimShare[soldier] < 1) return false;
  if (kit.slot[soldier] === GUN_SLOT) return true;
  // A launcher needs a fresh pull for each round, and a steady body so that the round clears his cover.
  return posture.stanceShare[soldier] === 1 && !(controls.held[soldier] & Button.fire);
}

function stepHeading({ mind, transform }: BattleWorld, soldier: number): number {
  const step = Math.min(mind.stepNext[0], Math.max(0, mind.stepCount[0] - 1));
  return headingOf(mind.stepX[step] - transform.x[soldier], mind.stepZ[step] - transform.z[soldier]);
}

/** The way that he wants to look: heading in `x`, pitch in `y`. */
function lookFor(world: BattleWorld, soldier: number, skill: Skill, target: number, out: Vector): Vector {
  const { mind, transform, tick } = world;
  const { from: eye, to } = world.scratch.player;
  soldierEye(world, soldier, eye);
  if (target !== NOBODY) {
    leadOn(world, eye, target, projectileIn(world, soldier, world.kit.slot[soldier]), to);
    return anglesTo(world, eye, to, skill, out);
  }
  const threat = nearestThreat(world, soldier);
  const isStartled = isDucking(world) && !skill.usesCover;
  if (mind.isWalking[0] && !isStartled) return setVector(out, stepHeading(world, soldier), 0, 0);
  if (mind.target[0] !== 0 && mind.task[0] !== Task.hide)
    return setVector(out, transform.heading[soldier], transform.pitch[soldier], 0);
  if (threat !== NO_THREAT) {
    anglesTo(world, eye, threatEye(world, threat, to), skill, out);
    if (equipmentInHand(world, soldier) && mind.task[0] === Task.hide && !mind.hasCover[0]) out.y = LOB_PITCH;
    return out;
  }
  const front = world.field.bases[enemyOf(world.soldier.side[soldier])];
  const sweep = SWEEP.angle * sin((tick * TICK_SECONDS * TWO_PI) / SWEEP.seconds);
  return setVector(out, headingOf(front.x - eye.x, front.z - eye.z) + sweep, 0, 0);
}
