import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { microseconds } from '../../engine/profile-rows.ts';
import { DID_NOT_RUN, type Profiler, RECENT_STEPS, type SystemTiming } from '../../engine/profiler.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { fill } from '../../schema/text.ts';
import { freshPen, type Pen } from '../canvas.ts';
import { useText } from '../text.ts';
import type { ProfileBoard } from './profile-board.ts';

const LABEL_WIDTH = 84;
const ROW_HEIGHT = 14;
const TOTALS_HEIGHT = 56;
/** Colours run from blue at the first of these to red at the second, by ratio. */
const [COOLEST_MS, HOTTEST_MS] = [0.004, 2];

function heatOf(ms: number): string {
  const heat = Math.log(Math.max(ms, COOLEST_MS) / COOLEST_MS) / Math.log(HOTTEST_MS / COOLEST_MS);
  return `hsl(${210 * Math.max(0, 1 - heat)} 85% 55%)`;
}

/** The steps on show, a pixel each, from the oldest. */
function stepsShown({ steps }: Profiler, width: number): number[] {
  const length = Math.max(0, Math.min(width - LABEL_WIDTH, RECENT_STEPS));
  return Array.from({ length }, (_, x) => steps - length + x);
}

function drawTotals(pen: Pen, { timings }: Profiler, steps: readonly number[], label: string): void {
  const totals = steps.map((step) => timings.reduce((sum, each) => sum + Math.max(0, each.msAt(step)), 0));
  const highest = Math.max(COOLEST_MS, ...totals);
  pen.fillText(`${microseconds(highest)} µs`, 0, ROW_HEIGHT / 2);
  pen.fillText(label, 0, TOTALS_HEIGHT - ROW_HEIGHT);
  totals.forEach((ms, x) => {
    const height = ((TOTALS_HEIGHT - 6) * ms) / highest;
    pen.fillRect(LABEL_WIDTH + x, TOTALS_HEIGHT - 6 - height, 1, height);
  });
}

function drawRow(pen: Pen, timing: SystemTiming, steps: readonly number[], top: number): void {
  pen.save();
  pen.fillText(timing.name, 0, top + ROW_HEIGHT / 2, LABEL_WIDTH - 4);
  steps.forEach((step, x) => {
    const ms = timing.msAt(step);
    if (ms === DID_NOT_RUN) return;
    pen.fillStyle = heatOf(ms);
    pen.fillRect(LABEL_WIDTH + x, top + 1, 1, ROW_HEIGHT - 2);
  });
  pen.restore();
}

/** Which systems ran on each of the last ticks, and how long they took. */
export function Timeline({ board }: { board: ProfileBoard }): JSX.Element {
  const { profiler: text } = useText();
  const canvas = useRef<HTMLCanvasElement>(null);
  const profiler = board.profilers.simulation;
  const rows = board.readings.value.rows.simulation;
  const active = profiler.timings.filter((_, index) => rows[index].calls > 0);

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const pen = freshPen(canvas.current);
    const steps = stepsShown(profiler, canvas.current.clientWidth);
    const { color, fontFamily } = getComputedStyle(canvas.current);
    Object.assign(pen, { fillStyle: color, font: `11px ${fontFamily}`, textAlign: 'left' });
    const seconds = (steps.length / TICKS_PER_SECOND).toFixed(1);
    drawTotals(pen, profiler, steps, fill(text.wholeTick, { seconds }));
    active.forEach((timing, row) => drawRow(pen, timing, steps, TOTALS_HEIGHT + row * ROW_HEIGHT));
  });

  return (
    <>
      <canvas ref={canvas} style={{ height: `${TOTALS_HEIGHT + active.length * ROW_HEIGHT}px` }} />
      <p>{fill(text.timelineKey, { coolest: COOLEST_MS * 1000, hottest: HOTTEST_MS })}</p>
    </>
  );
}
