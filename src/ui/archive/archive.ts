import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** A match that the browser keeps: a save that was asked for, or a recording that was not. */
export interface KeptMatch {
  readonly id: string;
  readonly kind: 'save' | 'replay';
  /** In milliseconds since 1970. */
  readonly keptAt: number;
  readonly mode: string;
  readonly scale: number;
  readonly seed: number;
  readonly tick: number;
  readonly isScenario: boolean;
  /** Of a fight in Arena that skipped its first waves, as a retried one does. */
  readonly firstWave?: number;
  readonly isPlayed: boolean;
  readonly isOver: boolean;
}

/** What the screens can do with saves and replays. Each says how it went in a notice. */
export interface Archive {
  /** The latest first. */
  readonly kept: ReadonlySignal<readonly KeptMatch[]>;
  /** The match on the page is being recorded, and is not itself a replay. */
  readonly isRecording: ReadonlySignal<boolean>;
  saveCurrent(): void;
  watchCurrent(): void;
  exportCurrent(): void;
  resume(match: KeptMatch): void;
  watch(match: KeptMatch): void;
  export(match: KeptMatch): void;
  remove(match: KeptMatch): void;
  /** A save, a replay or a scenario. */
  openFile(file: File): void;
}

export const ArchiveContext = createContext<Archive | undefined>(undefined);

export function useArchive(): Archive {
  return useContext(ArchiveContext)!;
}
