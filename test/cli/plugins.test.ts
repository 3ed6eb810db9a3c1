import { existsSync } from 'node:fs';
import { expect } from 'chai';
import { SMALL_MAP, useEchelon } from './echelon.ts';

/** It drains the VPA's tickets, so a match that runs it is the coalition's in seconds. */
const DRAIN = `
  import { definePlugin, hz, Unit, type World } from 'echelon';
  import { TICKETS_A_SECOND } from './figures.js';

  export default definePlugin({
    name: 'drain',
    systems: [{
      name: 'drain', rate: hz(1), before: 'tickets', over: { all: [Unit] },
      run: (world: World) => void (world.armies.tickets[1] = Math.max(0, world.armies.tickets[1] - TICKETS_A_SECOND)),
    }],
    content: { modes: { quick: { tickets: 100 } } },
  });`;
const FLAGS = '--map small.json --set modes.quick.points=1';

describe('--plugin', () => {
  const { json, pathOf, refusal, run, write } = useEchelon();

  before(() => {
    write('small.json', SMALL_MAP);
    write('my/drain.ts', DRAIN);
    write('my/figures.js', 'export const TICKETS_A_SECOND = 25;');
    write('idle.js', 'export default { name: "idle" };');
  });

  it('runs TypeScript with its imports, in a folder where nothing is installed, and replays only with it', () => {
    const report = json(`simulate ${FLAGS} --plugin my/drain.ts --record a.replay`);
    expect(report).to.include({ winner: 'coalition', seconds: 4 });
    expect(json('replay a.replay --plugin my/drain.ts')).to.eql(report);
    expect(refusal('replay a.replay')).to.equal('a.replay: needs these plugins: drain');
    expect(refusal('replay a.replay --plugin my/drain.ts --plugin idle.js')).to.include(
      'was made without the plugin idle',
    );
  });

  it('goes on from a save', () => {
    json(`simulate ${FLAGS} --plugin my/drain.ts --seconds 2 --save a.save`);
    expect(json('simulate --resume a.save --plugin my/drain.ts')).to.include({ seconds: 4 });
  });

  it('reaches the threads of balance, which plays again once its code has changed', () => {
    const line = `balance ${FLAGS} --plugin my/drain.ts --seeds 1-1 --out results.jsonl`;
    expect(json(line).medianSeconds).to.equal(4);
    write('my/figures.js', 'export const TICKETS_A_SECOND = 50;');
    expect(JSON.parse(run(`${line} --json`).stdout).medianSeconds).to.equal(2);
  });

  const FAULTS = [
    ['\nexport default {', /^bad.js:2: /],
    ['import { hzz } from "echelon"; export default hzz;', /^bad.js:1: No matching export .*"hzz"/],
    ['import "node:fs";', /^bad.js:1: Could not resolve "node:fs"/],
    ['export const name = "a";', /^bad.js: has no default export/],
    [
      'import { hz } from "echelon"; export default hz(7);',
      /^bad.js: failed as it was loaded: .*whole ticks/,
    ],
    ['export default { name: "a", system: [] };', /^bad.js: system: no such field/],
  ];
  for (const [code, message] of FAULTS) {
    it(`refuses a file with ${message}`, () => {
      write('bad.js', code);
      expect(refusal('simulate --plugin bad.js')).to.match(message);
    });
  }

  it('shows the file and the line where a system throws', () => {
    const system = '{ name: "a", rate: hz(1), run() {\n throw new Error("oops"); } }';
    write('throws.js', `import { hz } from "echelon";\nexport default { name: "a", systems: [${system}] };`);
    const { stderr } = run(`simulate ${FLAGS} --plugin throws.js --save never.save`);
    expect(stderr).to.match(/Error: oops\n\s+at .*throws\.js:3:/);
    expect(existsSync(pathOf('never.save'))).to.be.false;
  });
});
