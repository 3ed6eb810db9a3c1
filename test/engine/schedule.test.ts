import { expect } from 'chai';
import { everySeconds, hz } from '../../src/engine/rate.ts';
import { run } from '../../src/engine/schedule.ts';
import { simulate } from './things.ts';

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

  it('spills a batch over the ticks of its turn only past 255 entities, and still serves each once', () => {
    const rate = hz(1).batches(10).delayed(2);
    expect(batchesOf(rate.spilling(), 255, 240)).to.eql(batchesOf(rate, 255, 240));
    const batches = batchesOf(rate.spilling(), 290, 122);
    expect(batches.slice(0, 4).map(({ tick, turn }) => [tick, turn])).to.eql([
      [2, 0],
      [3, 0],
      [14, 1],
      [15, 1],
    ]);
    expect(batches[1].ids).to.eql([260, 270, 280, 290]);
    const served = batches.flatMap(({ ids }) => ids);
    expect([served.length, new Set(served).size]).to.eql([290, 290]);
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

  it('refuses to spill a system that has no entities', () => {
    expect(() => simulate(0, [run('bare', hz(1).spilling(), () => {})])).to.throw('no batch to spill');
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

  it('passes over a system that is switched off, and marks the match as altered for good', () => {
    const log = [];
    const simulation = simulate(
      0,
      ['first', 'second'].map((name) => run(name, hz(120), () => log.push(name))),
    );
    expect(simulation.isAltered).to.be.false;
    simulation.switchSystem('first', false);
    simulation.step();
    simulation.switchSystem('first', true);
    simulation.step();
    expect(log).to.deep.equal(['second', 'first', 'second']);
    expect(simulation.isAltered).to.be.true;
    expect(() => simulation.switchSystem('third', false)).to.throw('no system named third');
  });
});
