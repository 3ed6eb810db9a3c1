import type { ComponentChild } from 'preact';
import type { Speakers } from '../audio/speakers.ts';
import type { Devices } from '../input/devices.ts';
import type { SettingsStore } from '../input/settings-store.ts';
import type { Match } from '../modes/conquest/match.ts';
import type { ModeMatch } from '../modes/mode.ts';
import type { Feed } from '../ui/feed.ts';
import type { FrameStats } from '../view/battle-view.ts';
import type { Shot } from '../view/camera/shot.ts';
import type { Pose, SpectatorCamera } from '../view/camera/spectator-camera.ts';
import type { Stage } from '../view/stage.ts';
import type { Address } from './address.ts';
import type { AssetStore } from './asset-store.ts';
import type { Display } from './display.ts';
import type { Session } from './session.ts';

/** What a role is given to work with. */
export interface Setting<Played extends ModeMatch = Match> {
  readonly address: Address;
  readonly match: Played;
  readonly session: Session;
  readonly feed: Feed;
  readonly assets: AssetStore;
  /** For a role that draws things of its own. */
  readonly stage: Stage;
  readonly canvas: HTMLCanvasElement;
  readonly settings: SettingsStore;
  readonly devices: Devices;
  /** Aborted when the scene is left. Every listener on the page is tied to it. */
  readonly lifetime: AbortSignal;
  /** Leaves this scene for another, which may be staged from a scenario. */
  readonly go: (address: Address, scenario?: unknown) => void;
}

/** The visitor's part in a battle: playing, watching, or at the menu in front of it. */
export interface Role {
  readonly ui: ComponentChild;
  /** The camera that a script may place, if there is one. */
  readonly spectator?: Pick<SpectatorCamera, 'lookAt'> & { pose?: Pose };
  /** Once a frame, before its ticks, with the real seconds since the last. */
  control?(seconds: number): void;
  /** While it is true the picture is not drawn, since a screen covers all of it. */
  hidesPicture?(): boolean;
  /** After the ticks: catches up with the match, and says where to draw it from. */
  present(moment: number): Shot;
}

/** What a scene is made from. */
export interface Premises<Played extends ModeMatch = Match> extends Pick<
  Setting,
  'address' | 'go' | 'settings' | 'devices' | 'assets'
> {
  readonly match: Played;
  readonly display: Display;
  readonly speakers: Speakers;
}

/** A match of any mode on the page, as the app, the debug API and the tools know it. */
export interface Scene {
  readonly match: ModeMatch;
  readonly session: Session;
  readonly view: { readonly stage: Stage; stats(): FrameStats };
  readonly role: Pick<Role, 'ui' | 'spectator'>;
  /** A match within this one that is on show, and that the tools look at in its place. */
  readonly inner?: Scene;
  /** With the real seconds since the last. */
  frame(seconds: number): void;
  step(ticks: number): void;
  /** One frame with nothing missing from it: it waits for any shader that is still compiling. */
  drawFully(): Promise<void>;
  /** The match has jumped in time: lets go of what it remembers of recent events. */
  forget?(): void;
  /** On a board, where the middle of a hex is in the window. */
  pixelOf?(hex: readonly [q: number, r: number]): { readonly x: number; readonly y: number } | undefined;
  dispose(): void;
}

const MOST_SEED = 100_000;

export function freshSeed(): number {
  return 1 + Math.floor(Math.random() * (MOST_SEED - 1));
}

/** The ways out of a match. Both keep its settings, and let the next battle be a different one. */
export function exitsOf({ address, go }: Pick<Setting, 'address' | 'go'>): {
  toMenu: () => void;
  again: () => void;
} {
  // A link's pause was for its own battle, but a script goes on keeping the clock.
  const next = { ...address, paused: address.paused && address.debug };
  return {
    toMenu: () =>
      go({
        ...next,
        scene: undefined,
        spectate: false,
        benchmark: false,
        coalition: undefined,
        vpa: undefined,
        match: { ...next.match, seed: undefined },
      }),
    again: () => go({ ...next, match: { ...next.match, seed: freshSeed() } }),
  };
}
