import { expect } from 'chai';
import { MOST_NODES, Status } from '../../../src/engine/behaviour-tree.ts';
import { findAim } from '../../../src/rules/arena/aiming.ts';
import { Random } from '../../../src/engine/random.ts';
import { monsterTypeOf } from '../../../src/rules/arena/world.ts';
import { Bout, facing, UNDYING } from '../../support/arena.ts';

const BRISK = { windUpSeconds: 0.1, lockSeconds: 0, activeSeconds: 0, recoverySeconds: 0 };
const brisk = (...ids) => Object.fromEntries(ids.map((id) => [id, BRISK]));
const BRISK_ATTACKS = brisk('fireball', 'verticalThunder', 'horizontalThunder', 'teleport');

/** Each ability that the boss begins: its tag, the pattern it is in, and its mana and distance beforehand. */
function watch(bout) {
  const casts = [];
  const { world } = bout;
  bout.match.listen(({ type, subject, detail }) => {
    if (type !== 'ability') return;
    const { labels } = monsterTypeOf(world, subject).behaviour;
    const isRunning = (node) => world.brain.status[subject * MOST_NODES + node] === Status.running;
    const pattern = labels
      .find((label, node) => /^(Chase|Teleport)/.test(label) && isRunning(node))
      ?.split(' (')[0];
    const { tag, cost } = world.arena.abilities[detail];
    casts.push({
      tag,
      pattern,
      mana: bout.attribute('mana', subject) + (cost.mana ?? 0),
      metres: bout.distanceTo(subject),
    });
  });
  return casts;
}

describe('the boss', () => {
  let casts;
  let attacks;
  before(() => {
    const recharge = { ...BRISK, activeSeconds: 0.2, effects: [{ on: 'self', attribute: 'mana', add: 999 }] };
    const arena = { abilities: { ...BRISK_ATTACKS, recharge } };
    const bout = new Bout(facing('boss', 12), {
      arena,
      rest: UNDYING,
      level: 'skyCourt',
      player: { at: [0, 0] },
    });
    casts = watch(bout);
    bout.until(() => casts.length >= 2000, 2000);
    attacks = casts.filter(({ tag }) => tag.startsWith('attack'));
  });

  it('uses all four patterns about equally over 1,000 casts, and both thunders evenly', () => {
    expect(attacks.length).to.be.above(1000);
    const count = (isIt) => attacks.filter(isIt).length;
    for (const name of ['Teleport, thunder', 'Teleport, fireball', 'Teleport, decide'])
      expect(count(({ pattern }) => pattern === name) / attacks.length, name).to.be.within(0.16, 0.26);
    expect(count(({ pattern, tag }) => pattern === 'Chase' && tag === 'attack.fireball')).to.be.above(250);
    const vertical = count(({ tag }) => tag === 'attack.thunder.vertical');
    expect(vertical / count(({ tag }) => tag.startsWith('attack.thunder'))).to.be.within(0.43, 0.57);
  });

  it('starts no attack under 50 mana, and recharges only then', () => {
    for (const { tag, mana } of casts)
      expect(mana < 50, `${tag} at ${mana}`).to.equal(tag === 'rest.recharge');
  });

  it('spends some mana on each pattern, and 50 at most', () => {
    const bout = new Bout(facing('boss', 12), { rest: UNDYING }).wait(0.1);
    const id = bout.monster();
    const choice = monsterTypeOf(bout.world, id).behaviour.labels.indexOf('randomSelector');
    const isInPattern = () => bout.world.brain.status[id * MOST_NODES + choice] === Status.running;
    for (let pattern = 0; pattern < 30; pattern++) {
      let before;
      bout
        .until(() => !isInPattern())
        .until(() => isInPattern() || void (before = bout.attribute('mana', id)));
      expect(before - bout.until(() => !isInPattern()).attribute('mana', id)).to.be.within(1, 50);
    }
  });

  it('chases on foot, throwing fireballs', () => {
    const arena = { abilities: { teleport: { cost: { mana: 999 } } } };
    const bout = new Bout(facing('boss', 30), { arena, rest: UNDYING }).wait(12);
    expect([...new Set(bout.tags)]).to.eql(['attack.fireball']);
    expect(bout.distanceTo()).to.be.below(12);
  });

  it('decides by where it landed: a fireball when near, thunder when far', () => {
    const decided = attacks.filter(({ pattern }) => pattern === 'Teleport, decide');
    for (const { tag, metres } of decided) expect(tag === 'attack.fireball').to.equal(metres < 13);
    expect(new Set(decided.map(({ tag }) => tag)).size).to.equal(3);
  });

  it('stands still to recharge, to full, and takes more damage meanwhile', () => {
    const bout = new Bout(facing('boss', 12), { rest: UNDYING });
    bout.until(() => bout.tags.includes('rest.recharge'), 60).wait(0.6);
    const { at } = bout.match.report().units[0];
    const health = bout.attribute('health');
    bout.hold({ aim: true }).wait(0.3).aimAt({ x: at[0], y: 1.6, z: at[2] }).tap('fire').wait(0.2);
    expect(health - bout.attribute('health')).to.equal(75);
    expect(bout.wait(4.6).match.report().units[0]).to.deep.include({ at, mana: 180 });
  });

  it('never lands over a pit in 10,000 teleports, and always in the ring', () => {
    const bout = new Bout(facing('boss', 12, { tree: 'idle' }), { level: 'skyCourt' }).wait(0.3);
    const { world } = bout;
    const { tiles } = world.content.arena.levels.skyCourt;
    const tileUnder = ({ x, z }) => tiles[Math.round(12 - z / 2)]?.[Math.round(12 + x / 2)];
    const teleport = world.arena.abilities.find(({ id }) => id === 'teleport');
    const [boss, random, landing] = [bout.monster(), new Random().seed(1), { x: 0, y: 0, z: 0 }];
    const faults = [];
    for (let landed = 0; landed < 10_000;) {
      bout.put(bout.id, random.between(-25, 25), random.between(-25, 25));
      if (tileUnder(bout) !== '.' || !findAim(world, boss, teleport, landing)) continue;
      landed++;
      const metres = Math.hypot(landing.x - bout.x, landing.z - bout.z);
      if (tileUnder(landing) !== '.' || metres < 6.999 || metres > 18.001) faults.push({ ...landing });
    }
    expect(faults).to.eql([]);
  });

  it('passes over the patterns whose teleport finds no floor', () => {
    const teleport = { action: { ring: [200, 300] } };
    const bout = new Bout(facing('boss', 12), { arena: { abilities: { teleport } }, rest: UNDYING }).wait(12);
    expect(bout.tags.slice(0, 5)).to.eql(Array(5).fill('attack.fireball'));
  });
});
