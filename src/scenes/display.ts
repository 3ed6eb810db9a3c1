import { Engine } from '@babylonjs/core/Engines/engine.js';
import type { ReadonlySignal } from '@preact/signals';
import { limitFiltering } from '../view/filtering.ts';
import { type Device, QUALITIES } from '../view/quality.ts';
import { ResolutionGovernor } from '../view/resolution.ts';
import type { Look } from '../view/stage.ts';
import { LONGEST_FRAME_SECONDS } from './session.ts';

const MOST_PIXELS_PER_POINT = 2;

/** Undefined in a browser with no WebGL2. */
export function probeDevice(): Device | undefined {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) return undefined;
  const name = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return { renderer: String(gl.getParameter(name)), isHandheld: matchMedia('(pointer: coarse)').matches };
}

/** The canvas, its engine, and the browser's frames. It lasts as long as the page. */
export class Display {
  readonly engine: Engine;
  private readonly governor = new ResolutionGovernor();
  private lastFrameAt?: number;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly look: ReadonlySignal<Look>,
    /** False for a benchmark, whose frames must all be of one size. */
    private readonly isGoverned: boolean,
  ) {
    const { antialias } = QUALITIES[look.peek().quality];
    this.engine = new Engine(canvas, antialias, { powerPreference: 'high-performance' });
    limitFiltering(this.engine, this.engine.getGlInfo().renderer);
    // Babylon makes it a tab stop, which would hide the focus behind a menu.
    canvas.tabIndex = -1;
    this.fit();
    window.addEventListener('resize', () => this.fit());
    // Time spent in another tab is no part of the match.
    document.addEventListener('visibilitychange', () => (this.lastFrameAt = undefined));
  }

  /** Calls `frame` for each of the browser's, with the real seconds since the last. */
  run(frame: (seconds: number) => void): void {
    this.lastFrameAt = undefined;
    this.engine.runRenderLoop(() => {
      // The frame's own time, which does not jitter as the clock's does.
      const now = Number(document.timeline.currentTime);
      const seconds = Math.min((now - (this.lastFrameAt ?? now)) / 1000, LONGEST_FRAME_SECONDS);
      this.lastFrameAt = now;
      if (this.isGoverned && this.governor.record(seconds)) this.fit();
      frame(seconds);
    });
  }

  stop(): void {
    this.engine.stopRenderLoop();
  }

  private fit(): void {
    const pixelsPerPoint = Math.min(devicePixelRatio, MOST_PIXELS_PER_POINT) * this.governor.scale;
    this.engine.setHardwareScalingLevel(1 / pixelsPerPoint);
  }
}
