import { CANDIDATES, NEAREST_CANDIDATES, Verdict } from '../../components/combat.ts';
import { NOBODY } from '../../engine/entities.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { ticksIn } from '../../engine/time.ts';
import { playerBody } from '../../rules/crew/aboard.ts';
import { designatedFor } from '../../rules/laser.ts';
import { reveal } from '../../rules/sight.ts';
import { classOf, isInSight, weaponFor } from '../../rules/targets.ts';
import { type BattleWorld, enemyOf, isFielded, rangeBetween, typeOf } from '../../rules/world.ts';
import type { NeighbourGrid } from '../../space/grid.ts';

const MOST_AIRCRAFT = 2;

export function targetingSystem(world: BattleWorld, { ids, count }: Batch): void {
  for (let i = 0; i < count; i++) {
    listCandidates(world, ids[i]);
    takeAim(world, ids[i], bestCandidate(world, ids[i]));
  }
}

/**
 * The nearest enemies within range, and the player if it has detected him. An aircraft's quarry, and then
 * aircraft for those who can reach them, come before the ground, or the infantry underfoot would fill the list.
 */
function listCandidates(world: BattleWorld, id: number): void {
  const { weapon, entities, grids } = world;
  const { airRange, groundRange } = typeOf(world, id);
  const enemy = enemyOf(world.unit.side[id]);
  const quarry = designatedFor(world, id) || entities.resolve(world.aircraft.quarry[id]);
  weapon.candidates.fill(NOBODY, id * CANDIDATES, (id + 1) * CANDIDATES);
  let listed = 0;
  if (isPlainToSee(world, quarry) && weaponFor(world, id, quarry) >= 0)
    weapon.candidates[id * CANDIDATES + listed++] = entities.refOf(quarry);
  listed = listNearest(world, id, grids.sky[enemy], airRange, listed, MOST_AIRCRAFT);
  listNearest(world, id, grids.bySide[enemy], groundRange, listed, NEAREST_CANDIDATES);
  const player = world.awareness.detected[id] ? playerBody(world) : NOBODY;
  weapon.candidates[id * CANDIDATES + NEAREST_CANDIDATES] = entities.refOf(player);
}

/** The player's vehicle is not: like him, it has to be detected. */
function isPlainToSee(world: BattleWorld, unit: number): boolean {
  return isFielded(world, unit) && world.manned.has[unit] === 0;
}

/** Adds to the `listed` candidates until there are `most`, and returns how many there are then. */
function listNearest(
  world: BattleWorld,
  id: number,
  grid: NeighbourGrid,
  range: number,
  listed: number,
  most: number,
): number {
  const { transform, entities } = world;
  const { neighbours } = world.scratch;
  const found =
    range > 0 ? grid.nearest(transform.x[id], transform.z[id], range, most - listed, neighbours) : 0;
  let count = listed;
  for (let i = 0; i < found; i++) {
    if (isPlainToSee(world, neighbours[i]))
      world.weapon.candidates[id * CANDIDATES + count++] = entities.refOf(neighbours[i]);
  }
  return count;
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
  const isSpared = world.aircraft.sparesGround[id] === 1 && !world.aircraft.has[candidate];
  if (
    (isSpared && candidate !== designatedFor(world, id)) ||
    typeOf(world, id).affinities[classOf(world, candidate)] === 0
  )
    return Verdict.noAffinity;
  return weaponFor(world, id, candidate) < 0 ? Verdict.noWeapon : Verdict.outranked;
}

export function priorityOf(world: BattleWorld, id: number, candidate: number): number {
  if (candidate === designatedFor(world, id)) return Infinity;
  const isPresent = world.weapon.target[id] === world.entities.refOf(candidate);
  const affinity = typeOf(world, id).affinities[classOf(world, candidate)] + rivalry(world, id, candidate);
  return (
    (affinity * (isPresent ? world.content.combat.keepTargetBonus : 1)) / rangeBetween(world, id, candidate)
  );
}

/** Attack aircraft seek out the player who flies one. */
function rivalry(world: BattleWorld, id: number, candidate: number): number {
  if (!world.manned.has[candidate]) return 0;
  const { types, affinity } = world.content.crew.detection.rivals;
  return types.includes(typeOf(world, id).id) && types.includes(typeOf(world, candidate).id) ? affinity : 0;
}

function takeAim(world: BattleWorld, id: number, target: number): void {
  const { weapon, content } = world;
  const ref = world.entities.refOf(target);
  if (weapon.target[id] === ref) return;
  weapon.target[id] = ref;
  const isBot = world.unit.has[target] && !world.manned.has[target];
  const difficulty = isBot ? 1 : content.difficulties[world.setup.difficulty].reactionTime;
  weapon.firstShotTick[id] = world.tick + ticksIn(typeOf(world, id).reactionSeconds * difficulty);
}
