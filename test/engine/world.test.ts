import { expect } from 'chai';
import fc from 'fast-check';
import { defineQuery } from '../../src/engine/entity-list.ts';
import { copySnapshot, hashSnapshot, restoreSnapshot, viewState } from '../../src/engine/snapshot.ts';
import { defineComponent, defineResource, f32, i32, times } from '../../src/engine/tables.ts';
import { createWorld } from '../../src/engine/world.ts';

const Health = defineComponent('Health', { hp: f32, scars: times(3, i32) });
const Asleep = defineComponent('Asleep', {});
const Score = defineResource('Score', 2, { points: i32 });
const layout = {
  tables: { health: Health, asleep: Asleep, score: Score },
  queries: { awake: defineQuery([Health], [Asleep]) },
};
const newWorld = () => createWorld(layout, { entities: 64 });

/** Spawns, retires, or puts to sleep or wakes an entity, as the number decides. */
function act(world, number) {
  const { entities, health, asleep } = world;
  const id = 1 + ((number >> 2) % 12);
  if (number % 4 < 2 && entities.room > 0) health.hp[entities.spawn(Health)] = number;
  else if (!health.has[id]) return;
  else if (number % 4 === 2) entities.retire(id);
  else entities[asleep.has[id] ? 'remove' : 'add'](id, Asleep);
  entities.endTick();
}

describe('a world', () => {
  it('keeps a retired entity until the tick ends', () => {
    const { entities, health } = newWorld();
    const id = entities.spawn(Health);
    entities.retire(id);
    expect(health.has[id]).to.equal(1);
    entities.endTick();
    expect(health.has[id]).to.equal(0);
  });

  it('zeroes a reused id, and never resolves an old reference to it', () => {
    const { entities, health } = newWorld();
    const first = entities.spawn(Health);
    const ref = entities.refOf(first);
    health.scars[first * 3 + 2] = 9;
    entities.retire(first);
    entities.endTick();
    expect(entities.spawn(Health)).to.equal(first);
    expect(health.scars[first * 3 + 2]).to.equal(0);
    expect(entities.resolve(ref)).to.equal(0);
    expect(entities.resolve(entities.refOf(first))).to.equal(first);
  });

  it('lists an entity again that left and came back, between two refreshes or across one', () => {
    const { entities, lists } = newWorld();
    const [first, second, third] = [1, 2, 3].map(() => entities.spawn(Health));
    entities.add(first, Asleep);
    entities.refreshLists();
    entities.add(second, Asleep);
    expect(lists.awake.toArray()).to.eql([second, third]);
    entities.remove(second, Asleep);
    entities.remove(first, Asleep);
    entities.refreshLists();
    expect(lists.awake.toArray()).to.eql([first, second, third]);
  });

  it('shares nothing with another', () => {
    const [busy, quiet] = [newWorld(), newWorld()];
    const before = hashSnapshot(viewState(quiet));
    busy.health.hp[busy.entities.spawn(Health)] = 5;
    expect(hashSnapshot(viewState(quiet))).to.equal(before);
  });

  it('hashes every field', () => {
    const world = newWorld();
    const id = world.entities.spawn(Health);
    const changes = [
      () => world.health.hp[id]++,
      () => world.health.scars[id * 3 + 2]++,
      () => world.score.points[1]++,
      () => world.entities.add(id, Asleep),
      () => world.tick++,
    ];
    const hashes = [
      hashSnapshot(viewState(world)),
      ...changes.map((change) => (change(), hashSnapshot(viewState(world)))),
    ];
    expect(new Set(hashes).size).to.equal(changes.length + 1);
  });

  it('lists in id order, and goes on identically from a snapshot, whatever came before', () => {
    const numbers = fc.array(fc.nat(999), { maxLength: 60, size: 'max' });
    const property = fc.property(numbers, numbers, (before, after) => {
      const [original, restored] = [newWorld(), newWorld()];
      for (const number of before) act(original, number);
      for (const number of after) act(restored, number);
      restoreSnapshot(restored, copySnapshot(viewState(original)));
      for (const world of [original, restored]) for (const number of after) act(world, number);
      expect(hashSnapshot(viewState(restored))).to.equal(hashSnapshot(viewState(original)));
      const awake = [...original.health.has.keys()].filter(
        (id) => original.health.has[id] && !original.asleep.has[id],
      );
      expect(original.lists.awake.toArray()).to.deep.equal(awake);
      expect(restored.lists.awake.toArray()).to.deep.equal(awake);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('opens a snapshot that lacks a newer field, and refuses one with a field it does not know', () => {
    const world = newWorld();
    world.score.points[0] = 3;
    const { 'Score.points': points, ...older } = copySnapshot(viewState(world)).arrays;
    expect(() => restoreSnapshot(world, { tick: 0, arrays: { ...older, 'Score.goals': points } })).to.throw(
      'Score.goals',
    );
    expect(world.score.points[0]).to.equal(3);
    restoreSnapshot(world, { tick: 0, arrays: older });
    expect(world.score.points[0]).to.equal(0);
  });
});
