import type { Battlefield } from '../../space/battlefield.ts';
import { type BattleWorld, distanceTo, typeOf } from '../world.ts';
import { armamentOf, roundsLeft, vehicleOf } from './aboard.ts';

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

/** His aircraft has none left of the armament that he has selected, or is badly damaged. */
export function needsPad(world: BattleWorld, soldier: number): boolean {
  const aircraft = vehicleOf(world, soldier);
  if (!world.aircraft.has[aircraft]) return false;
  const isEmpty =
    armamentOf(world, soldier) !== undefined &&
    roundsLeft(world, aircraft, world.seat.armament[soldier]) === 0;
  return (
    isEmpty || world.unit.hp[aircraft] < typeOf(world, aircraft).hp * world.content.crew.rearm.advisedBelow
  );
}
