import { expect } from 'chai';
import { z } from 'zod';
import { createArena, defineCondition, defineTask, Status } from '../../../src/library/index.ts';
import { ARENA } from '../../../src/modes/arena/match.ts';
import { ARENA_CONTENT } from '../../../src/schema/arena/built-in.ts';
import { arenaContent, Bout, facing } from '../../support/arena.ts';
import { faultsOf } from '../../support/faults.ts';

const faultIn = (arena) => faultsOf(() => ARENA.check(arenaContent(arena)))[0].replace('content: arena.', '');
const faultInTree = (node) => faultIn({ trees: { gunner: { type: 'sequence', children: [node] } } });
const withSpawner = (gate) => ({ levels: { skyCourt: { waves: { first: { spawners: { gate } } } } } });

describe('a monster’s start-up', () => {
  it('goes through its states in order, is set up on the third, and thinks only in the last', () => {
    const bout = new Bout(facing('boss', 12), { arena: { rules: { arrivalSeconds: 1 } } });
    const { world } = bout;
    const steps = new Set();
    for (let tick = 0; tick < 150; tick++) {
      bout.match.step();
      const id = bout.monster();
      const hasThought = world.brain.status.some((status) => status !== Status.idle);
      const given = [
        world.abilities.count[id],
        bout.attribute('mana', id) > 0,
        world.controller.attackRange[id],
      ];
      steps.add([bout.match.report().units[0].state, ...given, hasThought].join(' '));
    }
    expect([...steps].filter((step) => step !== 'ready 5 true 16 false')).to.eql([
      'spawned 0 false 0 false',
      'dataAvailable 0 false 0 false',
      'dataInitialized 5 true 16 false',
      'ready 5 true 16 true',
    ]);
  });

  it('takes single values from its spawner, or all of them with the table off', () => {
    const own = { ...ARENA_CONTENT.monsters.gunner, attributes: { health: 7, speed: 1 } };
    const bout = new Bout({
      tough: { monster: 'grunt', at: [0, 50], overrides: { attributes: { health: 999 } } },
      own: { useTable: false, at: [0, -50], overrides: own },
    }).wait(0.1);
    const figures = (name) => ['health', 'speed'].map((each) => bout.attribute(each, bout.monster(name)));
    expect([figures('tough'), figures('own')]).to.eql([
      [999, ARENA_CONTENT.monsters.grunt.attributes.speed],
      [7, 1],
    ]);
  });
});

describe('loading Arena’s content', () => {
  it('refuses a spawner with an unknown row, too few values or no floor, by name', () => {
    const place = 'levels.skyCourt.waves.first.spawners.gate';
    expect(faultIn(withSpawner({ monster: 'ogre', at: [0, 0] }))).to.equal(
      `${place}.monster: spawner "gate": there is no monster "ogre"; choose from grunt, gunner, veteran, boss`,
    );
    expect(faultIn(withSpawner({ useTable: false, at: [0, 0] }))).to.equal(
      `${place}.overrides.name: missing; expected text`,
    );
    expect(faultIn(withSpawner({ monster: 'grunt', at: [-12, 10] }))).to.match(/gate.at: .* over a pit/);
  });

  it('refuses a tree with an unknown tag, ability or key, by the node’s path', () => {
    const place = 'trees.gunner.children[0]';
    expect(faultInTree({ type: 'hasTag', tag: 'stunned' })).to.include(
      `${place}.tag: there is no tag "stunned"`,
    );
    expect(faultInTree({ type: 'use', ability: 'attack.kick' })).to.include(
      `${place}.ability: there is no ability tagged "attack.kick"`,
    );
    expect(faultInTree({ type: 'use', ability: 'attack.melee' })).to.include(
      `${place}.ability: for monster "gunner": there is no`,
    );
    expect(faultInTree({ type: 'blackboard', key: 'angry' })).to.include(
      `${place}.key: no node sets "angry"`,
    );
  });

  it('refuses an unknown ability in a row, an unknown blocking tag, and an attack that gives no warning', () => {
    expect(faultIn({ monsters: { grunt: { abilities: ['kick'] } } })).to.include(
      'monsters.grunt.abilities[0]: there is no ability "kick"',
    );
    expect(faultIn({ abilities: { hurl: { blockedBy: ['atack'] } } })).to.include(
      'hurl.blockedBy[0]: there is no tag',
    );
    expect(faultIn({ abilities: { hurl: { windUpSeconds: 0 } } })).to.include(
      'hurl.windUpSeconds: an attack must',
    );
  });

  it('takes a program’s own tasks and conditions', () => {
    const mode = createArena({
      conditions: { north: defineCondition({}, () => (world, agent) => world.transform.z[agent] > 0) },
      tasks: {
        hop: defineTask({ metres: z.number() }, ({ metres }) => ({
          run: (world, agent) => ((world.transform.z[agent] -= metres), Status.succeeded),
        })),
      },
    });
    const children = [{ type: 'north' }, { type: 'hop', metres: 4 }, { type: 'set', key: 'hopped' }];
    const arena = { trees: { hopper: { type: 'sequence', children } } };
    const bout = new Bout(facing('grunt', 10, { tree: 'hopper' }), { arena, mode }).wait(1);
    expect(bout.match.report().units[0].at).to.eql([0, 0, -2]);
    expect(faultIn(arena)).to.include('there is no node "north"');
  });
});
