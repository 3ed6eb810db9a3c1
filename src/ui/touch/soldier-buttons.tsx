import type { JSX } from 'preact';
import { GUN_SLOT } from '../../components/equipment.ts';
import { SLOT_ACTIONS } from '../../input/actions.ts';
import type { Touchscreen } from '../../input/touchscreen.ts';
import { sightsOf } from '../../rules/player/kit.ts';
import { stanceOf } from '../../rules/player/presence.ts';
import type { Feed } from '../feed.ts';
import { isScoped, slotsOf } from '../hud/kit-state.ts';
import { TouchButton, type TouchPlace } from './touch-controls.tsx';

const EQUIPMENT_PLACES: readonly TouchPlace[] = ['row3', 'row2', 'row1'];

interface ButtonsProps {
  readonly feed: Feed;
  readonly touch: Touchscreen;
}

/** On foot. A second tap on a piece of equipment goes back to the gun. */
export function SoldierButtons({ feed, touch }: ButtonsProps): JSX.Element {
  const world = feed.watch();
  const id = feed.soldier;
  const inHand = world.kit.slot[id];
  const equipment = slotsOf(world, id).slice(1);
  return (
    <>
      <TouchButton touch={touch} place="trigger" icon="fire" action="fire" />
      {sightsOf(world, id) && (
        <TouchButton key={inHand} touch={touch} place="upperRight" icon="aim" action="aim" latches />
      )}
      {inHand === GUN_SLOT && <TouchButton touch={touch} place="left" icon="reload" action="reload" />}
      {isScoped(world, id) && (
        <TouchButton touch={touch} place="above" icon="breath" action="holdBreath" latches />
      )}
      <TouchButton touch={touch} place="lowerRight" icon={stanceOf(world, id)} action="crouch" hold="prone" />
      {equipment.map(({ slot, name, icon, count }, index) => (
        <TouchButton
          key={name}
          touch={touch}
          place={EQUIPMENT_PLACES.slice(-equipment.length)[index]}
          icon={icon}
          action={SLOT_ACTIONS[slot === inHand ? GUN_SLOT : slot]}
          isLit={slot === inHand}
          label={name}
          badge={count}
        />
      ))}
    </>
  );
}
