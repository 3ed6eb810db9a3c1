import { CANDIDATES, NEAREST_CANDIDATES, Verdict } from '../../components/combat.ts';
import { NOBODY } from '../../engine/entities.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { ticksIn } from '../../engine/time.ts';
import { playerOnFoot } from '../../rules/player/presence.ts';
import { reveal } from '../../rules/sight.ts';
import { classOf, isInSight, weaponFor } from '../../rules/targets.ts';
import { type BattleWorld, distanceBetween, enemyOf, isFielded, typeOf } from '../../rules/world.ts';

export function targetingSystem(world: BattleWorld, { ids, count }: Batch): void {
  for (let i = 0; i < count; i++) {
    listCandidates(world, ids[i]);
    takeAim(world, ids[i], bestCandidate(world, ids[i]));
  }
}

/** The nearest enemies within the unit's longest range, and the player if it has detected him. */
function listCandidates(world: BattleWorld, id: number): void {
  const { transform, weapon, entities } = world;
  const { neighbours } = world.scratch;
  const enemies = world.grids.bySide[enemyOf(world.unit.side[id])];
  const found = enemies.nearest(
    transform.x[id],
    transform.z[id],
    typeOf(world, id).longestRange,
    NEAREST_CANDIDATES,
    neighbours,
  );
  for (let i = 0; i < NEAREST_CANDIDATES; i++) {
    weapon.candidates[id * CANDIDATES + i] =
      i < found && isFielded(world, neighbours[i]) ? entities.refOf(neighbours[i]) : NOBODY;
  }
  const player = world.awareness.detected[id] ? playerOnFoot(world) : NOBODY;
  weapon.candidates[id * CANDIDATES + NEAREST_CANDIDATES] = entities.refOf(player);
}

function bestCandidate(world: BattleWorld, id: number): number {
  const { weapon, entities } = world;
  let best = -1;
  let highest = 0;
  for (let at = id * CANDIDATES; at < (id + 1) * CANDIDATES; at++) {
    const candidate = entities.resolve(weapon.candidates[at]);
    weapon.verdicts[at] = candidate ? judge(world, id, candidate) : Verdict.none;
    const priority = weapon.verdicts[at] === Verdict.outranked ? priorityOf(world, id, candidate) : 0;
    if (priority <= highest) continue;
    highest = priority;
    best = at;
  }
  if (best < 0) return NOBODY;
  weapon.verdicts[best] = Verdict.chosen;
  return entities.resolve(weapon.candidates[best]);
}

/** Whatever is seen is reported, whether or not it can be shot. */
function judge(world: BattleWorld, id: number, candidate: number): number {
  if (!isInSight(world, id, candidate)) return Verdict.hidden;
  reveal(world, candidate);
  if (typeOf(world, id).affinities[classOf(world, candidate)] === 0) return Verdict.noAffinity;
  return weaponFor(world, id, candidate) < 0 ? Verdict.noWeapon : Verdict.outranked;
}

function priorityOf(world: BattleWorld, id: number, candidate: number): number {
  const isPresent = world.weapon.target[id] === world.entities.refOf(candidate);
  const affinity = typeOf(world, id).affinities[classOf(world, candidate)];
  return (
    (affinity * (isPresent ? world.content.combat.keepTargetBonus : 1)) /
    distanceBetween(world, id, candidate)
  );
}

function takeAim(world: BattleWorld, id: number, target: number): void {
  const { weapon, content } = world;
  const ref = world.entities.refOf(target);
  if (weapon.target[id] === ref) return;
  weapon.target[id] = ref;
  const difficulty = world.unit.has[target] ? 1 : content.difficulties[world.setup.difficulty].reactionTime;
  weapon.firstShotTick[id] = world.tick + ticksIn(typeOf(world, id).reactionSeconds * difficulty);
}
