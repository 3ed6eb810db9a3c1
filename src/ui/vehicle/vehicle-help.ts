import { hasGunnersSeat } from '../../rules/crew/seats.ts';
import { crewTypeOf } from '../../rules/crew/aboard.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import type { Help } from '../screens/controls-help.tsx';

const WAYS = ['forward', 'left', 'back', 'right'] as const;

const ON_THE_GROUND: Help = { drive: WAYS, brake: ['jump'] };
const IN_THE_AIR: Readonly<Partial<Record<string, Help>>> = {
  rotor: { fly: WAYS, steer: ['look'], climb: ['jump'], descend: ['sprint', 'crouch'] },
  wing: { steer: ['look'], throttle: ['forward', 'back'] },
};

/** What can be done from the player's seat in a vehicle. */
export function helpFor(world: BattleWorld, vehicle: number): Help {
  const { moves, flies } = typeOf(world, vehicle);
  const { armaments } = crewTypeOf(world, vehicle);
  const isDriving = world.driven.has[vehicle] === 1;
  return {
    ...(isDriving && (IN_THE_AIR[moves] ?? ON_THE_GROUND)),
    ...(armaments.length > 0 && { fire: ['fire'], sight: ['aim'] }),
    ...(armaments.length > 1 && { armament: ['previousItem', 'nextItem'] }),
    ...(flies && { flares: ['reload'] }),
    view: ['view'],
    ...(hasGunnersSeat(world, vehicle) && { [isDriving ? 'ride' : 'takeControls']: ['swapSeat'] }),
    leave: ['enter'],
  };
}
