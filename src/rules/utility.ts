import { NEUTRAL } from '../components/unit.ts';
import { length2 } from '../engine/maths.ts';
import { bySide, isAttacked } from './points.ts';
import type { BattleWorld } from './world.ts';

function valueOfPoint({ field, content }: BattleWorld, point: number): number {
  const { value } = content.commander;
  return field.points[point].hasPad ? value.pad : field.points[point].isKey ? value.key : value.plain;
}

function stateOfPoint(world: BattleWorld, point: number, side: number): number {
  const { state } = world.content.commander;
  const owner = world.points.owner[point];
  if (owner !== side) return owner === NEUTRAL ? state.neutral : state.enemy;
  return isAttacked(world, point) ? state.attacked : state.safe;
}

/** The parts of how much a commander wants a platoon at a point. The debugger shows each. */
export const UTILITY_TERMS = {
  worth(world: BattleWorld, id: number, point: number): number {
    return valueOfPoint(world, point) * stateOfPoint(world, point, world.platoon.side[id]);
  },
  distance({ platoon, field, content }: BattleWorld, id: number, point: number): number {
    const metres = length2(field.points[point].x - platoon.x[id], field.points[point].z - platoon.z[id]);
    return -content.commander.perKilometre * (metres / 1000);
  },
  enemy({ platoon, points, content }: BattleWorld, id: number, point: number): number {
    return -content.commander.perEnemyStrength * points.knownEnemy[bySide(point, platoon.side[id])];
  },
  focus({ platoon, armies, content }: BattleWorld, id: number, point: number): number {
    return armies.focus[platoon.side[id]] === point + 1 ? content.commander.focus : 0;
  },
};

export function utilityOf(world: BattleWorld, id: number, point: number): number {
  const { worth, distance, enemy, focus } = UTILITY_TERMS;
  return (
    worth(world, id, point) + distance(world, id, point) + enemy(world, id, point) + focus(world, id, point)
  );
}
