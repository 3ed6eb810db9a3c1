import { Stance } from '../../components/squad.ts';
import { NOBODY } from '../../engine/entities.ts';
import { length2 } from '../../engine/maths.ts';
import { setVector, type Vector } from '../../engine/vector.ts';
import { STANCES, type StanceId } from '../../schema/fields.ts';
import type { Pace } from '../../schema/soldier.ts';
import type { BattleWorld } from '../world.ts';

/** The player's soldier, alive or dead; nobody in a match without a player. */
export function playerOf(world: BattleWorld): number {
  return world.entities.resolve(world.human.soldier[0]);
}

/** The player's soldier while he is alive, deployed and in no vehicle, else nobody. */
export function playerOnFoot(world: BattleWorld): number {
  const player = playerOf(world);
  return world.gait.has[player] ? player : NOBODY;
}

export function soldierEye({ transform, posture }: BattleWorld, soldier: number, out: Vector): Vector {
  const y = transform.y[soldier] + posture.eyeHeight[soldier];
  return setVector(out, transform.x[soldier], y, transform.z[soldier]);
}

/** Between two stances he counts as in the taller, so that dropping down is no instant shelter. */
export function stanceOf({ posture }: BattleWorld, soldier: number): StanceId {
  const isSettled = posture.stanceShare[soldier] === 1;
  return STANCES[Math.min(posture.stance[soldier], isSettled ? Stance.prone : posture.lastStance[soldier])];
}

export function paceOf({ content, gait, motion }: BattleWorld, soldier: number): Pace {
  if (length2(motion.x[soldier], motion.z[soldier]) < content.soldier.stillBelow) return 'still';
  return gait.isSprinting[soldier] ? 'sprinting' : 'moving';
}
