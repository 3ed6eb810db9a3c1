import type { JSX } from 'preact';
import { NOBODY } from '../../engine/entities.ts';
import type { Touchscreen } from '../../input/touchscreen.ts';
import { crewTypeOf } from '../../rules/crew/aboard.ts';
import { hasGunnersSeat, vehicleInReach } from '../../rules/crew/seats.ts';
import { typeOf } from '../../rules/world.ts';
import type { Feed } from '../feed.ts';
import { useText } from '../text.ts';
import { TouchButton } from '../touch/touch-controls.tsx';
import { flaresLeft, type SeatProps } from './vehicle-gauges.tsx';

/** On foot, beside a vehicle. */
export function EnterButton({ feed, touch }: { feed: Feed; touch: Touchscreen }): JSX.Element | null {
  if (vehicleInReach(feed.watch()) === NOBODY) return null;
  return <TouchButton touch={touch} place="upperLeft" icon="enter" action="enter" />;
}

export function VehicleButtons({ world, vehicle, touch }: SeatProps & { touch: Touchscreen }): JSX.Element {
  const { controls } = useText();
  const { moves, flies } = typeOf(world, vehicle);
  const { length: armaments } = crewTypeOf(world, vehicle).armaments;
  const isHovering = world.driven.has[vehicle] === 1 && moves === 'rotor';
  return (
    <>
      {armaments > 0 && <TouchButton touch={touch} place="trigger" icon="fire" action="fire" />}
      {armaments > 0 && (
        <TouchButton touch={touch} place="above" icon="aim" action="aim" label={controls.sight} latches />
      )}
      {armaments > 1 && (
        <TouchButton touch={touch} place="row1" icon="gun" action="nextItem" label={controls.armament} />
      )}
      {flies && (
        <TouchButton
          touch={touch}
          place="left"
          icon="flares"
          action="reload"
          label={controls.flares}
          badge={flaresLeft(world, vehicle)}
        />
      )}
      {isHovering && (
        <TouchButton touch={touch} place="upperRight" icon="up" action="jump" label={controls.climb} />
      )}
      {isHovering && (
        <TouchButton touch={touch} place="lowerRight" icon="down" action="sprint" label={controls.descend} />
      )}
      <TouchButton touch={touch} place="row2" icon="view" action="view" />
      {hasGunnersSeat(world, vehicle) && (
        <TouchButton touch={touch} place="row3" icon="swap" action="swapSeat" />
      )}
      <TouchButton touch={touch} place="upperLeft" icon="enter" action="enter" label={controls.leave} />
    </>
  );
}
