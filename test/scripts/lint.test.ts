import { expect } from 'chai';

describe('the linter', () => {
  let eslint;
  before(async () => {
    eslint = new (await import('eslint')).ESLint();
  });

  async function brokenRules(file, code) {
    const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
    return messages.map(({ ruleId }) => ruleId);
  }

  it('keeps the screens from reading text as HTML', async () => {
    for (const code of [
      'a.innerHTML = b;',
      'a.insertAdjacentHTML(b);',
      'void (<a dangerouslySetInnerHTML={b} />);',
    ])
      expect(await brokenRules('ui/a.tsx', code), code).to.eql(['no-restricted-syntax']);
  });

  const refusedImports = [
    ['engine/a.ts', '../space/b.ts'],
    ['rules/a.ts', '../systems/combat/b.ts'],
    ['modes/conquest/a.ts', '../../view/b.ts'],
    ['view/kit/a.ts', '../../ui/b.ts'],
    ['scenes/a.ts', '../cli/b.ts'],
    ['rules/a.ts', '../index.ts'],
    ['systems/combat/fire.ts', './targeting.ts'],
    ['systems/combat/fire.ts', '../movement/steering.ts'],
    ['modes/arena/a.ts', '../conquest/b.ts'],
    ['rules/a.ts', '@babylonjs/core/Maths/math.vector.js'],
    ['view/a.ts', '@babylonjs/core'],
    ['schema/a.ts', 'node:fs'],
    ['ui/a.ts', 'fs'],
  ];
  for (const [file, source] of refusedImports) {
    it(`keeps ${file} from importing ${source}`, async () => {
      for (const code of [
        `import '${source}';`,
        `export * from '${source}';`,
        `await import('${source}');`,
      ]) {
        expect(await brokenRules(file, code), code).to.eql(['echelon/layers']);
      }
    });
  }

  it('allows imports from earlier layers, and of a system’s own parts', async () => {
    for (const [file, source] of [
      ['systems/combat/fire.ts', '../../rules/damage.ts'],
      ['systems/command/platoon.ts', './platoon/states.ts'],
      ['ui/a.ts', '../input/b.ts'],
      ['view/a.ts', '@babylonjs/core/scene.js'],
      ['cli/a.ts', 'node:fs'],
    ]) {
      expect(await brokenRules(file, `import '${source}';`), source).to.eql([]);
    }
  });

  it('refuses a folder that is in no layer', async () => {
    expect(await brokenRules('utilities/a.ts', 'export const a = 1;')).to.eql(['echelon/layers']);
  });

  const inexact = ['sin', 'cos', 'tan', 'atan2', 'exp', 'log', 'pow', 'hypot', 'cbrt', 'random'];
  const outsideTheSimulation = [
    ...inexact.map((name) => `Math.${name}(1)`),
    ...["Math['sin'](1)", 'Math', '2 ** 0.5', "'a'.localeCompare('b')"],
    ...['Date.now()', 'performance.now()', 'setTimeout', 'requestAnimationFrame'],
    ...['window', 'document', 'globalThis', 'process.env', 'Buffer'],
  ];
  for (const expression of outsideTheSimulation) {
    it(`bans ${expression} in the simulation but not in the view`, async () => {
      const code = `export const a = ${expression};`;
      expect(await brokenRules('space/generator/a.ts', code)).to.have.length(1);
      expect(await brokenRules('view/a.ts', code)).to.eql([]);
    });
  }

  it('allows exact maths in the simulation', async () => {
    const code = 'export const a = Math.sqrt(Math.fround(Math.PI)) + Math.imul(2, Math.floor(2.5));';
    expect(await brokenRules('rules/a.ts', code)).to.eql([]);
  });

  it('asks source for return types, and refuses any', async () => {
    expect(await brokenRules('ui/a.ts', 'export function f(a: any) { return a; }')).to.have.members([
      '@typescript-eslint/explicit-function-return-type',
      '@typescript-eslint/no-explicit-any',
    ]);
  });
});
