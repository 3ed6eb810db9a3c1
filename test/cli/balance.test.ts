import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { SMALL_MAP, useEchelon } from './echelon.ts';

describe('echelon balance', () => {
  const { json, pathOf, refusal, run, write } = useEchelon();
  const short = '--map plain.json --set modes.quick.timeLimitSeconds=8';
  const linesOf = (name) => readFileSync(pathOf(name), 'utf8').trimEnd().split('\n');
  let summary;
  before(() => {
    write('plain.json', { ...SMALL_MAP, points: [{ id: '<b>', at: [0, 0] }] });
    summary = json(`balance --seeds 4-6 --jobs 2 ${short} --out all.jsonl --report all.html`);
  });

  it('plays each seed as simulate does', () => {
    expect(summary).to.include({ matches: 3 });
    expect(summary.medianSeconds).to.be.closeTo(8, 1);
    expect(summary.results.map(({ seed }) => seed)).to.eql([4, 5, 6]);
    expect(summary.results[2].hash).to.equal(json(`simulate --seed 6 ${short}`).hash);
  });

  it('gives the same figures from shards on one thread each', () => {
    for (const i of [1, 2]) json(`balance --seeds 4-6 --jobs 1 --shard ${i}/2 ${short} --out ${i}.jsonl`);
    expect([linesOf('1.jsonl').length, linesOf('2.jsonl').length]).to.eql([2, 1]);
    expect(json(`balance --seeds 4-6 ${short} --merge 2.jsonl 1.jsonl`)).to.eql(summary);
  });

  it('resumes a run that was stopped in the middle of a line, and plays only what is missing', () => {
    const [whole, cut] = linesOf('all.jsonl');
    write('stopped.jsonl', `${whole}\n${cut.slice(0, 50)}`);
    const { stdout, stderr } = run(`balance --seeds 4-6 ${short} --out stopped.jsonl --json`);
    expect(JSON.parse(stdout)).to.eql(summary);
    expect(stderr).to.include('stopped.jsonl:2: passed over');
    expect(linesOf('stopped.jsonl')).to.have.length(4);
  });

  it('finds no difference between a setting and itself', () => {
    const { stdout } = run(`balance --seeds 4-6 ${short} --baseline all.jsonl --merge all.jsonl`);
    expect(stdout).to.match(/\nNo difference\.\n$/);
  });

  it('says once which flags do nothing', () => {
    const idle = `--seed 9 --game http://127.0.0.1:1/ --side coalition --versus-set modes.quick.timeLimitSeconds=8`;
    const { status, stderr } = run(`balance --seeds 4-6 ${short} --merge all.jsonl ${idle}`);
    expect([status, stderr.match(/^--\w+(?=.*has no effect)/gm)]).to.eql([0, ['--side', '--seed', '--game']]);
  });

  it('writes a report that needs no other file, links each seed, and keeps names as text', () => {
    const html = readFileSync(pathOf('all.html'), 'utf8');
    expect(html).to.include('Where units died').and.include('&#60;b&#62;');
    expect(html).not.to.match(/<b>|<script| src=/);
    expect(html.match(/(?<=<a href="[^"]*seed=)\d/g)).to.eql(['4', '5', '6']);
  });

  it('refuses a range that runs backwards, and results that are not its own', () => {
    expect(refusal('balance --seeds 9-1')).to.match(/--seeds.*lower seed comes first/);
    expect(refusal('balance --seeds 4-6 --merge all.jsonl')).to.include('made with other flags');
    write('notes.txt', 'Dear diary');
    expect(refusal(`balance --seeds 4-6 ${short} --out notes.txt`)).to.include('notes.txt:1: this is not');
    expect(linesOf('notes.txt')).to.eql(['Dear diary']);
  });
});
