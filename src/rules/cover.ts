import { MemberState } from '../components/squad.ts';
import { cos, length2, sin } from '../engine/maths.ts';
import { createPlace, type Place, setPlace } from '../engine/vector.ts';
import { SLOTS_PER_SQUAD } from '../schema/units.ts';
import { cellAt } from '../space/cells.ts';
import { distanceToSolid, stops } from '../space/solid.ts';
import { canWalkTo } from './member-walk.ts';
import type { BattleWorld } from './world.ts';

/** Places are tried on a grid this fine, around the squad's centre. */
const STEP_METRES = 1;
/** Something solid must stand this near, on the side of the threat. */
const SHELTER_METRES = 1.4;
const ELBOW_ROOM_METRES = 1.4;

const tried = createPlace();

function isNearSomethingSolid({ field }: BattleWorld, x: number, z: number, metres: number): boolean {
  const { cells, solids, solidsByCell } = field.index;
  const cell = cellAt(cells, x, z);
  for (let i = solidsByCell.first[cell]; i < solidsByCell.first[cell + 1]; i++) {
    const solid = solids[solidsByCell.items[i]];
    if (stops(solid, true) && distanceToSolid(solid, x, z) <= metres) return true;
  }
  return false;
}

function isTaken(
  { slots }: BattleWorld,
  squad: number,
  slot: number,
  offsetX: number,
  offsetZ: number,
): boolean {
  for (let other = squad * SLOTS_PER_SQUAD; other < squad * SLOTS_PER_SQUAD + slot; other++) {
    if (slots.state[other] !== MemberState.alive) continue;
    if (length2(slots.nextX[other] - offsetX, slots.nextZ[other] - offsetZ) < ELBOW_ROOM_METRES) return true;
  }
  return false;
}

/** Finds the offset, nearest to a man's place in the line, that has something solid between him and the threat. */
export function findCover(world: BattleWorld, squad: number, slot: number, out: Place): boolean {
  const { coverWithin, line } = world.content.movement.members;
  const centreX = world.transform.x[squad];
  const centreZ = world.transform.z[squad];
  if (!isNearSomethingSolid(world, centreX, centreZ, coverWithin)) return false;
  const aheadX = sin(world.squad.threatHeading[squad]);
  const aheadZ = cos(world.squad.threatHeading[squad]);
  let nearest = coverWithin;
  for (let right = -coverWithin; right <= coverWithin; right += STEP_METRES) {
    for (let forward = -coverWithin; forward <= coverWithin; forward += STEP_METRES) {
      const detour = length2(right - line[slot][0], forward - line[slot][1]);
      if (detour >= nearest) continue;
      const offsetX = aheadZ * right + aheadX * forward;
      const offsetZ = aheadZ * forward - aheadX * right;
      const x = centreX + offsetX;
      const z = centreZ + offsetZ;
      const isSheltered = isNearSomethingSolid(
        world,
        x + aheadX * SHELTER_METRES * 0.75,
        z + aheadZ * SHELTER_METRES * 0.75,
        SHELTER_METRES * 0.25,
      );
      if (!isSheltered || isTaken(world, squad, slot, offsetX, offsetZ)) continue;
      if (!canWalkTo(world, squad, squad * SLOTS_PER_SQUAD + slot, setPlace(tried, offsetX, offsetZ)))
        continue;
      nearest = detour;
      setPlace(out, offsetX, offsetZ);
    }
  }
  return nearest < coverWithin;
}
