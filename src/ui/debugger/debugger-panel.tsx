import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { NOBODY } from '../../engine/entities.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { fill } from '../../schema/text.ts';
import type { Feed } from '../feed.ts';
import { OVERLAYS, SECTIONS } from './catalogue.ts';
import './debugger.css';
import { labelOf, type Overlay, type Subject } from './parts.tsx';

export interface DebuggerProps {
  readonly feed: Feed;
  /** A reference, since the entity may go. */
  readonly selectedRef: Signal<number>;
  readonly overlays: Signal<readonly Overlay[]>;
  readonly isPaused: () => boolean;
  readonly setPaused: (isPaused: boolean) => void;
  readonly step: (ticks: number) => void;
  /** Turns the camera to the selected entity, where there is one that can be moved. */
  readonly show?: () => void;
}

function ClockButtons({ feed, isPaused, setPaused, step }: DebuggerProps): JSX.Element {
  const { tick, content } = feed.watch();
  const text = content.text.debugger;
  return (
    <header>
      <button onClick={() => setPaused(!isPaused())}>{isPaused() ? text.resume : text.pause}</button>
      <button onClick={() => step(1)}>{text.stepTick}</button>
      <button onClick={() => step(TICKS_PER_SECOND)}>{text.stepSecond}</button>
      <span>{fill(text.tick, { tick })}</span>
    </header>
  );
}

function OverlayBoxes({ feed: { world }, overlays }: DebuggerProps): JSX.Element {
  const flip = (flipped: Overlay): void => {
    overlays.value = OVERLAYS.filter((each) => overlays.value.includes(each) !== (each === flipped));
  };
  return (
    <div class="overlays">
      {OVERLAYS.filter(({ isFor }) => isFor?.(world) ?? true).map((overlay) => (
        <label>
          <input type="checkbox" checked={overlays.value.includes(overlay)} onChange={() => flip(overlay)} />
          {overlay.title(world)}
        </label>
      ))}
    </div>
  );
}

function Selection({ feed, selectedRef, show }: DebuggerProps): JSX.Element {
  const world = feed.watch();
  const text = world.content.text.debugger;
  const id = world.entities.resolve(selectedRef.value);
  if (id === NOBODY) return <p>{selectedRef.value === NOBODY ? text.clickUnit : text.gone}</p>;
  const select = (other: number): void => void (selectedRef.value = world.entities.refOf(other));
  const subject: Subject = { world, id, select };
  const hp = world.wreck.has[id] ? text.destroyed : fill(text.hp, { hp: Math.ceil(world.unit.hp[id]) });
  return (
    <>
      <header>
        <h3>{labelOf(world, id)}</h3>
        <span>{world.unit.has[id] === 1 && hp}</span>
        {show && <button onClick={show}>{text.show}</button>}
      </header>
      {SECTIONS.map(
        ({ title, isFor, Body }) =>
          isFor(subject) && (
            <details open>
              <summary>{title(subject)}</summary>
              <Body {...subject} />
            </details>
          ),
      )}
    </>
  );
}

/** Why a unit does what it does. */
export function DebuggerPanel(props: DebuggerProps): JSX.Element {
  return (
    <aside class="debugger" aria-label={props.feed.world.content.text.debugger.title}>
      <ClockButtons {...props} />
      <OverlayBoxes {...props} />
      <Selection {...props} />
    </aside>
  );
}
