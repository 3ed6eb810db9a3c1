import type { ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import type { BandId, SoldierEntry } from '../../schema/assets.ts';
import type { Showing, Stand } from '../../view/models/exhibition.ts';
import type { SoldierReport } from '../../view/models/soldiers/report.ts';
import type { Figure } from '../../view/puppets/figure.ts';

/** The model that the lab's screen shows and changes. */
export interface LabModel {
  readonly entry: ReadonlySignal<SoldierEntry>;
  /** None while the model is faulty. */
  readonly report: ReadonlySignal<SoldierReport | undefined>;
  readonly faults: ReadonlySignal<readonly string[]>;
  readonly isBusy: ReadonlySignal<boolean>;
  readonly manifestText: ReadonlySignal<string>;
  change(fields: Partial<SoldierEntry>): Promise<void>;
  drop(files: readonly File[]): Promise<void>;
}

/** Its place is from the middle of the picture, in hundredths of the picture's height. */
export interface StandLabel {
  readonly stand: Stand;
  readonly right: number;
  readonly up: number;
}

/** What is on show, and how it is looked at. */
export interface LabView {
  readonly builtIn: Readonly<Record<BandId, Figure>>;
  readonly showing: ReadonlySignal<Showing>;
  readonly labels: ReadonlySignal<readonly StandLabel[]>;
  readonly framesPerSecond: ReadonlySignal<number>;
  /** So that the camera can keep its subject clear of it. */
  readonly panel: RefObject<HTMLElement | null>;
  show(change: Partial<Showing>): void;
  lookCloser(label: StandLabel): void;
}
