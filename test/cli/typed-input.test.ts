import { truncateSync } from 'node:fs';
import { expect } from 'chai';
import skirmish from '../fixtures/skirmish.json' with { type: 'json' };
import { SMALL_MAP, useEchelon } from './echelon.ts';

describe('input as people type it', () => {
  const { json, pathOf, refusal, run, write } = useEchelon();
  const lines = (line) => refusal(line).split('\n');

  it('gives the same match from a file saved on Windows, with comments and trailing commas', () => {
    const clean = JSON.stringify(skirmish, null, 2);
    write('clean.json', clean);
    write(
      'typed.json',
      `\uFEFF// An ambush\n${clean.replace(/([^[{,])\n/g, '$1, /* more */\n')}`.replaceAll('\n', '\r\n'),
    );
    expect(json('simulate typed.json --seconds 2')).to.eql(json('simulate clean.json --seconds 2'));
  });

  it('gives every fault of a mod at once, by file and line, each with the likely fix', () => {
    write(
      'mod/modes.json',
      `{ "quick": {
        "tickets": "200",
        "bleedPerSecond": 0,5,
        "timeLimit_seconds": 60,
        "map": "Valley",
        "points": 3,
        "points": 3
        "roster": "qiuck" } }`,
    );
    write('mod/units.json', '{ "tank": {\n"moves": "Tracks",\n"speed": { "raod": 9 },\n"hp": -1 } }');
    const faults = [
      'mod/modes.json:2: quick.tickets: expected a number, not the text "200"; write 200, with no quotes',
      'mod/modes.json:3: quick.bleedPerSecond: a decimal takes a point, not a comma: write 0.5',
      'mod/modes.json:4: quick.timeLimit_seconds: no such field; did you mean "timeLimitSeconds"?',
      'mod/modes.json:5: quick.map: there is no map "Valley"; did you mean "valley"?',
      'mod/modes.json:7: quick.points: already given on line 6; keep one of the two',
      'mod/modes.json:8: expected a comma (at "roster")',
      'mod/modes.json:8: quick.roster: there is no roster "qiuck"; did you mean "quick"?',
      'mod/units.json:2: tank.moves: expected "foot" or "tracks" or "wheels" or "rotor" or "wing" or "fixed", not the text "Tracks"; did you mean "tracks"?',
      'mod/units.json:3: tank.speed.raod: no such field; did you mean "road"?',
      'mod/units.json:4: tank.hp: expected more than 0, not -1',
    ];
    expect(lines('simulate --content mod')).to.eql(faults);
    const { status, stdout } = run('check mod mod/units.json --json');
    expect(status).to.equal(1);
    expect(JSON.parse(stdout).map((verdict) => verdict.faults)).to.eql([faults, faults.slice(-3)]);
  });

  it('gives every fault of a scenario at once, and none that only follows from another', () => {
    write(
      'fight.json',
      `{ "version": 1, "map": { "Size": 1000, "points": [{ "id": "A", "at": [900, 0] }] }, "units": [
        { "type": "tnak", "side": "vpa", "at": [0, 0] },
        { "type": "tank", "side": "vpa", "at": [700, 0] },
        { "typ": "jet", "side": "vpa" }] }`,
    );
    expect(lines('simulate fight.json')).to.eql([
      'fight.json:1: map.Size: no such field; did you mean "size"?',
      'fight.json:1: map.points[0].at: lies outside the map, which reaches 500 m from its centre',
      'fight.json:2: units[0].type: there is no unit type "tnak"; did you mean "tank"?',
      'fight.json:3: units[1].at: lies outside the map, which reaches 500 m from its centre',
      'fight.json:4: units[2].typ: no such field; did you mean "type"?',
      'fight.json:4: units[2].at: missing; expected a list',
    ]);
  });

  it('does not call a name dangling when the file that may hold it could not be read', () => {
    write('half/units.json', "{ 'bike': {} }");
    write('half/rosters.json', { quick: { bike: 1, tank: '2' } });
    const faults = refusal('simulate --content half');
    expect(faults).to.include('half/units.json:1: ').and.to.include('quick.tank: expected a number');
    expect(faults).not.to.include('there is no unit type');
  });

  it('refuses a new entry that differs from a built-in one only by its case', () => {
    write('case/rosters.json', { Quick: { tank: 9 } });
    expect(lines('simulate --content case')).to.eql([
      'case/rosters.json:2: Quick: this adds an entry, and changes none; did you mean "quick"?',
    ]);
  });

  it('gives every fault of the flags at once', () => {
    expect(lines('simulate --side VPA --seed 1 --seed 2 --scale 301 --seconds 2,5')).to.eql([
      '--side VPA: did you mean "vpa"?',
      '--seed 2: already given as 1',
      '--scale 301: Expected a whole number from 1 to 300.',
      '--seconds 2,5: Expected a number of seconds, such as 90 or 2.5; a decimal takes a point, not a comma: write 2.5.',
    ]);
  });

  it('knows a file by what is in it', () => {
    write('ambush.txt', { version: 1, map: { size: 200 } });
    expect(json('check ambush.txt')[0]).to.include({ kind: 'scenario', ok: true });
    json('simulate ambush.txt --seconds 0 --save a.save');
    expect(refusal('simulate a.save')).to.match(/^a.save: .*open a save with simulate --resume/);
  });

  it('lets no name steer the terminal', () => {
    const name = '\u001b[2Jwiped';
    write('named.json', { version: 1, map: { size: 200, points: [{ id: name, at: [0, 0] }] } });
    write('keyed.json', { version: 1, [name]: 1 });
    for (const output of [run('simulate named.json --seconds 0').stdout, refusal('simulate keyed.json')])
      expect(output).to.include('\\u001b[2Jwiped').and.not.to.include(name);
  });

  it('is refused past each limit', () => {
    write('huge/units.json', '{}');
    truncateSync(pathOf('huge/units.json'), 16_000_001);
    write('wide.json', { ...SMALL_MAP, size: 32_100 });
    write('crowd.json', JSON.stringify({ version: 1, units: Array(30_001).fill(skirmish.units[0]) }));
    expect(lines('simulate crowd.json --content huge --map wide.json')).to.eql([
      'huge/units.json: larger than the limit of 16 MB',
      'wide.json:4: size: expected at most 32000, not 32100',
      'crowd.json:1: units: expected a list of at most 30000, not a list of 30001',
    ]);
    expect(refusal('simulate --scale 300 --set rosters.quick.tank=1000')).to.match(
      /^--scale: .* the limit is 60000$/,
    );
  });
});
