import builtIn from '../../assets/manifest.json' with { type: 'json' };
import { InputError } from '../engine/input-error.ts';
import { type Manifest, manifestSchema } from './assets.ts';
import type { JsonDocument } from './json-document.ts';
import { merge } from './overlay.ts';
import { noSuch } from './spelling.ts';
import type { UnitType } from './unit-types.ts';
import { type FieldPath, inFile, validate } from './validate.ts';

export const MANIFEST_FILE = 'manifest.json';
/** A server that watches its assets sends this with each of them, and changes it when any of them changes. */
export const REVISION_HEADER = 'Echelon-Assets-Revision';

export const BUILT_IN_MANIFEST: Manifest = validate(manifestSchema, builtIn, inFile(MANIFEST_FILE));

/** Lays a user's manifest over the built-in one, so that it need hold only what it changes. */
export function compileManifest({ value, locate }: JsonDocument, types: readonly UnitType[]): Manifest {
  const manifest = validate(manifestSchema, merge(builtIn, value), locate);
  const squads = types.filter(({ men }) => men > 0).map(({ id }) => id);
  const vehicles = types.filter(({ men }) => men === 0).map(({ id }) => id);
  const unknown = (type: string | undefined, known: readonly string[], path: FieldPath): string[] =>
    type === undefined || known.includes(type)
      ? []
      : [`${locate(path)}: ${noSuch(known === squads ? 'squad type' : 'vehicle type', type, known)}`];
  const faults = [
    ...manifest.soldiers.flatMap(({ type }, index) => unknown(type, squads, ['soldiers', index, 'type'])),
    ...manifest.vehicles.flatMap(({ type }, index) => unknown(type, vehicles, ['vehicles', index, 'type'])),
    ...Object.keys(manifest.weapons).flatMap((type) => unknown(type, squads, ['weapons', type])),
  ];
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return manifest;
}
