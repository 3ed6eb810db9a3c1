import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import Ajv from 'ajv';
import { expect } from 'chai';
import { jsonSchemas } from '../../scripts/json-schemas.ts';
import { filesBelow, readJson } from '../../src/cli/files.ts';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const filesIn = (folder) => filesBelow(inProject(folder)).map((name) => name.replaceAll('\\', '/'));

function unexplained(node, path) {
  if (typeof node !== 'object' || node === null) return [];
  const bare = Object.entries<any>(node.properties ?? {}).filter(([, field]) => !field.description);
  // The keys of a table, such as the stances, are explained with the table.
  const own = node.propertyNames ? [] : bare.map(([name]) => `${path}.${name}`);
  return [...own, ...Object.entries(node).flatMap(([key, child]) => unexplained(child, `${path}.${key}`))];
}

describe('the JSON Schemas', () => {
  const schemas = jsonSchemas();
  const ajv = new Ajv();
  const fits = (name, value) => ajv.validate(schemas.get(name), value);

  it('are current; if not, run `npm run schemas`', () => {
    expect(filesIn('schemas')).to.have.members([...schemas.keys()]);
    for (const [name, schema] of schemas)
      expect(JSON.parse(readFileSync(inProject(`schemas/${name}`), 'utf8')), name).to.eql(schema);
  });

  it('explain every field', () => {
    const files = [...schemas].filter(([name]) => name !== 'text.json');
    expect(files.flatMap(([name, schema]) => unexplained(schema, name))).to.eql([]);
  });

  it('take the files that ship', () => {
    const files = [
      ...filesIn('content').map((name) => [
        `content/${name}`,
        name.replace(/(map|level|tree)s\/.*/, '$1.json'),
      ]),
      ['assets/manifest.json', 'manifest.json'],
      ['test/fixtures/scenario-1.json', 'scenario.json'],
    ];
    for (const [file, name] of files)
      expect(fits(name, readJson(inProject(file)).value), `${file}: ${ajv.errorsText()}`).to.be.true;
  });

  it('take a mod that holds only what it changes, and names its schema', () => {
    expect(fits('units.json', { $schema: 'units.json', tank: { speed: { road: 9 } } })).to.be.true;
    expect(fits('equipment.json', { grenade: { count: 9 } })).to.be.true;
    expect(fits('difficulties.json', { $schema: 'difficulties.json', easy: { accuracy: 1 } })).to.be.true;
  });

  it('refuse what the game refuses', () => {
    expect(fits('units.json', { tank: { armor: 1 } })).to.be.false;
    expect(fits('modes.json', { quick: { tickets: '200' } })).to.be.false;
    expect(fits('scenario.json', { version: 1, units: [{ type: 'tank', at: [0, 0] }] })).to.be.false;
    expect(fits('scenario.json', { version: 1, map: { size: 32001 } })).to.be.false;
    expect(fits('arena/tree.json', { type: 'sequence', children: [{ type: 'dance' }] })).to.be.false;
  });
});
