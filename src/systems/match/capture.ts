import { FULL_VALUE } from '../../components/match.ts';
import { COALITION, NEUTRAL, VPA } from '../../components/unit.ts';
import { clamp } from '../../engine/maths.ts';
import { playerOnFoot } from '../../rules/player/presence.ts';
import { bySide, NO_POINT, pointAt } from '../../rules/points.ts';
import type { BattleWorld } from '../../rules/world.ts';

/** Strengths are sums of tenths, which binary fractions only come near. */
const ROUNDING = 1e-9;

export function captureSystem(world: BattleWorld): void {
  const { ids, count } = world.lists.fielded;
  const { memberStrength, vehicleStrength, playerStrength } = world.content.match.capture;
  const { squad, unit } = world;
  world.points.strengthInside.fill(0);
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    if (world.aircraft.has[id] || world.emplacement.has[id]) continue;
    addStrength(
      world,
      id,
      unit.side[id],
      squad.has[id] ? squad.members[id] * memberStrength : vehicleStrength,
    );
  }
  const player = playerOnFoot(world);
  if (player) addStrength(world, player, world.setup.playerSide, playerStrength);
  for (let point = 0; point < world.field.points.length; point++) shiftValue(world, point);
}

function addStrength(world: BattleWorld, id: number, side: number, strength: number): void {
  const point = pointAt(world, world.transform.x[id], world.transform.z[id]);
  if (point !== NO_POINT) world.points.strengthInside[bySide(point, side)] += strength;
}

function shiftValue(world: BattleWorld, point: number): void {
  const { points } = world;
  const { valuePerSecond, mostDifference, contestedBelow } = world.content.match.capture;
  const coalition = points.strengthInside[bySide(point, COALITION)];
  const vpa = points.strengthInside[bySide(point, VPA)];
  const isContested = coalition > 0 && vpa > 0 && Math.abs(coalition - vpa) < contestedBelow - ROUNDING;
  points.isContested[point] = isContested ? 1 : 0;
  if (isContested) return;

  const shift = clamp(coalition - vpa, -mostDifference, mostDifference) * valuePerSecond;
  const value = clamp(points.value[point] + shift, -FULL_VALUE, FULL_VALUE);
  points.value[point] = value;
  const owner = ownerAt(value, points.owner[point]);
  if (owner === points.owner[point]) return;
  points.owner[point] = owner;
  world.events.emit('captured', point, 0, owner);
}

/** A point is won at full value, and lost at zero. */
function ownerAt(value: number, owner: number): number {
  if (owner === COALITION) return value > ROUNDING ? owner : NEUTRAL;
  if (owner === VPA) return value < -ROUNDING ? owner : NEUTRAL;
  if (Math.abs(value) < FULL_VALUE - ROUNDING) return NEUTRAL;
  return value > 0 ? COALITION : VPA;
}
