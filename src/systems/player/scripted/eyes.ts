import { NOBODY } from '../../../engine/entities.ts';
import { headingOf, radians, wrapAngle } from '../../../engine/maths.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { Vector } from '../../../engine/vector.ts';
import { sightOf, vehicleOf } from '../../../rules/crew/aboard.ts';
import { soldierEye } from '../../../rules/player/presence.ts';
import { isInView, landmarkOf } from '../../../rules/player/sighting.ts';
import { weaponFor } from '../../../rules/targets.ts';
import { type BattleWorld, distanceBetween, enemyOf, isFielded, typeOf } from '../../../rules/world.ts';
import type { Skill } from '../../../schema/players.ts';
import { SLOTS_PER_SQUAD } from '../../../schema/units.ts';
import type { NeighbourGrid } from '../../../space/grid.ts';
import { NO_SLOT, slotAgainst } from './arms.ts';
import { noteThreat } from './threats.ts';

// He learns of an enemy in three ways: it is on his screen, it shoots at him, or it is on his side's map.

const MOST_WATCHED = 16;
/** He sees so many times as far into the sky, or from it. */
const SKY_FACTOR = 2.5;
/** So that he finishes with one enemy before he turns to the next. */
const PRESENT_TARGET_FACTOR = 1.5;
const NO_MAN = -1;

/** Tracers, and the mark of a hit, show where a shot came from. */
export function hearShots(world: BattleWorld, soldier: number, skill: Skill): void {
  const { events, mind, tick } = world;
  for (let i = 0; i < events.count; i++) {
    const shot = events.at(i);
    if (shot.type !== 'fired' || shot.object !== soldier) continue;
    noteThreat(world, shot.subject, shot.at);
    if (mind.duckUntil[0] <= tick) mind.duckTick[0] = tick + ticksIn(skill.reactionSeconds);
    mind.duckUntil[0] = Math.max(tick, mind.duckTick[0]) + ticksIn(world.content.players.cover.duckSeconds);
  }
}

export function isDucking({ mind, tick }: BattleWorld): boolean {
  return tick >= mind.duckTick[0] && tick < mind.duckUntil[0];
}

/** Notes the enemies on his screen, and picks one to fight. */
export function lookAround(world: BattleWorld, soldier: number, skill: Skill): void {
  const { mind, grids, entities } = world;
  const { range } = world.content.players.sight;
  const enemy = enemyOf(world.soldier.side[soldier]);
  const target =
    scan(
      world,
      soldier,
      skill,
      grids.bySide[enemy],
      vehicleOf(world, soldier) ? range * SKY_FACTOR : range,
    ) || scan(world, soldier, skill, grids.sky[enemy], range * SKY_FACTOR);
  const man = target === NOBODY ? 0 : manOnScreen(world, soldier, target);
  const isNew = mind.target[0] !== entities.refOf(target) || mind.targetMan[0] !== man;
  if (isNew) mind.targetTick[0] = world.tick + ticksIn(skill.reactionSeconds);
  mind.target[0] = entities.refOf(target);
  mind.targetMan[0] = man;
  if (target !== NOBODY) mind.targetSlot[0] = slotAgainst(world, soldier, skill, target);
}

/** The enemy in a grid that is best worth shooting at, or nobody. */
function scan(world: BattleWorld, soldier: number, skill: Skill, grid: NeighbourGrid, range: number): number {
  const { sighted, landmark } = world.scratch.player;
  const { x, z } = world.transform;
  const count = grid.nearest(x[soldier], z[soldier], range, MOST_WATCHED, sighted);
  let best = NOBODY;
  let highest = 0;
  for (let i = 0; i < count; i++) {
    const unit = sighted[i];
    if (!isFielded(world, unit) || manOnScreen(world, soldier, unit) === NO_MAN) continue;
    const metres = distanceBetween(world, soldier, unit);
    if (metres <= world.content.players.sight.contactWithin) noteContact(world);
    if (!world.aircraft.has[unit] && weaponFor(world, unit, soldier) >= 0) noteThreat(world, unit, landmark);
    if (slotAgainst(world, soldier, skill, unit) === NO_SLOT) continue;
    const isPresent = world.mind.target[0] === world.entities.refOf(unit);
    const worth = (typeOf(world, unit).tickets + 1) * (isPresent ? PRESENT_TARGET_FACTOR : 1);
    if (worth / metres <= highest) continue;
    highest = worth / metres;
    best = unit;
  }
  return best;
}

/** The man that he was watching, while he can, or else the first that shows. It leaves his place in `landmark`. */
function manOnScreen(world: BattleWorld, soldier: number, unit: number): number {
  const { from, landmark } = world.scratch.player;
  const vehicle = vehicleOf(world, soldier);
  if (vehicle) sightOf(world, vehicle, from);
  else soldierEye(world, soldier, from);
  for (let i = 0; i < SLOTS_PER_SQUAD; i++) {
    const man = (world.mind.targetMan[0] + i) % SLOTS_PER_SQUAD;
    if (!landmarkOf(world, unit, man, landmark) || !isAhead(world, soldier, landmark)) continue;
    if (isInView(world, from, landmark)) return man;
  }
  return NO_MAN;
}

function isAhead({ transform, content }: BattleWorld, soldier: number, { x, z }: Vector): boolean {
  const bearing = headingOf(x - transform.x[soldier], z - transform.z[soldier]);
  const offCentre = Math.abs(wrapAngle(bearing - transform.heading[soldier]));
  return offCentre <= radians(content.players.sight.fieldOfView / 2);
}

function noteContact({ lives, lifeCount: { begun, inContact }, tick }: BattleWorld): void {
  while (inContact[0] < begun[0]) lives.contactTick[inContact[0]++] = tick;
}
