import { Button } from '../../../components/commands.ts';
import { GUN_SLOT } from '../../../components/equipment.ts';
import { Task } from '../../../components/scripted-player.ts';
import { Stance } from '../../../components/squad.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { ticksIn } from '../../../engine/time.ts';
import { setVector } from '../../../engine/vector.ts';
import { isInView, landmarkOf } from '../../../rules/player/sighting.ts';
import { isCutBySmoke } from '../../../rules/smoke.ts';
import { soldierEye } from '../../../rules/player/presence.ts';
import { type BattleWorld, distanceTo } from '../../../rules/world.ts';
import { STANCES } from '../../../schema/fields.ts';
import type { Skill } from '../../../schema/players.ts';
import { isLoading, NO_SLOT, slotWith } from './arms.ts';
import { seekCover } from './cover.ts';
import { isDucking } from './eyes.ts';
import { dodgeTraffic, walkTo } from './legs.ts';
import { nearestThreat, NO_THREAT, threatEye } from './threats.ts';

/** How long he waits for an enemy to show again, before he moves on. */
const PATIENCE_SECONDS = 2;
/** Cover further behind him than this is forgotten. */
const COVER_KEPT_METRES = 8;
/** Grass, and the bullet's drop, need this much room under his line of sight. */
const CLEARANCE = 0.15;

/** Decides between hiding, fighting and getting on, and leaves his hands their orders. */
export function chooseTask(world: BattleWorld, soldier: number, skill: Skill): void {
  const { mind, tick } = world;
  const target = world.entities.resolve(mind.target[0]);
  if (target !== NOBODY && tick >= mind.targetTick[0]) mind.fightUntil[0] = tick + ticksIn(PATIENCE_SECONDS);
  mind.isWalking[0] = 0;
  if (dodgeTraffic(world, soldier)) mind.stance[0] = Stance.standing;
  else if (skill.usesCover && wantsShelter(world, soldier) && hide(world, soldier, skill))
    mind.task[0] = Task.hide;
  else if (tick < mind.fightUntil[0]) fight(world, soldier, skill, target);
  else advance(world, soldier, skill);
}

function wantsShelter(world: BattleWorld, soldier: number): boolean {
  const { mind } = world;
  const { hurtBelow, healedAt } = world.content.players.cover;
  mind.isHealing[0] = Number(world.soldier.hp[soldier] < (mind.isHealing[0] ? healedAt : hurtBelow));
  const isLoadingInAFight = isLoading(world, soldier) && nearestThreat(world, soldier) !== NO_THREAT;
  return mind.isHealing[0] === 1 || isDucking(world) || isLoadingInAFight;
}

/** False if there is nowhere to hide, and he had better get on with it. */
function hide(world: BattleWorld, soldier: number, skill: Skill): boolean {
  const { mind } = world;
  const isLeftBehind = distanceTo(world, soldier, mind.coverX[0], mind.coverZ[0]) > COVER_KEPT_METRES;
  if (mind.task[0] !== Task.hide && isLeftBehind) mind.hasCover[0] = 0;
  seekCover(world, soldier);
  if (mind.hasCover[0]) {
    mind.stance[0] = walkTo(world, soldier, mind.coverX[0], mind.coverZ[0])
      ? Stance.standing
      : mind.coverStance[0];
  } else if (nearestThreat(world, soldier) === NO_THREAT) {
    mind.stance[0] = Stance.prone;
  } else {
    return skill.usesEquipment && throwSmoke(world, soldier);
  }
  if (mind.fightUntil[0] > world.tick) mind.fightUntil[0] = world.tick + ticksIn(PATIENCE_SECONDS);
  if (!mind.isWalking[0]) refit(world, soldier, skill);
  return true;
}

function throwSmoke(world: BattleWorld, soldier: number): boolean {
  const { from, to } = world.scratch.player;
  threatEye(world, nearestThreat(world, soldier), to);
  const isScreened = isCutBySmoke(world, soldierEye(world, soldier, from), to);
  return !isScreened && !isLoading(world, soldier) && use(world, soldier, slotWith(world, soldier, 'smoke'));
}

/** Takes a thing out, and once it is up, uses it. False if he has none. */
function use(world: BattleWorld, soldier: number, slot: number): boolean {
  if (slot === NO_SLOT) return false;
  world.mind.slot[0] = slot;
  if (world.kit.slot[soldier] === slot && world.kit.stowedShare[soldier] === 0)
    world.mind.taps[0] |= Button.fire;
  return true;
}

/** In a lull, he sees to his wounds and his ammunition. */
function refit(world: BattleWorld, soldier: number, skill: Skill): void {
  const { gun, mind } = world;
  const { magazine } = world.content.gunTypes[gun.type[soldier]];
  if (skill.usesEquipment && !mind.isWalking[0]) {
    if (mind.isHealing[0] && use(world, soldier, slotWith(world, soldier, 'medicalBox'))) return;
    if (gun.spare[soldier] <= magazine && use(world, soldier, slotWith(world, soldier, 'ammunitionBox')))
      return;
  }
  mind.slot[0] = world.tick < mind.fightUntil[0] ? mind.targetSlot[0] : GUN_SLOT;
  if (gun.magazine[soldier] < magazine / 2) mind.taps[0] |= Button.reload;
}

function fight(world: BattleWorld, soldier: number, skill: Skill, target: number): void {
  const { mind } = world;
  mind.task[0] = Task.fight;
  mind.slot[0] = mind.targetSlot[0];
  if (!skill.usesCover || target === NOBODY) mind.stance[0] = Stance.standing;
  else mind.stance[0] = lowestStanceOn(world, soldier, target);
  if (skill.readsTheMap && world.intel.spottedUntil[target] <= world.tick) mind.taps[0] |= Button.spot;
}

/** He lies down only where that is all the shelter that he has: it takes too long to get up from. */
function lowestStanceOn(world: BattleWorld, soldier: number, target: number): number {
  const { transform, mind } = world;
  const { from, landmark } = world.scratch.player;
  landmarkOf(world, target, mind.targetMan[0], landmark);
  const mayLie = !mind.hasCover[0] && (isDucking(world) || mind.stance[0] === Stance.prone);
  for (let stance: number = mayLie ? Stance.prone : Stance.crouched; stance > Stance.standing; stance--) {
    const height = world.content.soldier.stances[STANCES[stance]].eyeHeight - CLEARANCE;
    setVector(from, transform.x[soldier], transform.y[soldier] + height, transform.z[soldier]);
    if (isInView(world, from, landmark)) return stance;
  }
  return Stance.standing;
}

function advance(world: BattleWorld, soldier: number, skill: Skill): void {
  const { mind } = world;
  const isOnHisWay = walkTo(world, soldier, mind.goalX[0], mind.goalZ[0]);
  mind.task[0] = isOnHisWay ? Task.advance : Task.hold;
  mind.stance[0] = skill.usesCover && !isOnHisWay ? Stance.crouched : Stance.standing;
  refit(world, soldier, skill);
}
