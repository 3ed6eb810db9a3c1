import { expect } from 'chai';
import { isInLineOfSight } from '../../../src/rules/arena/fighters.ts';
import { wound } from '../../../src/rules/arena/harm.ts';
import { ARENA_CONTENT } from '../../../src/schema/arena/built-in.ts';
import { Bout, facing, UNDYING } from '../../support/arena.ts';

const BLIND = { sightRadius: 0, hearingRadius: 0 };

describe('a patrol', () => {
  it('roams the floor within its spawner’s radius, beside a pit and a pillar', () => {
    const spawner = { monster: 'grunt', at: [-8, 6], patrolRadius: 8, overrides: BLIND };
    const bout = new Bout({ spawner }, { level: 'skyCourt' }).wait(0.2);
    const { x, z } = bout.world.transform;
    const id = bout.monster();
    const distances = Array.from({ length: 600 }, () => bout.wait(0.2) && Math.hypot(x[id] + 8, z[id] - 6));
    expect(Math.max(...distances)).to.be.within(6.5, 8);
    expect(bout.world.legs.metresWalked[id]).to.be.above(100);
  });
});

describe('the grunt', () => {
  const choiceAt = (metres, arena?) =>
    new Bout(facing('grunt', metres, { attributes: { speed: 0 }, attackRange: 4 }), { arena }).wait(0.4)
      .tags[0];

  it('strikes when close, throws when far, and does neither between', () => {
    expect([2.79, 2.81, 9.99, 10].map((metres) => choiceAt(metres))).to.eql([
      'attack.melee',
      undefined,
      undefined,
      'attack.ranged',
    ]);
  });

  it('takes both bounds from its tree', () => {
    const edited = JSON.stringify(ARENA_CONTENT.trees.grunt)
      .replace('"below":2.8', '"below":3.5')
      .replace('"atLeast":10', '"atLeast":6');
    const arena = { trees: { grunt: JSON.parse(edited) } };
    const choices = [3.49, 3.51, 5.99, 6].map((metres) => choiceAt(metres, arena));
    expect(choices).to.eql(['attack.melee', undefined, undefined, 'attack.ranged']);
  });

  it('closes in from between, round a pit if it must, and strikes', () => {
    const spawners = { foe: { monster: 'grunt', at: [-6, 10], heading: 270 } };
    const bout = new Bout(spawners, { level: 'skyCourt', player: { at: [-16, 10] } });
    bout.until(() => bout.tags.includes('attack.melee'), 10);
    expect(bout.distanceTo()).to.be.below(2.5);
  });
});

describe('the gunner and the veteran', () => {
  function wounded(monster, metres) {
    const friend = { monster: 'grunt', at: [20, -20], overrides: { ...BLIND, tree: 'idle' } };
    const spawners = { foe: { monster, at: [12, 12], heading: 225 }, friend };
    const bout = new Bout(spawners, { rest: UNDYING, player: { at: [12 - metres, 12 - metres] } }).wait(0.4);
    const id = bout.monster('foe');
    const hurt = () => wound(bout.world, id, bout.attribute('health', id) * 0.6, bout.id);
    return { bout, id, hurt, isFriendTold: () => bout.knows(bout.monster('friend')) === bout.id };
  }

  it('the gunner advances firing, and neither flees, hides nor calls', () => {
    const { bout, id, hurt, isFriendTold } = wounded('gunner', 14);
    hurt();
    const distances = Array.from({ length: 16 }, () => bout.wait(0.5).distanceTo(id));
    expect(distances).to.eql(distances.toSorted((a, b) => b - a));
    expect(distances.at(-1)).to.be.below(8.1);
    expect([new Set(bout.tags), isFriendTold()]).to.eql([new Set(['attack.burst']), false]);
    expect(bout.hp).to.be.below(1e6);
  });

  it('the veteran calls its allies, fires as it backs away, and hides when hurt', () => {
    const { bout, id, hurt, isFriendTold } = wounded('veteran', 3);
    bout.until(isFriendTold, 1).until(() => bout.tags.includes('attack.burst'), 2);
    const before = bout.distanceTo(id);
    expect(bout.wait(1.2).distanceTo(id)).to.be.above(before + 1.5);
    hurt();
    bout.until(() => bout.world.legs.isCrouched[id], 8);
    expect(isInLineOfSight(bout.world, id, bout.id)).to.be.false;
  });
});
