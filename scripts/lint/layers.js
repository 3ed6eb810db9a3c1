import { isBuiltin } from 'node:module';
import path from 'node:path';

/** The folders of src that must run the same in Node, a worker and every browser. */
export const SIMULATION = ['engine', 'space', 'schema', 'components', 'rules', 'systems', 'modes', 'library'];

/** A folder imports only from those before it, and from those in its own group. */
const LAYERS = [...SIMULATION.map((name) => [name]), ['view'], ['input', 'ui', 'audio'], ['scenes'], ['cli']];

const PAGE_PACKAGES = /^(@babylonjs\/|@?preact)/;
const SOURCE = path.resolve(import.meta.dirname, '../../src');

const partsOf = (file) => path.relative(SOURCE, file).split(path.sep);
const rankOf = (layer) => LAYERS.findIndex((group) => group.includes(layer));

/** A system is `systems/AREA/NAME.ts`, with its parts, if it has any, in `systems/AREA/NAME/`. */
const systemOf = (parts) => parts.slice(1, 3).join('/').replace(/\.ts$/, '');

function faultOfPackage(layer, name) {
  if (isBuiltin(name) && layer !== 'cli') return `Only cli may import Node's ${name}.`;
  if (PAGE_PACKAGES.test(name) && SIMULATION.includes(layer)) return `The simulation may not import ${name}.`;
  if (name === '@babylonjs/core') return 'Import Babylon by file: its index brings in all of it.';
}

function faultOfFile(from, to) {
  const [layer, target] = [from[0], to[0]];
  if (target === '..') return;
  if (rankOf(target) < 0 || rankOf(target) > rankOf(layer)) return `${layer} may not import from ${target}.`;
  if (layer !== target) return;
  if (layer === 'systems' && systemOf(from) !== systemOf(to)) {
    return 'A system may not import another: put what they share in rules.';
  }
  if (layer === 'modes' && from[1] !== 'catalogue.ts' && to.length > 2 && from[1] !== to[1])
    return 'A mode may not import another.';
}

export const layers = {
  meta: { type: 'problem', docs: { description: 'Keeps each folder of src to the imports of its layer' } },
  create(context) {
    const from = partsOf(context.filename);
    const check = ({ source }) => {
      if (typeof source?.value !== 'string') return;
      const message = source.value.startsWith('.')
        ? faultOfFile(from, partsOf(path.resolve(context.filename, '..', source.value)))
        : faultOfPackage(from[0], source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      Program(node) {
        if (rankOf(from[0]) < 0)
          context.report({ node, message: `Give ${from[0]} a place among the layers.` });
      },
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType':
        check,
    };
  },
};
