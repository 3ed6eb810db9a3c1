import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../src/engine/input-error.ts';
import { loadMode } from '../../src/modes/catalogue.ts';
import { createMatch } from '../../src/modes/conquest/match.ts';
import { openReplay } from '../../src/modes/replay.ts';
import { openSave } from '../../src/modes/save.ts';
import { packArchive, unpackArchive } from '../../src/schema/archive.ts';
import { BUILT_IN_CONTENT } from '../../src/schema/built-in.ts';
import { compileContent } from '../../src/schema/content.ts';
import { parseJson } from '../../src/schema/json-document.ts';
import { decodeReplay } from '../../src/schema/replay-file.ts';
import { content } from '../support/staging.ts';
import { holds, isTakenOrRefused, melee, playSoundly, withoutHanging } from './soundness.ts';

const fixture = (name) => new Uint8Array(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
const anywhere = (length) => fc.noBias(fc.nat(length - 1));
const anyOf = (items) => anywhere(items.length).map((index) => items[index]);

const NUMBERS = [0, -1, 1, 0.5, 1e-6, 1e-300, 1e3, 1e6, 1e300];
const ODDITIES = [undefined, null, true, '', '1', 'constructor', [], [0], {}, { a: 1 }];

function pathsIn(node, path = []) {
  const children = typeof node === 'object' && node !== null ? Object.entries(node) : [];
  return [path, ...children.flatMap(([key, child]) => pathsIn(child, [...path, key]))];
}

/** One field of a tree, and another value for it. */
function edits(tree, isWanted = (_path) => true) {
  return fc.tuple(
    anyOf(pathsIn(tree).slice(1).filter(isWanted)),
    fc.oneof(anyOf(NUMBERS), anyOf(NUMBERS), anyOf(ODDITIES)),
  );
}

function edited(tree, [path, value]) {
  const copy = structuredClone(tree);
  path.slice(0, -1).reduce((node, key) => node[key], copy)[path.at(-1)] = value;
  return JSON.parse(JSON.stringify(copy));
}

/** Some bytes cut out of a file, and others put in their place. */
function damaged(bytes, insertions) {
  return fc
    .tuple(anywhere(bytes.length), anyOf([0, 1, 1, 5, bytes.length]), insertions)
    .map(
      ([at, cut, put]) =>
        new Uint8Array(Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)])),
    );
}

describe('a damaged file is refused with a message, or breaks no invariant', () => {
  it('a scenario, with slips in its text', () => {
    const typed = anyOf([...'{}[]",:-0e.\\/*\n\0é', '', '/*', '9e999']).map((text) => strToU8(text));
    const property = fc.property(damaged(fixture('skirmish.json'), typed), (bytes) => {
      isTakenOrRefused(() =>
        playSoundly(createMatch(content, { scenario: parseJson(bytes, 'a.json').value }), 0.5),
      );
    });
    holds(property, 50);
  });

  it('a scenario, with a wrong value', () => {
    const scenario = melee(content);
    scenario.units.length = 4;
    const property = fc.property(edits(scenario), (edit) => {
      isTakenOrRefused(() => playSoundly(createMatch(content, { scenario: edited(scenario, edit) }), 0.5));
    });
    holds(property, 25);
  });

  const UNPLAYED = ['text', 'sound', 'camera', 'controls', 'maps'];
  for (const [options, files, seconds, runs] of [
    [{ mode: 'quick', scenario: melee(content) }, undefined, 3, 15],
    [{ mode: 'theatre' }, ['theatre', 'generals'], 5, 8],
    [{ mode: 'arena' }, ['arena'], 8, 8],
  ] as const) {
    it(`content, with a wrong value, in the mode ${options.mode}`, async () => {
      const mode = await loadMode(options.mode);
      const isWanted = ([file]) =>
        files ? files.includes(file) : ![...UNPLAYED, 'theatre', 'generals', 'arena'].includes(file);
      let played = 0;
      const property = fc.property(edits(BUILT_IN_CONTENT, isWanted), (edit) => {
        const play = () =>
          playSoundly(mode.createMatch(compileContent(edited(BUILT_IN_CONTENT, edit)), options), seconds);
        if (isTakenOrRefused(play)) played++;
      });
      holds(property, runs);
      expect(played).to.be.above(0);
    });
  }

  for (const name of ['format-1.save', 'theatre-1.save', 'arena-1.save', 'format-1.replay']) {
    const isReplay = name.endsWith('.replay');
    const play = async (bytes) => {
      try {
        const match = isReplay
          ? (await openReplay(decodeReplay(bytes, name), name)).match
          : await openSave(bytes, name);
        withoutHanging(() => playSoundly(match, 1));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    };

    it(`${name}, with bytes lost or changed`, () =>
      holds(fc.asyncProperty(damaged(fixture(name), fc.uint8Array({ maxLength: 5 })), play), 15));

    it(`${name}, with a wrong value in its header`, () => {
      const entries = unpackArchive(fixture(name), name);
      const entry = isReplay ? 'replay.json' : 'save.json';
      const header = JSON.parse(strFromU8(entries[entry]));
      // Edits of the content are tried above, and one stored field is much like the next.
      const isWanted = (path) =>
        path.length === 1 || (path[0] !== 'content' && !path.some((key) => Number(key) > 1));
      const property = fc.asyncProperty(edits(header, isWanted), (edit) =>
        play(packArchive({ ...entries, [entry]: strToU8(JSON.stringify(edited(header, edit))) })),
      );
      return holds(property, 5);
    });
  }
});
