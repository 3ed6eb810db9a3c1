import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { jsonSchemas } from './json-schemas.ts';

rmSync('schemas', { recursive: true, force: true });
for (const [name, schema] of jsonSchemas()) {
  const filepath = path.join('schemas', name);
  mkdirSync(path.dirname(filepath), { recursive: true });
  writeFileSync(
    filepath,
    await format(JSON.stringify(schema), { ...(await resolveConfig(filepath)), filepath }),
  );
}
