import { accessSync, constants, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { Command } from 'commander';
import { Faults, InputError } from '../engine/input-error.ts';
import { ARENA } from '../modes/arena/match.ts';
import { checkMap } from '../modes/conquest/ground.ts';
import { BUILT_IN_MODEL, type Manifest, MODEL_ENDING, soldierSchema } from '../schema/assets.ts';
import { BUILT_IN_CONTENT } from '../schema/built-in.ts';
import type { Content } from '../schema/content.ts';
import { BUILT_IN_MANIFEST } from '../schema/manifest.ts';
import { childOf, isTree } from '../schema/overlay.ts';
import type { ModelFiles } from '../view/models/model-files.ts';
import type { SoldierReport } from '../view/models/soldiers/report.ts';
import { filesIn, LIKE_MANIFEST, readManifest } from './asset-files.ts';
import { ContentReader, JSON_ENDING, readEach } from './content-files.ts';
import { onFile, readJson } from './files.ts';
import { contentOption, pluginOption } from './flags.ts';
import { describeSoldier } from './model-text.ts';
import { matchFromFlags } from './open-match.ts';
import { loadPlugins } from './plugin-files.ts';
import { FAILED_CHECK } from './run.ts';
import { printable } from './text.ts';

/** A map has these, and a scenario has none of them. */
const MAP_FIELDS = ['id', 'bases', 'points'];
const NESTED_CONTENT = /(?<=\/)(maps|arena|arena\/trees|arena\/levels)\/[^/]+$/;
const BUILT_IN_FOLDER = path.join(import.meta.dirname, 'game', 'assets');

interface CheckFlags {
  readonly content?: readonly string[];
  readonly plugin?: readonly string[];
  readonly json?: boolean;
}

interface Findings {
  readonly faults: readonly string[];
  /** Of a model, or of each soldier in a manifest. */
  readonly soldiers: readonly ({ readonly model: string } & SoldierReport)[];
}

type Kind = 'content' | 'assets' | 'scenario' | 'map' | 'model';

interface Verdict extends Findings {
  readonly path: string;
  readonly kind: Kind;
  readonly ok: boolean;
}

const NO_FINDINGS: Findings = { faults: [], soldiers: [] };

/** Babylon is slow to load, so only a check of models does. */
async function checkModels(manifest: Manifest, files: ModelFiles, content: Content): Promise<Findings> {
  const { ModelLibrary } = await import('../view/models/library.ts');
  const { reportOn } = await import('../view/models/soldiers/report.ts');
  const library = new ModelLibrary(files, content);
  const { faults } = await library.assets(manifest);
  const entries = manifest.soldiers.filter(({ model }) => model !== BUILT_IN_MODEL);
  const results = await Promise.allSettled(entries.map((entry) => library.soldier(entry)));
  const fitted = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  return {
    faults,
    soldiers: fitted.map((soldier) => ({
      model: soldier.entry.model,
      ...reportOn(soldier, content.soldier.members),
    })),
  };
}

/** Some faults of a map show only when it is built, so each one that the overlays touch is. */
function checkContent(flags: CheckFlags, { plugins }: Content, add: (reader: ContentReader) => void): void {
  const reader = new ContentReader(flags.content, plugins);
  const first = reader.overlays.length;
  add(reader);
  const isTouched = (map: string): boolean =>
    reader.overlays.slice(first).some(({ at }) => at[0] === 'maps' && (at[1] ?? map) === map);
  reader.compile(
    (content) => readEach(Object.keys(content.maps).filter(isTouched), (map) => checkMap(content, map)),
    ARENA.check,
  );
}

/** Enough to tell a file's kind. The faults of one that cannot be read are the same whatever its kind. */
function glanceAt(file: string): unknown {
  const ignored = new Faults();
  return ignored.attempt(() => readJson(file, ignored).value);
}

/** The mod's folder that a file would lie in, if its path ends as one of the content's does. */
function modFolderOf(file: string): string | undefined {
  const whole = path.resolve(file).replaceAll(path.sep, '/');
  const [nested] = NESTED_CONTENT.exec(whole) ?? [];
  if (nested) return path.join(file, ...nested.split('/').map(() => '..'));
  const name = path.basename(file).replace(JSON_ENDING, '');
  return Object.hasOwn(BUILT_IN_CONTENT, name) ? path.dirname(file) : undefined;
}

function kindOf(given: string): Kind {
  if (statSync(given).isDirectory())
    return readdirSync(given).some((name) => LIKE_MANIFEST.test(name)) ? 'assets' : 'content';
  if (LIKE_MANIFEST.test(path.basename(given))) return 'assets';
  if (MODEL_ENDING.test(given)) return 'model';
  const value = glanceAt(given);
  const has = (field: string): boolean => childOf(value, field) !== undefined;
  // Any other file that is not JSON was most likely meant for a model, and that reader says what it takes.
  if (!isTree(value) && !JSON_ENDING.test(given)) return 'model';
  if (modFolderOf(given) !== undefined && !has('id') && !has('version')) return 'content';
  return MAP_FIELDS.some(has) ? 'map' : 'scenario';
}

async function examine(given: string, kind: Kind, flags: CheckFlags, content: Content): Promise<Findings> {
  if (kind === 'content') {
    const folder = statSync(given).isDirectory() ? undefined : modFolderOf(given);
    checkContent(flags, content, (reader) =>
      folder === undefined ? reader.addFolder(given) : reader.addFile(folder, path.relative(folder, given)),
    );
  } else if (kind === 'scenario') {
    await matchFromFlags(flags, given);
  } else if (kind === 'map') {
    checkContent(flags, content, (reader) => reader.addMap(given));
  } else if (kind === 'model') {
    const entry = { ...soldierSchema.parse({ model: 'model' }), model: given.replaceAll(path.sep, '/') };
    const alone = { ...BUILT_IN_MANIFEST, soldiers: [entry], vehicles: [], props: [] };
    return checkModels(alone, filesIn('.'), content);
  } else {
    const folder = statSync(given).isDirectory() ? given : path.dirname(given);
    return checkModels(readManifest(folder, content), filesIn(folder, BUILT_IN_FOLDER), content);
  }
  return NO_FINDINGS;
}

function print({ path: given, kind, ok, faults, soldiers }: Verdict): void {
  console.log(`${given}: ${ok ? 'valid' : 'invalid'} ${kind}`);
  for (const soldier of soldiers)
    console.log(`${kind === 'model' ? '' : `\n${soldier.model}: `}${describeSoldier(soldier)}\n`);
  for (const fault of faults) console.error(printable(fault));
}

async function check(paths: readonly string[], flags: CheckFlags): Promise<void> {
  readEach(paths, (given) => onFile(given, 'read', () => accessSync(given, constants.R_OK)));
  const content = new ContentReader(flags.content, await loadPlugins(flags.plugin)).compile();
  const verdicts: Verdict[] = [];
  for (const given of paths) {
    const kind = kindOf(given);
    const findings = await examine(given, kind, flags, content).catch((error: unknown): Findings => {
      if (error instanceof InputError) return { ...NO_FINDINGS, faults: error.message.split('\n') };
      throw error;
    });
    verdicts.push({ path: given, kind, ok: findings.faults.length === 0, ...findings });
  }
  if (flags.json) console.log(JSON.stringify(verdicts, null, 2));
  else verdicts.forEach(print);
  if (verdicts.some(({ ok }) => !ok)) process.exitCode = FAILED_CHECK;
}

export function checkCommand(): Command {
  return new Command('check')
    .description(
      'Validates content folders, scenarios, maps, models and assets folders, and reports on models',
    )
    .argument('<path...>', 'a folder, a .json file, or a .glb, .gltf or .fbx file')
    .addOption(contentOption())
    .addOption(pluginOption())
    .option('--json', 'prints a list with a verdict for each path')
    .addHelpText(
      'after',
      '\nIt exits 1 if anything is invalid, and 2 if a path cannot be read.\n\nExample:\n  echelon check knight.glb my-mod',
    )
    .action(check);
}
