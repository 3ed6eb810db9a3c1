import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { secondsIn, TICKS_PER_SECOND, ticksIn } from '../../engine/time.ts';
import { fill } from '../../schema/text.ts';
import { clockTime, useText } from '../text.ts';

const SKIP_SECONDS = 10;

export interface Seekable {
  readonly startTick: number;
  readonly endTick: number;
  readonly tick: ReadonlySignal<number>;
  /** Where it is on its way to. */
  readonly target: ReadonlySignal<number | undefined>;
  readonly canTakeOver: ReadonlySignal<boolean>;
  seek(tick: number): void;
}

const timeOf = (tick: number): string => clockTime(Math.floor(secondsIn(tick)));

export function TimelineBar({
  timeline,
  onTakeOver,
}: {
  timeline: Seekable;
  onTakeOver: () => void;
}): JSX.Element {
  const text = useText().archive;
  const [dragged, setDragged] = useState<number>();
  const { startTick, endTick } = timeline;
  const [tick, target] = [timeline.tick.value, timeline.target.value];
  const shown = dragged ?? target ?? tick;
  const skip = (seconds: number, label: string, sign: string): JSX.Element => (
    // A click leaves the focus where it was, so that Space still pauses and does not press the button again.
    <button
      class="sign"
      aria-label={fill(label, { seconds: SKIP_SECONDS })}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => timeline.seek(shown + ticksIn(seconds))}
    >
      {sign}
      {SKIP_SECONDS}
    </button>
  );
  return (
    <div class="toolbar timeline" role="group" aria-label={text.timeline}>
      {skip(-SKIP_SECONDS, text.rewind, '−')}
      <input
        type="range"
        aria-label={text.moment}
        aria-valuetext={timeOf(shown)}
        min={Math.floor(secondsIn(startTick))}
        max={Math.ceil(secondsIn(endTick))}
        value={Math.round(secondsIn(shown))}
        onInput={(event) => setDragged(event.currentTarget.valueAsNumber * TICKS_PER_SECOND)}
        onChange={(event) => {
          timeline.seek(event.currentTarget.valueAsNumber * TICKS_PER_SECOND);
          setDragged(undefined);
        }}
        onPointerUp={(event) => {
          event.currentTarget.blur();
          setDragged(undefined);
        }}
      />
      {skip(SKIP_SECONDS, text.forward, '+')}
      <output aria-live="off" aria-busy={target !== undefined}>
        {timeOf(dragged ?? tick)} / {timeOf(endTick)}
      </output>
      <button
        aria-disabled={!timeline.canTakeOver.value}
        onClick={() => timeline.canTakeOver.peek() && onTakeOver()}
      >
        {text.takeOver}
      </button>
    </div>
  );
}
