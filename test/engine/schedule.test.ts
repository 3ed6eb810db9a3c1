import { expect } from 'chai';
import { defineQuery } from '../../src/engine/entity-list.ts';
import { everySeconds, hz } from '../../src/engine/rate.ts';
import { run } from '../../src/engine/schedule.ts';
import { Simulation } from '../../src/engine/simulation.ts';
import { defineComponent } from '../../src/engine/tables.ts';
import { createWorld } from '../../src/engine/world.ts';

const Thing = defineComponent('Thing', {});

function simulate(things, schedule, applyCommand = () => {}) {
  const world = createWorld(
    { tables: { thing: Thing }, queries: { things: defineQuery([Thing]) } },
    { entities: 300 },
  );
  for (let i = 0; i < things; i++) world.entities.spawn(Thing);
  return new Simulation(world, { schedule, applyCommand, rebuildDerived: () => {} });
}

/** The batches that a rate hands out over some ticks. */
function batchesOf(rate, things, ticks) {
  const batches = [];
  const note = (world, { ids, count }, turn) =>
    batches.push({ tick: world.tick, turn, ids: [...ids.subarray(0, count)] });
  const simulation = simulate(things, [run('note', rate, note, 'things')]);
  while (simulation.world.tick < ticks) simulation.step();
  return batches;
}

describe('the schedule', () => {
  it('serves a tenth of the entities in each of ten batches, and each once a second', () => {
    const batches = batchesOf(hz(1).batches(10), 100, 120);
    expect(batches.map(({ tick }) => tick)).to.deep.equal([0, 12, 24, 36, 48, 60, 72, 84, 96, 108]);
    for (const { ids } of batches) expect(ids).to.have.length(10);
    expect(new Set(batches.flatMap(({ ids }) => ids)).size).to.equal(100);
  });

  it('spreads a sliced system over every tick', () => {
    expect(batchesOf(hz(1).sliced(), 240, 120).map(({ ids }) => ids.length)).to.deep.equal(
      Array(120).fill(2),
    );
  });

  it('gives two turns in five seconds at 0 and 2.5 s', () => {
    const turns = batchesOf(everySeconds(5).batches(2), 2, 900).map(({ tick, turn }) => [tick / 120, turn]);
    expect(turns).to.deep.equal([
      [0, 0],
      [2.5, 1],
      [5, 0],
    ]);
  });

  it('walks forwards and backwards in turn', () => {
    const order = batchesOf(hz(10).batches(2).alternating(), 5, 24).flatMap(({ ids }) => ids);
    expect(order).to.deep.equal([2, 4, 1, 3, 5, 5, 3, 1, 4, 2]);
  });

  it('refuses a rate that does not fall on whole ticks', () => {
    expect(() => hz(7)).to.throw('whole ticks');
  });

  it('applies commands before the systems, and reports events after them', () => {
    const log = [];
    const system = (world) => void (log.push('system'), world.events.emit('done', 4));
    const simulation = simulate(0, [run('system', hz(120), system)], (_, command) => log.push(command));
    simulation.listen((event) => log.push(`${event.type} ${event.subject}`));
    simulation.send('command');
    simulation.step();
    simulation.step();
    expect(log).to.deep.equal(['command', 'system', 'done 4', 'system', 'done 4']);
  });

  it('times each system by the clock that it is handed', () => {
    let now = 0;
    const simulation = simulate(3, [
      run('slow', hz(10), () => (now += 5), 'things'),
      run('quick', hz(120), () => now++),
    ]);
    const profiler = simulation.profile(() => now);
    for (let tick = 0; tick < 24; tick++) simulation.step();
    expect(profiler.timings[0]).to.include({ name: 'slow', calls: 2, entities: 6, totalMs: 10, worstMs: 5 });
    expect(profiler.timings[1]).to.include({ name: 'quick', calls: 24, totalMs: 24 });
  });
});
