import { expect } from 'chai';
import { createArena, createMatch, InputError, openReplay, openSave } from '../../src/library/index.ts';
import { stage } from '../support/staging.ts';

describe('the library, given the wrong thing', () => {
  it('asks for content before a match’s options', () => {
    for (const create of [createMatch, createArena().createMatch])
      expect(() => create({ seed: 7 } as any)).to.throw(InputError, 'expected content first');
  });

  it('refuses to run for what is no length of time', () => {
    const match = stage({});
    for (const seconds of [NaN, -1, 'long'])
      expect(() => match.run(seconds as any)).to.throw(InputError, 'expected seconds');
  });

  it('asks for a file’s bytes in place of its name or its buffer', async () => {
    for (const open of [openSave, openReplay]) {
      for (const given of ['a.save', new ArrayBuffer(8)]) {
        expect(await open(given as any).catch(String)).to.equal(
          `InputError: ${open.name}: expected the bytes of the file, as a Uint8Array`,
        );
      }
    }
  });
});
