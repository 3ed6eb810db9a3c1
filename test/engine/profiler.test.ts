import { expect } from 'chai';
import fc from 'fast-check';
import { readerOf } from '../../src/engine/gauge.ts';
import { profileRows } from '../../src/engine/profile-rows.ts';
import { RECENT_STEPS } from '../../src/engine/profiler.ts';
import { hz } from '../../src/engine/rate.ts';
import { run } from '../../src/engine/schedule.ts';
import { CallTimes } from '../../src/engine/call-times.ts';
import { FrameSystems } from '../../src/view/frame-systems.ts';
import { stage } from '../support/staging.ts';
import { simulate } from './things.ts';

function stepBy(simulation, ticks) {
  for (let tick = 0; tick < ticks; tick++) simulation.step();
}

describe('the profiler', () => {
  it('times each system by the clock that it is handed, and the rest of the tick too', () => {
    let now = 0;
    const simulation = simulate(3, [
      run('slow', hz(10), () => (now += 6), 'things'),
      run('quick', hz(120), (world) => void (now++, world.events.emit('done', 1))),
    ]);
    simulation.listen(() => (now += 2));
    simulation.witness = { beforeTick: () => (now += 4), afterTick: () => (now += 3) };
    const profiler = simulation.profile(() => now);
    stepBy(simulation, 24);
    const [slow, quick, ...rest] = profileRows(profiler, 'all');
    expect(slow).to.include({ name: 'slow', hz: 10, calls: 2, entities: 3, meanMs: 6, frameMs: 1 });
    expect(quick).to.include({ name: 'quick', calls: 24, meanMs: 1, frameMs: 2 });
    expect(rest.map(({ name, meanMs }) => `${name} ${meanMs}`)).to.deep.equal([
      '(recording) 3',
      '(listeners) 2',
      '(engine) 4',
    ]);
  });

  it('forgets an old spike from the recent figures, but not from the whole run’s', () => {
    let now = 0;
    const simulation = simulate(0, [run('warming', hz(10), ({ tick }) => (now += tick === 0 ? 50 : 1))]);
    const profiler = simulation.profile(() => now);
    stepBy(simulation, RECENT_STEPS + 1);
    expect(profileRows(profiler, 'recent')[0]).to.include({ calls: 100, worstMs: 1, meanMs: 1 });
    expect(profileRows(profiler, 'all')[0]).to.include({ calls: 101, worstMs: 50 });
  });

  it('finds the mean of a system that is far quicker than one step of the clock', () => {
    let now = 0;
    const simulation = simulate(0, [run('tiny', hz(120), () => (now += 0.002))]);
    const profiler = simulation.profile(() => Math.floor(now * 10) / 10);
    for (let tick = 0; tick < RECENT_STEPS; tick++, now += 0.0317) simulation.step();
    expect(profileRows(profiler, 'recent')[0].meanMs).to.be.closeTo(0.002, 0.0003);
    expect(profiler.grainMs).to.be.closeTo(0.1, 1e-9);
  });

  it('gives the 99th percentile to within 4%', () => {
    const times = fc.array(fc.double({ min: 0.001, max: 2000, noNaN: true }), {
      minLength: 1,
      size: 'large',
    });
    const holds = (all) => {
      const calls = new CallTimes();
      for (const ms of all) calls.add(ms, 0);
      const exact = all.toSorted((a, b) => a - b)[Math.ceil(all.length * 0.99) - 1];
      expect(calls.percentileMs(0.99) / exact).to.be.within(0.99, 1.04);
    };
    fc.assert(fc.property(times, holds), { seed: 1, numRuns: 50 });
  });

  it('leaves a battle as it would have been, and counts its sight cache', () => {
    const units = [
      { type: 'rifleSquad', side: 'coalition', at: [0, 0] },
      { type: 'rifleSquad', side: 'vpa', at: [150, 0] },
    ];
    const profiled = stage({ units });
    const hits = readerOf(
      profiled.game.gauges.find(({ name }) => name === 'sight cache hits'),
      profiled.world,
    );
    profiled.profile(() => performance.now());
    expect(profiled.run(5).hash()).to.equal(stage({ units }).run(5).hash());
    expect(hits()).to.be.within(20, 99);
  });

  it('times the parts of a frame, and switches off any that is not vital', () => {
    let now = 0;
    const systems = new FrameSystems();
    const profiler = systems.profile(() => now);
    const frame = () => {
      systems.beginFrame();
      systems.run('puppets', () => (now += 3));
      systems.runVital('render', () => now++);
    };
    frame();
    systems.switchSystem('puppets', false);
    frame();
    expect(profileRows(profiler, 'recent').map(({ frameMs }) => frameMs)).to.deep.equal([1.5, 1]);
    expect([systems.isOn('puppets'), systems.isOn('render')]).to.deep.equal([false, undefined]);
  });
});
