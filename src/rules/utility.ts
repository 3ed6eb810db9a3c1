import { NEUTRAL } from '../components/unit.ts';
import { length2 } from '../engine/maths.ts';
import { bySide, isAttacked } from './points.ts';
import type { BattleWorld } from './world.ts';

export function valueOfPoint({ field, content }: BattleWorld, point: number): number {
  const { value } = content.commander;
  return field.points[point].hasPad ? value.pad : field.points[point].isKey ? value.key : value.plain;
}

export function stateOfPoint(world: BattleWorld, point: number, side: number): number {
  const { state } = world.content.commander;
  const owner = world.points.owner[point];
  if (owner !== side) return owner === NEUTRAL ? state.neutral : state.enemy;
  return isAttacked(world, point) ? state.attacked : state.safe;
}

/** How much a commander wants this platoon at that point. */
export function utilityOf(world: BattleWorld, id: number, point: number): number {
  const { platoon, field, points, armies } = world;
  const { perKilometre, perEnemyStrength, focus } = world.content.commander;
  const side = platoon.side[id];
  const kilometres =
    length2(field.points[point].x - platoon.x[id], field.points[point].z - platoon.z[id]) / 1000;
  return (
    valueOfPoint(world, point) * stateOfPoint(world, point, side) -
    perKilometre * kilometres -
    perEnemyStrength * points.knownEnemy[bySide(point, side)] +
    (armies.focus[side] === point + 1 ? focus : 0)
  );
}
