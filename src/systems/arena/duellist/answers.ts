import { Phase } from '../../../components/arena.ts';
import { length2, square } from '../../../engine/maths.ts';
import { noiseOf } from '../../../engine/random.ts';
import { ticksIn } from '../../../engine/time.ts';
import { abilityAt, endOfUses, firstUseOf } from '../../../rules/arena/abilities.ts';
import { wouldCatch } from '../../../rules/arena/reach.ts';
import type { ArenaWorld, Style } from '../../../rules/arena/world.ts';
import { Team } from '../../../schema/arena/monsters.ts';
import type { Skill } from '../../../schema/players.ts';

/** Bits. */
export const Answer = { none: 0, dodge: 1, duck: 2, sidestep: 4 } as const;

/** He dodges this long before a blow or a missile would reach him. */
const DODGE_SECONDS = 0.18;
/** He dodges a missile that would pass so near, and that is at least this fat. */
const NEAR_MISS_METRES = 0.7;
const LEAST_DODGED_RADIUS = 0.15;

/** What the attacks that he has noticed call for, now. */
export function answerTo(world: ArenaWorld, id: number, skill: Skill, style: Style): number {
  const { lists, abilities, projectiles } = world;
  let answer: number = Answer.none;
  for (let i = 0; i < lists.active.count; i++) {
    const monster = lists.active.ids[i];
    for (let use = firstUseOf(monster); use < endOfUses(world, monster); use++) {
      const isSeen = world.tick >= abilities.fromTick[use] + ticksIn(skill.reactionSeconds);
      if (abilities.phase[use] === Phase.windUp && isSeen && heeds(world, style, abilities.fromTick[use]))
        answer |= answerToWindUp(world, id, monster, use);
    }
  }
  for (let row = 0; row < world.inFlight.count[0]; row++) {
    if (isAboutToStrike(world, id, row) && heeds(world, style, projectiles.launchTick[row]))
      answer |= Answer.dodge;
  }
  return answer;
}

/** Settled once for each attack, by when it began. */
function heeds({ setup }: ArenaWorld, { answers }: Style, tick: number): boolean {
  return noiseOf(setup.seed + 1, tick) < answers;
}

function answerToWindUp(world: ArenaWorld, id: number, monster: number, use: number): number {
  const { type } = abilityAt(world, use).action;
  if (type === 'sweep') return Answer.duck;
  if (!wouldCatch(world, monster, use, id)) return Answer.none;
  const isDue = world.abilities.untilTick[use] - world.tick <= ticksIn(DODGE_SECONDS);
  return (type === 'column' ? Answer.sidestep : Answer.none) | (isDue ? Answer.dodge : Answer.none);
}

function isAboutToStrike(world: ArenaWorld, id: number, row: number): boolean {
  const { projectiles, transform, motion } = world;
  const action = world.arena.launcherOf[projectiles.type[row]]?.action;
  if (
    action?.type !== 'projectile' ||
    action.radius < LEAST_DODGED_RADIUS ||
    projectiles.side[row] === Team.player
  )
    return false;
  const awayX = transform.x[id] - projectiles.x[row];
  const awayZ = transform.z[id] - projectiles.z[row];
  const closingX = projectiles.velocityX[row] - motion.x[id];
  const closingZ = projectiles.velocityZ[row] - motion.z[id];
  const seconds = (awayX * closingX + awayZ * closingZ) / (square(closingX) + square(closingZ));
  const miss = length2(awayX - closingX * seconds, awayZ - closingZ * seconds);
  return seconds > 0 && seconds <= DODGE_SECONDS && miss < action.radius + NEAR_MISS_METRES;
}
