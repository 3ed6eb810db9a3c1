import { expect } from 'chai';
import { faultsOf } from '../support/faults.ts';
import { act, branch, compileMain } from '../support/trees.ts';

const faultOf = (trees) => faultsOf(() => compileMain(trees))[0];
const subtree = (tree) => ({ type: 'subtree', tree });
const nested = (depth, child = act('a')) =>
  depth === 1 ? child : nested(depth - 1, { type: 'inverter', child });

describe('loading a behaviour tree', () => {
  it('refuses an unknown node, with the file and its path', () => {
    const trees = { main: subtree('other'), other: branch('sequence', act('a'), { type: 'dance' }) };
    expect(faultOf(trees)).to.match(
      /^other.json: children\[1\].type: there is no node "dance"; choose from seq/,
    );
  });

  it('refuses a field that a node does not have, and one that it lacks', () => {
    expect(faultsOf(() => compileMain({ main: branch('selector', { type: 'wait', secs: 1 }) }))).to.eql([
      'main.json: children[0].secs: no such field; choose from type, name, weight, seconds',
      'main.json: children[0].seconds: missing; expected a number',
    ]);
  });

  it('refuses a subtree that includes itself, by any way round', () => {
    expect(faultOf({ main: subtree('b'), b: branch('sequence', subtree('main')) })).to.equal(
      'b.json: children[0].tree: "main" includes itself: main > b > main',
    );
  });

  it('takes nesting to 64 and no further, counting through subtrees', () => {
    expect(compileMain({ main: nested(64) }).size).to.equal(64);
    expect(faultOf({ main: nested(65) })).to.match(
      /^main.json: (child\.){63}child: is nested more than 64 deep/,
    );
    expect(faultOf({ main: nested(40, subtree('b')), b: nested(25) })).to.match(
      /^b.json: .*more than 64 deep/,
    );
  });

  it('refuses subtrees that multiply, before they fill the memory', () => {
    const doubling = (next) => branch('sequence', subtree(next), subtree(next));
    const trees = Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`t${i}`, doubling(`t${i + 1}`)]));
    expect(faultOf({ ...trees, main: subtree('t0'), t30: act('a') })).to.include('past 512 nodes');
  });
});
