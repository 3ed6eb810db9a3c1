import { Life } from '../../components/soldier.ts';
import { setVector, type Vector } from '../../engine/vector.ts';
import { LARGEST_RADIUS } from '../../schema/arena/monsters.ts';
import { stanceOf } from '../player/presence.ts';
import { isViewClear } from '../sight.ts';
import { type ArenaWorld, monsterTypeOf } from './world.ts';

/** Of a monster's height. */
const EYE_SHARE = 0.92;
export const CROUCH_SHARE = 0.56;
/** The grids are up to a tenth of a second old. A search allows for that, and for the broadest body. */
const GRID_SLACK = 3 + LARGEST_RADIUS;

export function isFighting({ fighter, soldier }: ArenaWorld, id: number): boolean {
  return fighter.has[id] === 1 && (!soldier.has[id] || soldier.life[id] === Life.deployed);
}

export function heightOf(world: ArenaWorld, id: number): number {
  if (world.soldier.has[id]) return world.content.soldier.stances[stanceOf(world, id)].height;
  return monsterTypeOf(world, id).height * (world.legs.isCrouched[id] ? CROUCH_SHARE : 1);
}

export function radiusOf(world: ArenaWorld, id: number): number {
  return world.soldier.has[id] ? world.content.soldier.radius : monsterTypeOf(world, id).radius;
}

/** The place at a share of a fighter's height. */
export function partOf(world: ArenaWorld, id: number, share: number, out: Vector): Vector {
  const { x, y, z } = world.transform;
  return setVector(out, x[id], y[id] + heightOf(world, id) * share, z[id]);
}

export function eyeOf(world: ArenaWorld, id: number, out: Vector): Vector {
  return partOf(world, id, EYE_SHARE, out);
}

export function isInLineOfSight(world: ArenaWorld, first: number, second: number): boolean {
  const { eye, otherEye } = world.scratch;
  return isViewClear(world, eyeOf(world, first, eye), eyeOf(world, second, otherEye));
}

export function fillTeamGrids({ fighter, teamGrids, entities }: ArenaWorld): void {
  for (let team = 0; team < teamGrids.length; team++) teamGrids[team].clear();
  for (let id = 1; id <= entities.highestId; id++) {
    if (fighter.isListed[id])
      teamGrids[fighter.team[id]].insert(id, fighter.listedX[id], fighter.listedZ[id]);
  }
}

/** Notes where everyone is now. */
export function indexFighters(world: ArenaWorld): void {
  const { fighter, transform } = world;
  for (let id = 1; id <= world.entities.highestId; id++) {
    if (!fighter.has[id]) continue;
    fighter.isListed[id] = Number(isFighting(world, id));
    fighter.listedX[id] = transform.x[id];
    fighter.listedZ[id] = transform.z[id];
  }
  fillTeamGrids(world);
}

/** Writes the fighters of a team that may have any part within range, and gives how many. */
export function teamNear(
  world: ArenaWorld,
  team: number,
  x: number,
  z: number,
  range: number,
  outIds: Int32Array,
): number {
  const grid = world.teamGrids[team];
  const reach = range + GRID_SLACK;
  return grid.isSparse ? grid.nearest(x, z, reach, outIds.length, outIds) : grid.within(x, z, reach, outIds);
}
