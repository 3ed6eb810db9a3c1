import { expect } from 'chai';
import { createMatch } from '../../src/modes/conquest/match.ts';
import { readAddress, readLinkedScenario } from '../../src/scenes/address.ts';
import { mochaHooks } from './scenario-links.ts';
import { content, stage } from './staging.ts';

describe('a failed test', () => {
  it('prints a link from which the page makes the same match', () => {
    const units = [{ name: 'A & B #1 100%+', type: 'tank', side: 'vpa', at: [0, 0], goTo: [90, 90] }];
    const match = stage({ units }, { seed: 9, difficulty: 'hard' }).run(1);
    const err = new Error('It did not arrive');
    mochaHooks.afterEach.call({ currentTest: { err } });

    const { search, hash } = new URL(err.stack.split('\n').at(-1));
    const address = readAddress(content, search);
    const opened = createMatch(content, { ...address.match, scenario: readLinkedScenario(hash) });
    expect(address).to.include({ paused: true, debugger: true });
    expect(opened.options).to.deep.equal(match.options);
    expect(opened.run(1).hash()).to.equal(match.hash());
  });

  it('is told of a link that was cut short', () => {
    expect(() => readLinkedScenario('#scenario={"version":1,"uni')).to.throw('address: #scenario');
  });
});
