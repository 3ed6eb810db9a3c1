import { NOBODY } from '../../../engine/entities.ts';
import { length2 } from '../../../engine/maths.ts';
import { isAirborne, isJet } from '../../../rules/aircraft.ts';
import { isKnownToEnemy } from '../../../rules/sight.ts';
import { type BattleWorld, typeOf } from '../../../rules/world.ts';

/** Sorts the enemies that a side knows of, once a turn, so that no air wing has to look through them all. */
export function drawAirPicture(world: BattleWorld, side: number): void {
  const { intel } = world;
  const { knownAircraft, knownHelicopters, knownAirDefence, strikeTargets } = world.scratch.command;
  const { ids, count } = world.lists.fielded;
  knownAircraft.clear();
  knownHelicopters.clear();
  knownAirDefence.count = 0;
  strikeTargets.fill(NOBODY);
  for (let i = 0; i < count; i++) {
    const enemy = ids[i];
    if (world.unit.side[enemy] === side || !isKnownToEnemy(world, enemy)) continue;
    if (isAirborne(world, enemy)) {
      knownAircraft.insert(enemy, intel.x[enemy], intel.z[enemy]);
      if (!isJet(world, enemy)) knownHelicopters.insert(enemy, intel.x[enemy], intel.z[enemy]);
    }
    if (world.aircraft.has[enemy]) continue;
    if (typeOf(world, enemy).airRange > 0) knownAirDefence.ids[knownAirDefence.count++] = enemy;
    if (world.vehicle.has[enemy]) considerForStrike(world, enemy);
  }
}

/** A jet is past too quickly to pick a vehicle out from among infantry, so it is given the one nearest the point. */
function considerForStrike({ intel, field, scratch, content }: BattleWorld, enemy: number): void {
  const { strikeTargets } = scratch.command;
  for (let point = 0; point < field.points.length; point++) {
    const { x, z } = field.points[point];
    const rival = strikeTargets[point];
    const least = rival
      ? length2(intel.x[rival] - x, intel.z[rival] - z)
      : content.platoon.assault.fireSupport.farthest;
    if (length2(intel.x[enemy] - x, intel.z[enemy] - z) < least) strikeTargets[point] = enemy;
  }
}

export function isUnderAirDefence(world: BattleWorld, x: number, z: number): boolean {
  const { intel } = world;
  const { ids, count } = world.scratch.command.knownAirDefence;
  for (let i = 0; i < count; i++) {
    if (length2(intel.x[ids[i]] - x, intel.z[ids[i]] - z) < typeOf(world, ids[i]).airRange) return true;
  }
  return false;
}
