import { expect } from 'chai';
import { InputError } from '../../src/engine/input-error.ts';
import { readAddress, writeAddress } from '../../src/scenes/address.ts';
import { compileContent } from '../../src/schema/content.ts';
import { faultsOf } from '../support/faults.ts';

const content = compileContent();
const read = (query: string) => readAddress(content, query);

describe('the address', () => {
  it('holds the whole set-up, and is written back as it was read', () => {
    const query =
      'scene=conquest&mode=quick&map=ridge&scale=2&seed=0&side=vpa&difficulty=hard&quality=low&time=dusk&spectate&debug';
    expect(read(`?${query}`)).to.eql({
      scene: 'conquest',
      match: { mode: 'quick', map: 'ridge', scale: 2, seed: 0, side: 'vpa', difficulty: 'hard' },
      quality: 'low',
      time: 'dusk',
      spectate: true,
      benchmark: false,
      paused: false,
      debug: true,
      inspector: false,
      debugger: false,
    });
    expect(writeAddress(read(query))).to.equal(query);
  });

  it('takes an empty value as left out, and passes over names that are not its own', () => {
    expect(read('?scene=&mode=&seed=&utm_source=forum')).to.eql(read(''));
  });

  it('lets the mode repeat the scene', () => {
    expect(read('?scene=arena&mode=arena')).to.eql(read('?scene=arena'));
  });

  it('lets a switch be spelt out', () => {
    expect(read('?debug=1&paused=false&spectate=true')).to.include({
      debug: true,
      paused: false,
      spectate: true,
    });
  });

  it('gives every fault at once, each with the likely fix', () => {
    expect(
      faultsOf(() => read('?Scene=conquest&sede=4&side=VPA&quality=Low&scale=1&scale=2&map=rigde')),
    ).to.eql([
      'address: Scene=conquest: no such setting; did you mean "scene"?',
      'address: sede=4: no such setting; did you mean "seed"?',
      'address: scale=2: already given as 1',
      'address: quality=Low: expected "low" or "medium" or "high", not the text "Low"; did you mean "low"?',
      'address: side=VPA: expected "coalition" or "vpa", not the text "VPA"; did you mean "vpa"?',
      'address: map=rigde: there is no map "rigde"; did you mean "ridge"?',
    ]);
  });

  for (const [query, cause] of [
    ['scale=301', 'at most 300'],
    ['seed=0x10', 'a number'],
    ['scene=chess', 'conquest'],
    ['quality=ultra', '"medium"'],
    ['seed=abc', 'a number'],
    ['seed=1.5', 'a whole number'],
    ['scale=0', 'at least 1'],
    ['side=red', '"vpa"'],
    ['map=moon', 'there is no map "moon"'],
    ['debug=maybe', '"true"'],
  ]) {
    it(`refuses ${query}, and says why`, () => {
      expect(() => read(query))
        .to.throw(InputError, `address: ${query}: `)
        .with.property('message')
        .that.contains(cause);
    });
  }
});
