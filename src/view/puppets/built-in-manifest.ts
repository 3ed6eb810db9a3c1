import manifest from '../../../assets/manifest.json' with { type: 'json' };
import { type Manifest, manifestSchema } from '../../schema/assets.ts';
import { inFile, validate } from '../../schema/validate.ts';

export const BUILT_IN_MANIFEST: Manifest = validate(manifestSchema, manifest, inFile('assets/manifest.json'));
