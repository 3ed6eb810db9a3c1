import { expect } from 'chai';
import * as echelon from '../../src/library/index.ts';
import { idOf, stage } from '../../src/library/testing.ts';
import { place } from '../../src/rules/theatre/movement.ts';
import { piecesOf } from '../../src/rules/theatre/position.ts';
import { faultsOf } from '../support/faults.ts';
import { PEOPLE, THEATRE } from '../support/war.ts';

const { createContent, defineComponent, defineResource, hz, i32, Squad, Vehicle } = echelon;

const Age = defineComponent('Age', { turns: i32 });
const Calls = defineResource('Calls', 1, { count: i32 });
const SCENARIO = {
  map: { size: 1000 },
  units: [
    { name: 'squad', type: 'rifleSquad', side: 'vpa', at: [0, 0] },
    { name: 'tank', type: 'tank', side: 'vpa', at: [50, 0] },
  ],
};

const ageing = (step = 1) => ({
  name: 'ageing',
  tables: [Age],
  systems: [
    {
      name: 'ageing',
      rate: hz(4),
      over: { all: [Squad] },
      run(world, { ids, count }) {
        for (const id of ids.subarray(0, count)) {
          world.entities.add(id, Age);
          world.stores.of(Age).turns[id] += step;
        }
      },
    },
  ],
});
const idle = (name, fields = {}) => ({ name, rate: hz(1), run() {}, ...fields });
const stageWith = (...plugins) => stage(SCENARIO, { content: createContent({ plugins }) });
const ageOf = (match, name) => match.world.stores.of(Age).turns[idOf(match, name)];
const refusal = (promise) => promise.then(String, ({ message }) => message);

describe('a plugin', () => {
  it('runs its system at its rate, over the entities that it asks for', () => {
    const match = stageWith(ageing()).run(3);
    expect([ageOf(match, 'squad'), ageOf(match, 'tank')]).to.eql([12, 0]);
  });

  it('takes its place in the order, and its row in the profile', () => {
    const systems = [
      idle('a', { after: 'fire' }),
      idle('b', { after: 'fire' }),
      idle('c', { before: 'fire' }),
      idle('d'),
      idle('e', { before: 'a' }),
    ];
    const match = stageWith({ name: 'order', systems });
    const names = match.game.schedule.map(({ name }) => name);
    expect(names.join(' ')).to.match(/ targeting c fire e a b missiles .* d$/);
    expect(match.isOn('a')).to.be.true;
  });

  it('is in the hash and in a save', async () => {
    const match = stageWith(ageing()).run(1);
    expect(match.hash()).not.to.equal(stageWith(ageing(2)).run(1).hash());
    const resumed = await echelon.openSave(echelon.saveMatch(match), { plugins: [ageing()] });
    expect(ageOf(resumed, 'squad')).to.equal(4);
    expect(resumed.run(1).hash()).to.equal(match.run(1).hash());
  });

  it('is named by a replay, which takes it from among others and notices when it has changed', async () => {
    const match = stageWith(ageing());
    const file = echelon.recordMatch(match);
    match.run(12);
    const bytes = await file();
    const divergenceWith = async (...plugins) => {
      const replay = await echelon.openReplay(bytes, { plugins });
      while (!replay.playback.isOver) replay.match.step();
      return replay.playback.divergence;
    };
    expect(await divergenceWith({ name: 'other', tables: [Calls] }, ageing())).to.be.undefined;
    expect(await divergenceWith(ageing(2))).to.have.property('tick');
    expect(await refusal(divergenceWith())).to.equal('openReplay: needs these plugins: ageing');
  });

  it('adds a unit type, which a mod may tune', () => {
    const { tank } = createContent().units;
    const plugins = [{ name: 'heavy', content: { units: { heavy: tank } } }];
    const content = createContent({ plugins, mods: [{ units: { heavy: { hp: 999 } } }] });
    const match = stage({ units: [{ type: 'heavy', side: 'vpa', at: [0, 0] }] }, { content });
    expect(match.report().units[0]).to.include({ type: 'heavy', hp: 999 });
  });

  it('runs in Arena only the systems that are meant for it', () => {
    const counting = (mode, by) =>
      idle('counting', { mode, run: (world) => (world.stores.of(Calls).count[0] += by) });
    const systems = [counting('arena', 1), counting('conquest', 100)];
    const content = createContent({ plugins: [{ name: 'counting', tables: [Calls], systems }] });
    const { world } = echelon.createArena().createMatch(content, { mode: 'arena' }).run(2);
    expect(world.stores.of(Calls).count[0]).to.equal(2);
  });

  it('runs in a battle fought in Theatre, and so is in the war’s hash, save and replay', async () => {
    const engage = (plugin) => {
      const war = THEATRE.createMatch(createContent({ plugins: [plugin] }), { ai: PEOPLE });
      const { board, piece } = war.world;
      const [ours, theirs] = [0, 1].map((side) => piecesOf(war.world, side)[0]);
      const from = piece.hex[ours];
      place(war.world, theirs, from + 1);
      war.send({ type: 'fight', from: board.grid.axialOf(from), to: board.grid.axialOf(from + 1) });
      return war;
    };
    const oldest = ({ world }) => Math.max(...world.battle.world.stores.of(Age).turns);
    const war = engage(ageing());
    const file = echelon.recordMatch(war);
    war.run(2);
    expect(oldest(war)).to.equal(8);
    expect(war.hash()).not.to.equal(engage(ageing(2)).run(2).hash());

    const save = echelon.saveMatch(war);
    expect(await refusal(echelon.openSave(save))).to.equal('openSave: needs these plugins: ageing');
    const resumed = await echelon.openSave(save, { plugins: [ageing()] });
    expect(oldest(resumed)).to.equal(8);
    expect(resumed.run(1).hash()).to.equal(war.run(1).hash());

    const { match, playback } = await echelon.openReplay(await file(), { plugins: [ageing()] });
    while (!playback.isOver) match.step();
    expect([match.hash(), playback.divergence]).to.eql([war.hash(), undefined]);
  });

  const FAULTS = [
    [{ name: 'p', system: [] }, 'plugins[0]: system: no such field'],
    [{ name: '<b>' }, 'name: expected a letter'],
    [{ name: 'p', systems: [idle('s', { rate: 10 })] }, 'systems[0].rate: expected a rate'],
    [{ name: 'p', systems: [idle('s', { before: 'fire', after: 'fire' })] }, 'not both'],
    [{ name: 'p', systems: [idle('s', { after: 'firing' })] }, 'there is no system "firing"'],
    [{ name: 'p', systems: [idle('fire')] }, 'already a system named "fire"'],
    [{ name: 'p', systems: [idle('s', { over: { all: [Age] } })] }, "list Age in the plugin's tables"],
    [{ name: 'p', systems: [idle('s', { over: { all: [Calls] } })] }, 'over.all[0]: expected a component'],
    [{ name: 'p', tables: [Vehicle] }, 'already a table named "Vehicle"'],
    [{ name: 'p', tables: [defineComponent('T', { x: 'f32' })] }, 'fields.x: expected a kind of field'],
    [{ name: 'p', content: { units: { tank: { hp: -1 } } } }, 'plugin p: content: units.tank.hp: expected'],
  ];
  for (const [plugin, message] of FAULTS)
    it(`is refused with ${message}`, () => expect(faultsOf(() => stageWith(plugin))[0]).to.include(message));

  it('is refused if it is given twice', () => {
    expect(() => stageWith(ageing(), ageing())).to.throw('two plugins have this name');
  });
});
