import type { Battlefield } from '../../space/battlefield.ts';
import { type BattleWorld, distanceTo } from '../world.ts';

type Pad = Battlefield['pads'][number];

/** Its base's, or that of a point which its side owns. */
export function nearestOwnPad(world: BattleWorld, aircraft: number): Pad {
  const { pads } = world.field;
  const side = world.unit.side[aircraft];
  let nearest = pads[side];
  for (let i = 0; i < pads.length; i++) {
    const { x, z, point } = pads[i];
    const isNearer = distanceTo(world, aircraft, x, z) < distanceTo(world, aircraft, nearest.x, nearest.z);
    if (isNearer && world.points.owner[point] === side) nearest = pads[i];
  }
  return nearest;
}
