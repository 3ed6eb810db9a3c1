import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';
import { layers, SIMULATION } from './scripts/lint/layers.js';

/** What every JavaScript engine computes to the same bit. */
const EXACT_MATHS =
  /^(abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|E|LN2|LN10|LOG2E|LOG10E|PI|SQRT1_2|SQRT2)$/;

/** The ways in which text could be read as HTML. */
const MARKUP_SINKS = [
  "AssignmentExpression[left.property.name=/^(inner|outer)HTML$/][right.type!='Literal']",
  "MemberExpression[property.name='insertAdjacentHTML']",
  'JSXAttribute[name.name=/innerHTML$/i]',
];

const readable = (...names) => Object.fromEntries(names.map((name) => [name, 'readonly']));

export default defineConfig(
  globalIgnores(['dist', '.cache']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: readable('console', 'process', 'URL') } },
  {
    files: ['examples/**/*.mjs'],
    languageOptions: { globals: readable('addEventListener', 'console', 'document', 'it') },
  },
  {
    files: ['{src,bench}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'error' },
  },
  {
    files: ['src/*/**/*.{ts,tsx}'],
    plugins: { echelon: { rules: { layers } } },
    rules: { 'echelon/layers': 'error' },
  },
  {
    files: SIMULATION.map((layer) => `src/${layer}/**/*.ts`),
    languageOptions: {
      parserOptions: { lib: ['es2023'] },
      globals: readable('atob', 'structuredClone', 'TextDecoder', 'TextEncoder'),
    },
    rules: {
      // With only the language's own globals declared, this rules out the DOM, Node, timers and `performance`.
      'no-undef': ['error', { typeof: true }],
      'no-restricted-globals': ['error', 'Date', 'Intl', 'globalThis'],
      'no-restricted-syntax': [
        'error',
        {
          selector: `Identifier[name='Math']:not(MemberExpression[computed=false][property.name=${EXACT_MATHS}] > .object)`,
          message: 'This differs between JavaScript engines: use engine/maths.ts or engine/random.ts.',
        },
        {
          selector: ":matches(BinaryExpression[operator='**'], AssignmentExpression[operator='**='])",
          message: '** differs between JavaScript engines: multiply, or use engine/maths.ts.',
        },
        {
          selector: 'MemberExpression[property.name=/^(localeCompare|toLocale)/]',
          message: "This depends on the machine's language.",
        },
      ],
    },
  },
  {
    files: ['src/{ui,scenes,view}/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `:matches(${MARKUP_SINKS.join(', ')})`,
          message: 'Names come from mods and replays, and must stay text.',
        },
      ],
    },
  },
  {
    files: ['test/**'],
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      // Chai's `expect(x).to.be.true` is an expression.
      '@typescript-eslint/no-unused-expressions': 'off',
    },
  },
);
