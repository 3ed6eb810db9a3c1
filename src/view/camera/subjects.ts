import { NOBODY } from '../../engine/entities.ts';
import { ticksIn } from '../../engine/time.ts';
import { type BattleWorld, isMoving, rangeBetween } from '../../rules/world.ts';

const CELL_METRES = 200;
const LATELY_TICKS = ticksIn(4);
/** A duel at this range is half as good to watch as one at arm's length. */
const HALVING_METRES = 250;
/** What each thing that a unit is doing adds to its interest. */
const INTEREST = { present: 0.02, moving: 0.1, underFire: 0.5, firing: 3 };

function interestOf(world: BattleWorld, id: number): number {
  const { weapon, unit, tick } = world;
  const target = world.entities.resolve(weapon.target[id]);
  const isFiring = target !== NOBODY && weapon.lastShotTick[id] > Math.max(0, tick - LATELY_TICKS);
  return (
    INTEREST.present +
    (isMoving(world, id) ? INTEREST.moving : 0) +
    (unit.underFireUntil[id] > tick ? INTEREST.underFire : 0) +
    (isFiring ? INTEREST.firing / (1 + rangeBetween(world, id, target) / HALVING_METRES) : 0)
  );
}

/** The unit most worth watching: busy itself, among others who are. `weightOf` may favour some. */
export function liveliestUnit(world: BattleWorld, weightOf: (id: number) => number = () => 1): number {
  const { transform, field, lists } = world;
  const columns = Math.ceil(field.size / CELL_METRES);
  const cellOf = (id: number): number =>
    Math.floor(transform.x[id] / CELL_METRES) + 2 * columns * Math.floor(transform.z[id] / CELL_METRES);
  const units = lists.fielded.toArray();
  const heat = new Map<number, number>();
  for (const id of units) heat.set(cellOf(id), (heat.get(cellOf(id)) ?? 0) + interestOf(world, id));

  let liveliest = NOBODY;
  let best = 0;
  for (const id of units) {
    const score = interestOf(world, id) * Math.sqrt(heat.get(cellOf(id))!) * weightOf(id);
    if (score > best) [liveliest, best] = [id, score];
  }
  return liveliest;
}
