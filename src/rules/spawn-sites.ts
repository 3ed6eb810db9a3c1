import { AT_BASE, OrderKind } from '../components/platoon.ts';
import type { Place } from '../engine/vector.ts';
import type { UnitType } from '../schema/unit-types.ts';
import type { Patch } from '../space/battlefield.ts';
import { bySide, distanceToPoint, NO_POINT } from './points.ts';
import { type BattleWorld, enemyOf } from './world.ts';

/** Whether squads may spawn at a point: it is the side's own, and has no known enemy near. */
function canSpawnAt({ points }: BattleWorld, point: number, side: number): boolean {
  return points.owner[point] === side && !points.isSpawnThreatened[bySide(point, side)];
}

/** Of the points that will do, the one that is `rank` places from the nearest; the last, if there are too few. */
function openPointByRank(world: BattleWorld, side: number, from: Readonly<Place>, rank: number): number {
  let chosen = NO_POINT;
  for (let counted = 0, passed = -1; counted <= rank; counted++) {
    let nearest = Infinity;
    for (let point = 0; point < world.field.points.length; point++) {
      // The index breaks ties between points that are equally far.
      const metres = distanceToPoint(world, point, from) + point * 1e-6;
      if (metres <= passed || metres >= nearest || !canSpawnAt(world, point, side)) continue;
      nearest = metres;
      chosen = point;
    }
    passed = nearest;
  }
  return chosen;
}

/** Squads take turns among the owned points nearest the enemy's base; vehicles come from the base. */
function pointBehindLine(world: BattleWorld, side: number, type: UnitType): number {
  if (type.men === 0) return NO_POINT;
  const turn = world.armies.squadsSpawned[side]++ % world.content.match.spawning.spawnPoints;
  return openPointByRank(world, side, world.field.bases[enemyOf(side)], turn);
}

/**
 * Along a front, an army starts spread over all its points. Later, squads come from those nearest their
 * platoon's objective, and vehicles from the next ones back.
 */
function pointAlongFront(world: BattleWorld, platoon: number, type: UnitType): number {
  const { order, field, spread } = world;
  const { spawnPoints } = world.content.match.spawning;
  const side = world.platoon.side[platoon];
  if (order.kind[platoon] === OrderKind.none || order.point[platoon] === AT_BASE || type.flies) {
    return openPointByRank(world, side, field.bases[side], platoon % spread.homePoints);
  }
  const rank = (platoon % spawnPoints) + (type.men > 0 ? 0 : spawnPoints);
  return openPointByRank(world, side, field.points[order.point[platoon]], rank);
}

/** The point or the base at which a platoon's next unit of this type appears. */
export function nextSpawnSite(world: BattleWorld, platoon: number, type: UnitType): Patch {
  const side = world.platoon.side[platoon];
  const point = world.spread.isFront
    ? pointAlongFront(world, platoon, type)
    : pointBehindLine(world, side, type);
  return point === NO_POINT ? world.field.bases[side] : world.field.points[point];
}
