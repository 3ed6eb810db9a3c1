import { computed, signal } from '@preact/signals';
import { InputError } from '../engine/input-error.ts';
import { BUILT_IN_MODEL, type Manifest } from '../schema/assets.ts';
import type { Content } from '../schema/content.ts';
import { parseJson } from '../schema/json-document.ts';
import { compileManifest, MANIFEST_FILE, REVISION_HEADER } from '../schema/manifest.ts';
import { type Assets, BUILT_IN_ASSETS } from '../view/assets.ts';
import type { Casting } from '../view/puppets/cast.ts';
import { assetAddress, SERVED_FILES } from './page-files.ts';

const POLL_MILLISECONDS = 700;

function namesFiles({ soldiers, vehicles, props }: Manifest): boolean {
  return vehicles.length + props.length > 0 || soldiers.some(({ model }) => model !== BUILT_IN_MODEL);
}

/** Null from a server that does not watch its assets, such as a static host. */
async function latestRevision(): Promise<string | null> {
  const response = await fetch(assetAddress(MANIFEST_FILE), { method: 'HEAD', cache: 'no-store' });
  return response.headers.get(REVISION_HEADER);
}

/** The page's models. It outlives scenes, and follows the server's assets folder as that changes. */
export class AssetStore {
  /** A soldier from the lab, who takes the place of the manifest's until the page is left. */
  readonly trial = signal<Casting | undefined>(undefined);
  private readonly served = signal(BUILT_IN_ASSETS);
  readonly assets = computed((): Assets => {
    const [served, trial] = [this.served.value, this.trial.value];
    return trial ? { ...served, soldiers: (...role) => trial(...role) ?? served.soldiers(...role) } : served;
  });
  readonly faults = signal<readonly string[]>([]);
  /** Settles when the first load is over, however it went. */
  readonly ready: Promise<void>;

  constructor(private readonly content: Content) {
    this.ready = this.refresh(undefined);
  }

  private async refresh(loaded: string | undefined): Promise<void> {
    const revision = await latestRevision().catch(() => null);
    if (loaded === undefined || (revision !== null && revision !== loaded)) await this.load();
    if (revision !== null) setTimeout(() => void this.refresh(revision), POLL_MILLISECONDS);
  }

  /** A faulty manifest leaves the last good one in use. */
  private async load(): Promise<void> {
    try {
      const document = parseJson(await SERVED_FILES.read(MANIFEST_FILE), MANIFEST_FILE);
      const manifest = compileManifest(document, this.content.unitTypes);
      this.served.value = namesFiles(manifest)
        ? await this.loadModels(manifest)
        : { ...BUILT_IN_ASSETS, manifest };
      this.faults.value = this.served.value.faults;
    } catch (error) {
      if (!(error instanceof InputError)) console.error(error);
      this.faults.value = (error as Error).message.split('\n');
    }
    for (const fault of this.faults.value) console.warn(fault);
  }

  private async loadModels(manifest: Manifest): Promise<Assets> {
    const { ModelLibrary } = await import('../view/models/library.ts');
    return new ModelLibrary(SERVED_FILES, this.content).assets(manifest);
  }
}
