import { batch, computed, signal } from '@preact/signals';
import { InputError } from '../../engine/input-error.ts';
import { BANDS, MODEL_ENDING, type SoldierEntry, soldierSchema } from '../../schema/assets.ts';
import type { Content } from '../../schema/content.ts';
import { inFile, validate } from '../../schema/validate.ts';
import type { LabModel } from '../../ui/lab/lab-state.ts';
import { trianglesIn } from '../../view/kit/skin.ts';
import { ModelLibrary } from '../../view/models/library.ts';
import type { FittedSoldier } from '../../view/models/soldiers/fit-soldier.ts';
import { reportOn, surplusIn } from '../../view/models/soldiers/report.ts';
import { droppedFiles, SERVED_FILES } from '../page-files.ts';

const SAMPLE = 'models/soldier.glb';

function entryFor(model: string, fields: Partial<SoldierEntry> = {}): SoldierEntry {
  return validate(soldierSchema, { model, bands: [...BANDS], ...fields }, inFile(model));
}

/** Only what differs from the defaults, as a whole manifest that can be saved as it is. */
function manifestText(entry: SoldierEntry): string {
  const usual: Record<string, unknown> = soldierSchema.parse({ model: '' });
  const lines = Object.entries(entry)
    .filter(([field, value]) => JSON.stringify(value) !== JSON.stringify(usual[field]))
    .map(([field, value]) => `      "${field}": ${JSON.stringify(value, null, 1).replace(/\n */g, ' ')}`);
  return `{\n  "soldiers": [\n    {\n${lines.join(',\n')}\n    }\n  ]\n}\n`;
}

/** The model that the lab is working on. Whatever was asked for last is what ends up shown. */
export class Workbench implements LabModel {
  readonly soldier = signal<FittedSoldier | undefined>(undefined);
  readonly entry = signal(entryFor(SAMPLE));
  readonly faults = signal<readonly string[]>([]);
  readonly isBusy = signal(false);
  readonly report = computed(
    () => this.soldier.value && reportOn(this.soldier.value, this.content.soldier.members),
  );
  readonly manifestText = computed(() => manifestText(this.entry.value));
  private library: ModelLibrary;
  private dropped: readonly File[] = [];
  private work = Promise.resolve();

  constructor(private readonly content: Content) {
    this.library = new ModelLibrary(SERVED_FILES, content);
  }

  change(fields: Partial<SoldierEntry>): Promise<void> {
    return this.attempt(() => Promise.resolve({ ...this.entry.value, ...fields }));
  }

  /** Files add up, so that a texture or a clip can follow its model. */
  drop(files: readonly File[]): Promise<void> {
    return this.attempt(async () => {
      this.dropped = [...this.dropped, ...files];
      const wasOwn = this.dropped.some(({ name }) => name === this.entry.value.model);
      const models = files.map(({ name }) => name).filter((name) => MODEL_ENDING.test(name));
      const dropped = droppedFiles(this.dropped);
      const read = (path: string): Promise<Uint8Array> =>
        (path === SAMPLE ? SERVED_FILES : dropped).read(path);
      this.library = new ModelLibrary({ ...dropped, read }, this.content);
      if (models.length > 0) return this.entryAmong(models);
      // With no model among them they are what the last one lacked; failing that, reading the first says why not.
      return wasOwn && !this.soldier.value ? this.entry.value : entryFor(files[0].name);
    });
  }

  /** The file with the most triangles is the model, and the rest lend their clips. With none, all of them do. */
  private async entryAmong(names: readonly string[]): Promise<SoldierEntry> {
    const read = await Promise.allSettled(names.map((name) => this.library.source(name)));
    const faulty = names.find((_, index) => read[index].status === 'rejected');
    if (faulty !== undefined) return entryFor(faulty);
    const sources = read.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
    const [model, ...others] = sources.toSorted((a, b) => trianglesIn(b.meshes) - trianglesIn(a.meshes));
    const present = this.entry.value;
    if (model.meshes.length === 0)
      return { ...present, clipFiles: [...new Set([...present.clipFiles, ...names])] };
    const clipFiles = others.filter(({ clips }) => clips.length > 0).map(({ file }) => file);
    return entryFor(model.file, { clipFiles, hide: surplusIn(model) });
  }

  private attempt(nextEntry: () => Promise<SoldierEntry>): Promise<void> {
    const run = async (): Promise<void> => {
      this.isBusy.value = true;
      try {
        this.entry.value = await nextEntry();
        const soldier = await this.library.soldier(this.entry.value);
        this.settle(soldier, soldier.faults);
      } catch (error) {
        if (!(error instanceof InputError)) console.error(error);
        this.refuse((error as Error).message);
      }
    };
    return (this.work = this.work.then(run));
  }

  /** A change that does not work leaves the model as it was. Another model that fails leaves none. */
  private refuse(fault: string): void {
    const last = this.soldier.value;
    const isSameModel = last?.entry.model === this.entry.value.model;
    if (isSameModel) this.entry.value = last.entry;
    this.settle(isSameModel ? last : undefined, [fault]);
  }

  private settle(soldier: FittedSoldier | undefined, faults: readonly string[]): void {
    batch(() => {
      this.soldier.value = soldier;
      this.faults.value = faults;
      this.isBusy.value = false;
    });
  }
}
