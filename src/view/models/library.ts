import { BUILT_IN_MODEL, type Manifest, type SoldierEntry } from '../../schema/assets.ts';
import type { Content } from '../../schema/content.ts';
import { SIDES } from '../../schema/fields.ts';
import type { Assets } from '../assets.ts';
import { fitProp, fitVehicle } from './fit-rigid.ts';
import type { ModelFiles } from './model-files.ts';
import { blamingFile, readModel } from './reading/read-model.ts';
import { fitSoldier, type FittedSoldier } from './soldiers/fit-soldier.ts';
import type { SourceModel } from './source.ts';

/** The models of one set of files, each read once. Whatever is wrong with a file is thrown as an `InputError`. */
export class ModelLibrary {
  private readonly sources = new Map<string, Promise<SourceModel>>();
  private readonly soldiers = new WeakMap<SoldierEntry, Promise<FittedSoldier>>();

  constructor(
    private readonly files: ModelFiles,
    private readonly content: Content,
  ) {}

  source(file: string): Promise<SourceModel> {
    const source = this.sources.get(file) ?? readModel(file, this.files);
    this.sources.set(file, source);
    return source;
  }

  soldier(entry: SoldierEntry): Promise<FittedSoldier> {
    const soldier = this.soldiers.get(entry) ?? this.fit(entry);
    this.soldiers.set(entry, soldier);
    return soldier;
  }

  private async fit(entry: SoldierEntry): Promise<FittedSoldier> {
    const [source, ...clipFiles] = await Promise.all(
      [entry.model, ...entry.clipFiles].map((file) => this.source(file)),
    );
    return fitSoldier(entry, source, clipFiles, this.content.soldier.members).catch((error: unknown) => {
      throw blamingFile(entry.model, error);
    });
  }

  /** It never fails for a model's sake: that model is left out, and its fault is listed. */
  async assets(manifest: Manifest): Promise<Assets> {
    const faults: string[] = [];
    const loadEach = async <Entry extends { model: string }, Model>(
      entries: readonly Entry[],
      load: (entry: Entry) => Promise<Model | undefined>,
    ): Promise<{ entry: Entry; model: Model | undefined }[]> => {
      const loaded = [];
      for (const entry of entries) {
        const model = await load(entry).catch(
          (error: unknown) => void faults.push(blamingFile(entry.model, error).message),
        );
        loaded.push({ entry, model });
      }
      return loaded;
    };

    const soldiers = await loadEach(manifest.soldiers, async (entry) =>
      entry.model === BUILT_IN_MODEL ? undefined : this.soldier(entry),
    );
    const vehicles = await loadEach(manifest.vehicles, async (entry) => {
      const [type] = this.content.unitTypes.filter(({ id }) => id === entry.type);
      return fitVehicle(entry, await this.source(entry.model), type, faults);
    });
    const props = await loadEach(manifest.props, async (entry) =>
      fitProp(entry, await this.source(entry.model), faults),
    );

    const isFor = (entry: { type?: string; side?: string }, type: string, side: number): boolean =>
      (entry.type ?? type) === type && (entry.side ?? SIDES[side]) === SIDES[side];
    return {
      manifest,
      soldiers: (band, side, type) =>
        soldiers.findLast(({ entry }) => entry.bands.includes(band) && isFor(entry, type, side))?.model
          ?.figures[band],
      vehicles: (type, side) => vehicles.findLast(({ entry }) => isFor(entry, type, side))?.model,
      props: new Map(props.flatMap(({ entry, model }) => (model ? [[entry.kind, model]] : []))),
      faults: [...new Set([...faults, ...soldiers.flatMap(({ model }) => model?.faults ?? [])])],
    };
  }
}
