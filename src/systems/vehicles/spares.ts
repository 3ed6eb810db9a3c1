import { Empty, Spare } from '../../components/crew.ts';
import { NEUTRAL } from '../../components/unit.ts';
import { headingOf } from '../../engine/maths.ts';
import { ticksIn } from '../../engine/time.ts';
import { playerBody } from '../../rules/crew/aboard.ts';
import { indexUnits } from '../../rules/nearby.ts';
import { findSpawn } from '../../rules/reinforcement.ts';
import { spawnUnit } from '../../rules/spawning.ts';
import { type BattleWorld, distanceBetween, distanceTo, enemyOf } from '../../rules/world.ts';
import type { UnitType } from '../../schema/unit-types.ts';

/** Keeps a vehicle waiting at each point that the player's side owns, and clears away those he has left. */
export function sparesSystem(world: BattleWorld): void {
  const { points, setup, content } = world;
  const type = content.unitTypes.find(({ id }) => id === content.crew.spares.type);
  if (setup.playerSide === NEUTRAL || setup.scenario || !type) return;
  const { ids, count } = world.lists.spares;
  for (let i = 0; i < count; i++) review(world, ids[i], type);
  for (let point = 0; point < points.owner.length; point++) {
    if (points.owner[point] === setup.playerSide && world.tick >= points.spareDueTick[point])
      park(world, point, type);
  }
}

function review(world: BattleWorld, vehicle: number, type: UnitType): void {
  const { spare, points, tick } = world;
  const { abandonedSeconds, abandonedBeyond } = world.content.crew.spares;
  const point = spare.point[vehicle] - 1;
  const home = world.field.points[point];
  const isWaiting =
    point >= 0 &&
    points.owner[point] === world.setup.playerSide &&
    distanceTo(world, vehicle, home.x, home.z) <= home.radius;
  if (isWaiting) points.spareDueTick[point] = tick + Math.max(1, ticksIn(type.respawnSeconds));
  else spare.point[vehicle] = 0;
  const player = playerBody(world);
  if (isWaiting || (player && distanceBetween(world, vehicle, player) <= abandonedBeyond))
    spare.wantedTick[vehicle] = tick;
  else if (tick - spare.wantedTick[vehicle] >= ticksIn(abandonedSeconds)) world.entities.retire(vehicle);
}

function park(world: BattleWorld, point: number, type: UnitType): void {
  const { entities, spare, field } = world;
  const side = world.setup.playerSide;
  const home = field.points[point];
  const at = world.scratch.place;
  const most = home.radius * world.content.match.spawning.shareOfRadius;
  if (entities.room === 0 || !findSpawn(world, type, home, 0, most, at)) return;
  const front = field.bases[enemyOf(side)];
  const vehicle = spawnUnit(world, type, side, at.x, at.z, headingOf(front.x - at.x, front.z - at.z));
  entities.add(vehicle, Spare);
  entities.add(vehicle, Empty);
  spare.point[vehicle] = point + 1;
  entities.refreshLists();
  indexUnits(world);
}
