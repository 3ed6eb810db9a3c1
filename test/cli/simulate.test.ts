import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import modes from '../../content/modes.json' with { type: 'json' };
import { createMatch } from '../../src/modes/conquest/match.ts';
import { compileContent } from '../../src/schema/content.ts';
import skirmish from '../fixtures/skirmish.json' with { type: 'json' };
import { SMALL_MAP, useEchelon } from './echelon.ts';

describe('echelon simulate', () => {
  const { json, pathOf, refusal, run, write } = useEchelon();
  before(() => write('fight.json', skirmish));

  it('runs the very match that its flags describe', () => {
    const options = { seed: 5, scale: 2, side: 'vpa', difficulty: 'hard', player: 'idle' } as const;
    const flags = Object.entries(options).map(([name, value]) => `--${name} ${value}`);
    const { hash, tick } = json(`simulate ${flags.join(' ')} --seconds 2.5`);
    expect({ hash, tick }).to.eql({
      hash: createMatch(compileContent(), options).run(2.5).hash(),
      tick: 300,
    });
  });

  it('runs a scenario for its own time, and logs its events by name', () => {
    expect(json('simulate fight.json --events log.jsonl').seconds).to.equal(30);
    const lines = readFileSync(pathOf('log.jsonl'), 'utf8').trimEnd().split('\n');
    const events = lines.map((line) => JSON.parse(line));
    const first = (type) => events.find((event) => event.type === type);
    const shots = events.filter(({ type }) => type === 'fired').map(({ unit, target }) => [unit, target]);
    expect(shots).to.deep.include(['tiger', 'lorry']);
    expect(events.filter(({ type }) => type === 'destroyed').map(({ unit }) => unit)).to.include('lorry');
    expect(first('captured')).to.include({ point: 'A', owner: 'coalition' });
    expect(first('captured').time).to.be.within(1, 30);
  });

  it('profiles each system without changing the match', () => {
    const { profile, hash } = json('simulate fight.json --seconds 2 --profile');
    expect(profile.systems.find(({ name }) => name === 'movement')).to.include({ hz: 120, calls: 240 });
    expect(hash).to.equal(createMatch(compileContent(), { scenario: skirmish }).run(2).hash());
    expect(run('simulate fight.json --seconds 2 --profile').stdout).to.match(
      /^targeting +1 +\d+( +[\d.]+){5} +\d+%$/m,
    );
  });

  it('prints a report for people', () => {
    const { stdout } = run('simulate fight.json --seconds 0');
    expect(stdout).to.match(/^No winner after 0:00/);
    expect(stdout).to.match(new RegExp(`^coalition +${modes.quick.tickets} +1 +5 +1 `, 'm'));
    expect(stdout).to.match(/^tiger +tank +coalition +-80 +0 /m);
  });

  it('lays a mod, a map file and settings over the content, and a save carries them all', () => {
    write('plain.json', SMALL_MAP);
    write('mod/modes.json', '\uFEFF{ "quick": { "tickets": 40, }, } // short\r\n');
    const flags = '--content mod --map plain.json --set rosters.quick.tank=0';
    const whole = json(`simulate ${flags} --seconds 3`);
    expect(whole.tickets.vpa).to.equal(40);
    expect(whole.points.map(({ id }) => id)).to.eql(['Z']);
    expect(whole.units.map(({ type }) => type))
      .to.include('apc')
      .and.not.include('tank');

    json(`simulate ${flags} --seconds 1 --save saves.save`);
    expect(json('simulate --resume saves.save --seconds 2 --save saves.save')).to.eql(whole);
    expect(json(`simulate ${flags} --resume saves.save --seconds 0`)).to.eql(whole);
    expect(readdirSync(pathOf('.')).filter((name) => name.includes('save'))).to.eql(['saves.save']);
  });

  it('takes, beside --resume, only the match flags that say what the save says', () => {
    const half = json('simulate fight.json --seed 4 --seconds 1 --save half.bin');
    expect(json('simulate fight.json --mode quick --seed 4 --resume half.bin --seconds 0')).to.eql(half);
    write('other.json', { ...skirmish, seconds: 5 });
    for (const [flags, saved] of [
      ['other.json --seed 5', '--seed 4 and another scenario'],
      ['--mode arena', '--mode quick'],
      ['--set modes.quick.tickets=1', 'other content than --content, --map and --set give'],
    ]) {
      expect(refusal(`simulate ${flags} --resume half.bin`)).to.equal(
        `half.bin: was made with ${saved}, and can only go on as it was`,
      );
    }
  });

  it('warns of a flag that has no effect, and runs all the same', () => {
    const { status, stdout, stderr } = run('simulate fight.json --side vpa --seconds 1 --json');
    expect([status, stderr]).to.eql([
      0,
      '--side vpa: has no effect, because there is no player; add --player\n',
    ]);
    expect(JSON.parse(stdout).tick).to.equal(120);
  });

  describe('given bad input, exits 2 and names the place and the cause:', () => {
    it('content, in every file at once', () => {
      write('bad/modes.json', '{ "quick": { "tickets": 1, "tickets": 2 } }');
      write('bad/maps/ridge.json', '{\n"size" 5 }');
      expect(refusal('simulate --content bad').replaceAll('\\', '/').split('\n')).to.eql([
        'bad/maps/ridge.json:2: expected a colon (at 5)',
        'bad/modes.json:1: quick.tickets: already given on line 1; keep one of the two',
      ]);
    });

    it('a scenario', () => {
      write('bad.json', '{ "version": 1, "units": [\n{ "type": "tnak", "side": "vpa", "at": [0, 0] }] }');
      expect(refusal('simulate bad.json')).to.match(
        /^bad.json:2: units\[0\].type: there is no unit type "tnak"/,
      );
    });

    for (const [line, message] of [
      ['--seed 1.5', /^--seed 1.5: .*whole number/],
      ['--secnds 5', /unknown option '--secnds'\n\(Did you mean --seconds\?\)/],
      ['--mode long', /^--mode: there is no mode "long"/],
      ['missing.json', /^missing.json: cannot be read: no such file or directory$/],
      ['--save nowhere/a.save', /^nowhere\/a.save: cannot be written: no such file or directory$/],
    ] as const) {
      it(line, () => expect(refusal(`simulate ${line}`)).to.match(message));
    }

    it('an output that would destroy its input', () => {
      expect(refusal('simulate fight.json --events ./fight.json')).to.include('--events ./fight.json: ');
      expect(JSON.parse(readFileSync(pathOf('fight.json'), 'utf8'))).to.eql(skirmish);
    });
  });
});
