import { expect } from 'chai';
import { z } from 'zod';
import { parseJson } from '../../src/schema/json-document.ts';
import { validate } from '../../src/schema/validate.ts';
import { faultsOf } from '../support/faults.ts';

const read = (text, encoding: BufferEncoding = 'utf8') => parseJson(Buffer.from(text, encoding), 'a.json');

describe('reading JSON', () => {
  it('takes comments, trailing commas, a byte-order mark and Windows line ends', () => {
    const { value } = read('\uFEFF// mod\r\n{ "name": "é // x", /* two */ "at": [1, 2,],\r\n}\r\n');
    expect(value).to.eql({ name: 'é // x', at: [1, 2] });
  });

  it('refuses a repeated key, and gives both lines', () => {
    expect(faultsOf(() => read('{ "a": [{\n"b": 1,\n"b": 2 }], "b": 3 }'))).to.eql([
      'a.json:3: a[0].b: already given on line 2; keep one of the two',
    ]);
  });

  it('lists slips of syntax by line, all at once', () => {
    expect(faultsOf(() => read('{\n"a": 1\n"b": 1,5,\n"c": yes\n}'))).to.eql([
      'a.json:3: expected a comma (at "b")',
      'a.json:3: b: a decimal takes a point, not a comma: write 1.5',
      'a.json:4: expected a number, true, false, or text in straight double quotes (at yes)',
    ]);
  });

  it('recognises a decimal comma', () => {
    expect(faultsOf(() => read('{ "a": 1,5 }'))).to.eql([
      'a.json:1: a: a decimal takes a point, not a comma: write 1.5',
    ]);
    expect(faultsOf(() => read('{ "a": 1,500 }'))[0]).to.include('write 1.500, or 1500 for thousands');
    expect(read('{ "a": "b: 1,5", /* c: 1,5 */ "d": [1,5] }').value).to.eql({ a: 'b: 1,5', d: [1, 5] });
  });

  it('says when a file is empty, is not UTF-8 or nests too deep', () => {
    expect(faultsOf(() => read(' // nothing\n'))).to.eql(['a.json: this file is empty']);
    expect(faultsOf(() => read('\uFEFF{}', 'utf16le'))[0]).to.include('save it as UTF-8');
    expect(faultsOf(() => read('"é"', 'latin1'))[0]).to.include('save it as UTF-8');
    expect(faultsOf(() => read('['.repeat(100000)))[0]).to.match(/^a.json:1: .*nested more than 64 deep$/);
    expect(faultsOf(() => read('['.repeat(65) + ']'.repeat(65)))).to.have.length(1);
    expect(read('['.repeat(64) + ']'.repeat(64)).value).to.have.length(1);
  });

  it('names the line, the field and the cause of every invalid value', () => {
    const schema = z.strictObject({
      hp: z.number(),
      unit: z.strictObject({ side: z.enum(['a', 'b']), at: z.tuple([z.number(), z.number()]), men: z.int() }),
      speed: z.number().positive(),
    });
    const { value, locate } = read(
      '{"hp": "9",\n"unit": {\n"side": "A",\n"at": [1, 2, 3]},\n"speed": 0, "x": 1}',
    );
    expect(faultsOf(() => validate(schema, value, locate))).to.have.members([
      'a.json:1: hp: expected a number, not the text "9"; write 9, with no quotes',
      'a.json:3: unit.side: expected "a" or "b", not the text "A"; did you mean "a"?',
      'a.json:4: unit.at: expected a list of at most 2, not a list of 3; a decimal takes a point, not a comma',
      'a.json:2: unit.men: missing; expected a number',
      'a.json:5: speed: expected more than 0, not 0',
      'a.json:5: x: no such field; choose from hp, unit, speed',
    ]);
  });

  it('refuses more than a million values', () => {
    expect(faultsOf(() => read(`[${'0,'.repeat(1e6)}]`))).to.eql([
      'a.json:1: more than the limit of 1000000 values',
    ]);
  });

  it('leaves out the field that names a JSON Schema', () => {
    expect(read('{ "$schema": "units.json", "a": 1 }').value).to.eql({ a: 1 });
  });

  it('names a character that cannot be seen', () => {
    expect(faultsOf(() => read('{ "a":\u00a01 }'))).to.eql([
      'a.json:1: remove the invisible character U+00A0',
    ]);
  });
});
