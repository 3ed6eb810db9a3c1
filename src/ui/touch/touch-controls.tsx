import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Action } from '../../input/actions.ts';
import type { Touchscreen } from '../../input/touchscreen.ts';
import { useDevices } from '../devices.ts';
import { Icon, type IconName } from '../icon.tsx';
import { useText } from '../text.ts';
import { useFinger } from './finger.ts';

/** Where a button can go. touch.css lays them out, clear of one another. */
export type TouchPlace =
  | 'trigger'
  | 'above'
  | 'upperRight'
  | 'midRight'
  | 'lowerRight'
  | 'left'
  | 'upperLeft'
  | 'row1'
  | 'row2'
  | 'row3'
  | 'topLeft'
  | 'topRight'
  | 'topInner';

export interface TouchButtonProps {
  readonly touch: Touchscreen;
  readonly place: TouchPlace;
  readonly icon: IconName;
  readonly action: Action;
  /** What a long press does instead. */
  readonly hold?: Action;
  /** One tap holds the action, and the next lets it go. */
  readonly latches?: boolean;
  readonly isLit?: boolean;
  /** The action's name, if left out. */
  readonly label?: string;
  /** A count, in its corner. */
  readonly badge?: string | number;
}

/** Dragging the one at `trigger` also looks, so that a thumb can follow what it is firing at. */
export function TouchButton(props: TouchButtonProps): JSX.Element {
  const { touch, place, icon, action, hold, latches = false, isLit = false, label, badge } = props;
  const { actions, gestures } = touch;
  const names = useText().actions;
  const [isDown, setDown] = useState(false);
  const control = `touch ${place}`;
  const finger = useFinger({
    onDown(): void {
      setDown(true);
      if (latches && actions.isHeld(action)) actions.release(control);
      else gestures.down(control, { press: [action], hold: hold && [hold] });
    },
    onDrag: place === 'trigger' ? (right, down): void => touch.look(right, down) : undefined,
    onUp(): void {
      setDown(false);
      if (!latches) gestures.up(control);
    },
  });
  useLayoutEffect(() => (): void => actions.release(control), [actions, control]);
  return (
    <div
      class={`touch-button at-${place}`}
      role="button"
      aria-label={label ?? names[action]}
      aria-pressed={isDown || isLit || (latches && actions.isHeld(action))}
      {...finger}
    >
      <Icon name={icon} />
      {badge !== undefined && <b>{badge}</b>}
    </div>
  );
}

/** The stick comes to wherever the thumb lands. */
function Stick({ touch }: { touch: Touchscreen }): JSX.Element {
  const [middle, setMiddle] = useState<{ left: string; top: string }>();
  const [knob, setKnob] = useState('0 0');
  const push = useRef({ right: 0, down: 0 });
  const steer = (right: number, down: number): void => {
    const shown = Math.min(1, touch.figures.touch.stickPixels / Math.hypot(right, down));
    push.current = { right, down };
    touch.steer(right, down);
    setKnob(`${right * shown}px ${down * shown}px`);
  };
  const finger = useFinger({
    onDown: (x, y) => setMiddle({ left: `${x}px`, top: `${y}px` }),
    onDrag: (right, down) => steer(push.current.right + right, push.current.down + down),
    onUp(): void {
      steer(0, 0);
      setMiddle(undefined);
    },
  });
  return (
    <div class="touch-move" {...finger}>
      <div class="stick" style={middle}>
        <i style={{ translate: knob }} />
      </div>
    </div>
  );
}

function LookingHalf({ touch }: { touch: Touchscreen }): JSX.Element {
  return <div class="touch-look" {...useFinger({ onDrag: (right, down) => touch.look(right, down) })} />;
}

interface TouchControlsProps {
  readonly touch: Touchscreen;
  /** The `TouchButton`s of the moment. */
  readonly children?: ComponentChildren;
}

/** A stick on the left, looking on the right, and buttons. They show only for a player who uses touch. */
export function TouchControls({ touch, children }: TouchControlsProps): JSX.Element | null {
  const { turnPhone } = useText().hud;
  if (useDevices().inUse.value !== 'touch') return null;
  return (
    <div class="touch" onContextMenu={(event) => event.preventDefault()}>
      <Stick touch={touch} />
      <LookingHalf touch={touch} />
      {children}
      <p class="prompt turn-phone">{turnPhone}</p>
    </div>
  );
}
