import { expect } from 'chai';
import mistreevous from 'mistreevous';
import { Random } from '../../src/engine/random.ts';
import { act, agentWith, branch, flag } from '../support/trees.ts';

const { BehaviourTree, State } = mistreevous;
const FLAGS = ['p', 'q', 'r'];

/** The same random tree twice: ours, and in the form that mistreevous reads. */
function randomTree(random, depth, ids = { next: 0 }) {
  const below = () => randomTree(random, depth - 1, ids);
  const id = FLAGS[random.below(FLAGS.length)];
  const amount = 1 + random.below(3);
  const choice = depth === 0 ? random.below(4) : 2 + random.below(9);
  if (choice === 0) return [flag(id, { aborts: 'none' }), { type: 'condition', call: 'flag', args: [id] }];
  // Its wait counts the think that it starts in as time already passed.
  if (choice === 1)
    return [
      { type: 'wait', seconds: amount },
      { type: 'wait', duration: (amount + 1) * 1000 },
    ];
  if (choice <= 3) {
    const [name, fails] = [`t${ids.next++}`, random.chance(0.3)];
    return [
      act(name, { thinks: amount, fails }),
      { type: 'action', call: 'act', args: [name, amount, fails], entry: { call: 'begin', args: [name] } },
    ];
  }
  if (choice <= 7) {
    const type = ['sequence', 'selector', 'parallel', 'selector'][choice - 4];
    const pairs = Array.from({ length: amount + 1 }, below);
    return [
      branch(type, ...pairs.map(([ours]) => ours)),
      { type, children: pairs.map(([, theirs]) => theirs) },
    ];
  }
  const [ours, theirs] = below();
  if (choice === 8)
    return [
      { type: 'inverter', child: ours },
      { type: 'flip', child: theirs },
    ];
  if (choice === 9)
    return [
      { type: 'repeat', times: amount, child: ours },
      { type: 'repeat', iterations: amount, child: theirs },
    ];
  return [
    branch('sequence', flag(id), ours),
    { type: 'sequence', children: [theirs], while: { call: 'flag', args: [id] } },
  ];
}

function referenceAgent(child, flags) {
  const log = [];
  const progress = {};
  const agent = {
    flag: (id) => flags[id],
    begin: (id) => (progress[id] = 0),
    act(id, thinks, fails) {
      log.push(id);
      if (++progress[id] < thinks) return State.RUNNING;
      return fails ? State.FAILED : State.SUCCEEDED;
    },
  };
  const tree = new BehaviourTree({ type: 'root', child }, agent, { getDeltaTime: () => 1 });
  return () => {
    tree.step();
    return [log.splice(0).join(' '), tree.getState().replace('mistreevous.', '')];
  };
}

describe('behaviour trees beside mistreevous', () => {
  it('run the same tasks in the same order to the same result, on random trees', () => {
    const outcomes = new Set();
    for (let seed = 1; seed <= 150; seed++) {
      const random = new Random().seed(seed);
      const [ours, theirs] = randomTree(random, 4);
      const agent = agentWith(ours);
      const { flags } = agent.world;
      const stepReference = referenceAgent(theirs, flags);
      for (let think = 0; think < 40; think++) {
        for (const id of FLAGS) flags[id] = random.chance(0.8);
        expect([agent.think(), agent.outcome], `seed ${seed}, think ${think}`).to.eql(stepReference());
        outcomes.add(agent.outcome);
      }
    }
    expect(outcomes).to.have.all.keys('running', 'succeeded', 'failed');
  });
});
