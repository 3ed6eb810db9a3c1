import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { ComponentChild } from 'preact';
import { InputError } from '../../engine/input-error.ts';
import { secondsIn } from '../../engine/time.ts';
import { openReplay, replayOf } from '../../modes/replay.ts';
import { openSave, saveOf } from '../../modes/save.ts';
import type { Content } from '../../schema/content.ts';
import { entriesOfReplay, type Replay } from '../../schema/replay-file.ts';
import { entriesOfSave } from '../../schema/save-file.ts';
import { fill, type Text } from '../../schema/text.ts';
import type { Archive, KeptMatch } from '../../ui/archive/archive.ts';
import { TimelineBar } from '../../ui/archive/timeline-bar.tsx';
import { clockTime } from '../../ui/text.ts';
import type { Scene } from '../scene.ts';
import { Journal } from './journal.ts';
import { describeKept, freshId, Library } from './library.ts';
import { leavePlayback, type Opening, openingAtEnd, openingOfFile } from './openings.ts';
import { packFile } from './packing.ts';
import { Timeline } from './timeline.ts';

/** About the most that a closed tab loses. */
const FLUSH_MILLISECONDS = 5000;
/** Long enough for a notice to be shown before the work that it announces. */
const PAINT_MILLISECONDS = 40;
const DOWNLOAD_MILLISECONDS = 60_000;

const fileNameOf = ({ mode, seed, kind }: Pick<KeptMatch, 'mode' | 'seed' | 'kind'>): string =>
  `echelon-${mode}-${seed}.${kind}`;

function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes.slice()]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** Records the match on the page, or runs its replay, and does what the screens ask with those that are kept. */
export class Archivist implements Archive {
  readonly isRecording = signal(false);
  readonly kept: ReadonlySignal<readonly KeptMatch[]>;
  private readonly library = new Library();
  private readonly text: Text['archive'];
  private scene?: Scene;
  private journal?: Journal;
  private timeline?: Timeline;
  private watched?: Replay;
  private isBusy = false;
  /** What has been said of this scene, and is not to be said again. */
  private readonly said = new Set<string>();

  constructor(
    private readonly content: Content,
    private readonly notice: Signal<string | undefined>,
    private readonly open: (opening: Opening) => void,
  ) {
    this.text = content.text.archive;
    this.kept = this.library.kept;
    // If storage is blocked, the first write says so.
    this.library.refresh().catch(() => {});
    setInterval(() => this.flush(), FLUSH_MILLISECONDS);
    document.addEventListener('visibilitychange', () => this.flush());
  }

  /** Returns what to show over the scene. */
  attach(scene: Scene, { replay, playback, rejoinCause, past }: Partial<Opening> = {}): ComponentChild {
    this.scene = scene;
    this.watched = replay;
    this.isRecording.value = !playback;
    if (!playback) return void (this.journal = new Journal(scene.match, this.library, past));
    const timeline = (this.timeline = new Timeline(scene.match, playback, () => scene.forget?.()));
    if (rejoinCause) this.sayOnce(this.text[rejoinCause]);
    const takeOver = (): void =>
      this.load(() => leavePlayback(scene.match, playback, scene.match.handOver()));
    return <TimelineBar timeline={timeline} onTakeOver={takeOver} />;
  }

  detach(): void {
    this.flush();
    this.scene = this.journal = this.timeline = this.watched = undefined;
    this.said.clear();
  }

  /** Before each frame. Returns whether the scene must wait, because a seek is under way. */
  catchUp(): boolean {
    const { scene, timeline } = this;
    if (!scene || !timeline) return false;
    scene.session.lastTick = timeline.endTick;
    const { divergence } = timeline.playback;
    if (divergence) this.sayOnce(fill(this.text.diverged, { time: clockTime(secondsIn(divergence.tick)) }));
    return timeline.catchUp();
  }

  saveCurrent(): void {
    const { match } = this.scene!;
    this.run(this.text.saving, async () => {
      const about = describeKept(freshId(), 'save', match);
      await this.library.addSave(about, await packFile(entriesOfSave(saveOf(match))));
      return this.text.saved;
    });
  }

  watchCurrent(): void {
    this.load(async () => openReplay(await this.currentReplay(), this.text.timeline, this.content.plugins));
  }

  exportCurrent(): void {
    const name = fileNameOf({ ...this.scene!.match.options, kind: 'replay' });
    this.run(this.text.exporting, async () =>
      download(name, await packFile(entriesOfReplay(await this.currentReplay()))),
    );
  }

  resume(kept: KeptMatch): void {
    const [{ id, kind }, name] = [kept, fileNameOf(kept)];
    const { plugins } = this.content;
    this.load(async () =>
      kind === 'save'
        ? { match: await openSave(await this.library.readSave(id), name, plugins) }
        : openingAtEnd(await openReplay(await this.library.readReplay(id), name, plugins), id, name),
    );
  }

  watch(kept: KeptMatch): void {
    this.load(async () =>
      openReplay(await this.library.readReplay(kept.id), fileNameOf(kept), this.content.plugins),
    );
  }

  export(kept: KeptMatch): void {
    const { library } = this;
    this.run(this.text.exporting, async () => {
      const bytes =
        kept.kind === 'save'
          ? await library.readSave(kept.id)
          : await packFile(entriesOfReplay(await library.readReplay(kept.id)));
      download(fileNameOf(kept), bytes);
    });
  }

  remove({ id }: KeptMatch): void {
    this.run(undefined, () => this.library.remove(id));
  }

  openFile(file: File): void {
    this.load(() => openingOfFile(file, this.content));
  }

  private async currentReplay(): Promise<Replay> {
    return this.watched ?? replayOf(this.scene!.match, this.journal!.recorder);
  }

  private flush(): void {
    this.journal?.flush().catch(() => this.sayOnce(this.text.notKept));
  }

  private sayOnce(words: string): void {
    if (!this.said.has(words)) this.notice.value = words;
    this.said.add(words);
  }

  /** The match on the page goes on unless the other opens. */
  private load(prepare: () => Opening | Promise<Opening>): void {
    this.run(this.text.opening, async () => this.open(await prepare()));
  }

  /** One task at a time. It may end with words to show. */
  private run(announcement: string | undefined, task: () => Promise<string | void>): void {
    if (this.isBusy) return;
    this.isBusy = true;
    this.notice.value = announcement;
    void new Promise((resolve) => setTimeout(resolve, PAINT_MILLISECONDS))
      .then(task)
      .catch((error: unknown) =>
        error instanceof InputError ? error.message : fill(this.text.failed, { reason: String(error) }),
      )
      .then((words) => {
        this.notice.value = words ?? undefined;
        this.isBusy = false;
      });
  }
}
