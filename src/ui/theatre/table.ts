import type { Signal } from '@preact/signals';
import type { BoardControls } from '../../input/board-controls.ts';
import type { Plan } from '../../modes/theatre/ai/plan-turn.ts';
import type { War } from '../../modes/theatre/war.ts';
import type { TheatreWorld } from '../../modes/theatre/world.ts';
import type { BoardCamera } from '../../view/board/board-camera.ts';
import type { Choreography } from '../../view/board/choreography.ts';

/** A war as it lies before the visitor: what the board's screens read and set. */
export interface Table {
  readonly war: War;
  readonly camera: BoardCamera;
  readonly choreography: Choreography;
  readonly controls: BoardControls;
  readonly isWatching: boolean;
  readonly speed: Signal<number>;
  readonly isHeld: Signal<boolean>;
  readonly isMenuOpen: Signal<boolean>;
  readonly isConcluded: Signal<boolean>;
  /** The side whose influence map and tasks are laid over the board. */
  readonly influenceOf: Signal<number | undefined>;
  /** Changes whenever the board has. */
  readonly version: Signal<number>;
  /** The latest of each side. */
  readonly plans: (Plan | undefined)[];
  /** Called with each frame. */
  readonly painters: Set<() => void>;
  /** The view's clock runs on while the war waits, and is this far ahead of it. */
  idleTicks: number;
  now: number;
}

/** The world, for a component that is to be drawn again when it changes. */
export function watch({ war, version }: Table): TheatreWorld {
  void version.value;
  return war.world;
}
