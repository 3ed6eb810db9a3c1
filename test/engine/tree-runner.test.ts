import { expect } from 'chai';
import { act, agentWith, branch, flag } from '../support/trees.ts';

describe('a behaviour tree', () => {
  it('runs a task over many thinks, and goes on from it', () => {
    const agent = agentWith(branch('sequence', act('a'), act('b', { thinks: 3 }), act('c')));
    expect(agent.thinks(4)).to.eql(['a b', 'b', 'b c', 'a b']);
  });

  it('stops a branch whose condition turns false, and tells its task', () => {
    const agent = agentWith(
      branch('selector', branch('sequence', flag('f'), act('a', { thinks: 9 })), act('b')),
    );
    expect([agent.think({ f: true }), agent.think({ f: false })]).to.eql(['a', 'b']);
    expect(agent.world.stopped).to.eql(['a', 'b']);
  });

  it('starts no further task once a task has undone the condition, however deep', () => {
    const inner = branch('sequence', act('a', { lowers: 'f' }), branch('parallel', act('b')));
    const agent = agentWith(branch('selector', branch('sequence', flag('f'), inner), act('c')));
    expect([agent.think({ f: true }), agent.think()]).to.eql(['a', 'c']);
  });

  it('asks a condition only once if it aborts nothing', () => {
    const agent = agentWith(
      branch('sequence', flag('f', { aborts: 'none' }), act('a', { thinks: 2 }), act('b')),
    );
    expect([agent.think({ f: true }), agent.think({ f: false })]).to.eql(['a', 'a b']);
  });

  it('lets a condition abort a running branch of lower priority, if it is marked to', () => {
    const thinksWith = (aborts) => {
      const alarm = { type: 'inverter', child: flag('calm', { aborts }) };
      const agent = agentWith(
        branch('selector', { type: 'subtree', tree: 'flee' }, act('idle', { thinks: 9 })),
        { flee: branch('sequence', alarm, act('flee')) },
      );
      return [agent.think({ calm: true }), agent.think({ calm: false }), agent.world.stopped[0]];
    };
    expect(thinksWith('lower')).to.eql(['idle', 'flee', 'idle']);
    expect(thinksWith('self')).to.eql(['idle', 'idle', undefined]);
  });

  it('lets a lower branch finish while a higher one is open but fails', () => {
    const failing = branch('sequence', flag('f', { aborts: 'both' }), act('a', { fails: true }));
    const agent = agentWith(branch('selector', failing, act('b', { thinks: 3 })));
    agent.world.flags.f = true;
    expect(agent.thinks(3)).to.eql(['a b', 'b', 'b']);
    expect(agent.outcome).to.equal('succeeded');
  });

  it('holds a branch back for its cooldown, and then lets it interrupt', () => {
    const child = branch('sequence', flag('f', { aborts: 'lower' }), act('a'));
    const agent = agentWith(
      branch('selector', { type: 'cooldown', seconds: 3, child }, act('b', { thinks: 9 })),
    );
    agent.world.flags.f = true;
    expect(agent.thinks(5)).to.eql(['a', 'b', 'b', 'a', 'b']);
  });

  it('picks at random by weight, and picks again past a child that fails', () => {
    const children = [act('x', { fails: true, weight: 5 }), act('a', { weight: 3 }), act('b')];
    const thinks = agentWith(branch('randomSelector', ...children)).thinks(4000);
    expect(new Set(thinks)).to.have.all.keys('a', 'b', 'x a', 'x b');
    expect(thinks.filter((ran) => ran.endsWith('a')).length).to.be.closeTo(3000, 100);
  });

  it('fails a random selector once every child has failed', () => {
    const agent = agentWith(branch('randomSelector', act('a', { fails: true }), act('b', { fails: true })));
    expect(agent.think().split(' ')).to.have.members(['a', 'b']);
    expect(agent.outcome).to.equal('failed');
  });

  it('cannot hang a think, even on endless repeats of what takes no time', () => {
    let tree = act('a');
    for (let depth = 1; depth < 64; depth++) tree = { type: 'repeat', child: tree };
    expect(agentWith(tree).thinks(3)).to.eql(['a', 'a', 'a']);
  });
});
