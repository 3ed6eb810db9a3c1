import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'chai';
import { decodeReplay, encodeReplay } from '../../src/schema/replay-file.ts';
import skirmish from '../fixtures/skirmish.json' with { type: 'json' };
import { useEchelon } from './echelon.ts';

describe('echelon replay', () => {
  const { json, pathOf, refusal, run, write } = useEchelon();
  let report;
  before(() => {
    write('skirmish.json', skirmish);
    report = json('simulate skirmish.json --seconds 8 --set combat.memberHp=5 --record a.replay');
  });

  it('prints the report that simulate printed', () => {
    expect(json('replay a.replay')).to.eql(report);
  });

  it('exits 1 on a divergence, and names its tick, entities and fields', () => {
    const replay = decodeReplay(readFileSync(pathOf('a.replay')), 'a.replay') as any;
    replay.content.combat.sideAccuracy.coalition = 0;
    writeFileSync(pathOf('b.replay'), encodeReplay(replay));
    const { status, stdout, stderr } = run('replay b.replay --json');
    expect(status).to.equal(1);
    expect(stderr).to.match(/^b.replay: diverged by tick \d+.*snapshot of tick 960/);
    const { differences } = JSON.parse(stdout).divergence.snapshot;
    expect(differences.find(({ field }) => field === 'Unit.hp').entity).to.be.above(0);
  });

  it('refuses a file that is cut off', () => {
    writeFileSync(pathOf('c.replay'), readFileSync(pathOf('a.replay')).subarray(0, 5000));
    expect(refusal('replay c.replay')).to.match(/^c.replay: this file is cut off/);
  });
});
