import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { Action, Actions } from '../../input/actions.ts';
import { fill } from '../../schema/text.ts';
import { useText } from '../text.ts';

/** A watcher's clock. */
export interface Pace {
  readonly speed: ReadonlySignal<number>;
  readonly isHeld: ReadonlySignal<boolean>;
}

interface ToolProps {
  readonly actions: Actions;
  readonly action: Action;
  readonly label: string;
  /** Shown in place of the label. */
  readonly sign?: string;
  readonly isOn?: boolean;
}

export function Tool({ actions, action, label, sign, isOn }: ToolProps): JSX.Element {
  return (
    <button
      class={sign && 'sign'}
      aria-label={label}
      aria-pressed={isOn}
      title={sign && label}
      onClick={() => actions.tap(action)}
    >
      {sign ?? label}
    </button>
  );
}

interface ToolbarProps extends Pace {
  readonly actions: Actions;
  readonly children: ComponentChildren;
}

/** A watcher's buttons: those for time, then `children`, then the menu. */
export function Toolbar({ actions, speed, isHeld, children }: ToolbarProps): JSX.Element {
  const { spectator } = useText();
  // A click leaves the focus where it was, so that Space still pauses and does not press the button again.
  return (
    <div class="toolbar" onMouseDown={(event) => event.preventDefault()}>
      <Tool actions={actions} action="holdTime" label={isHeld.value ? spectator.resume : spectator.hold} />
      <Tool actions={actions} action="slower" label={spectator.slower} sign="−" />
      <output>{fill(spectator.speed, { speed: speed.value })}</output>
      <Tool actions={actions} action="faster" label={spectator.faster} sign="+" />
      {children}
      <Tool actions={actions} action="menu" label={spectator.menu} />
    </div>
  );
}
