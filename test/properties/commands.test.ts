import { expect } from 'chai';
import fc from 'fast-check';
import { checkInvariants } from '../../scripts/soak/invariants.ts';
import { Monkey } from '../../scripts/soak/monkey.ts';
import { loadMode } from '../../src/modes/catalogue.ts';
import { content, stage } from '../support/staging.ts';
import { holds, melee, playSoundly, withoutHanging } from './soundness.ts';

const seeds = fc.noBias(fc.nat());
const junk = fc.array(
  fc.oneof(fc.anything(), fc.record({ type: fc.constantFrom('input', 'deploy', 'move', 'battle') })),
);

function underMonkey(match, seed, seconds, malformed = []) {
  const monkey = new Monkey(match, seed);
  for (const command of malformed) match.send(command);
  withoutHanging(() => playSoundly(match, seconds, () => monkey.act()));
}

describe('the invariants', () => {
  it('notice a NaN, and a unit outside the map', () => {
    const match = stage({ map: { size: 200 }, units: [{ type: 'tank', side: 'vpa', at: [0, 0] }] });
    checkInvariants(match);
    match.world.transform.x[1] = 101;
    match.world.unit.hp[1] = NaN;
    expect(() => checkInvariants(match)).to.throw(/Unit.hp\[1\] is NaN; unit 1 is outside the map/);
  });
});

describe('random commands break no invariant', () => {
  for (const [options, seconds] of [
    [{ mode: 'quick', player: 'human' }, 60],
    [{ mode: 'arena', player: 'human' }, 30],
    [{ mode: 'theatre', ai: { coalition: 'human', vpa: 'random' } }, 100],
  ] as const) {
    it(`in the mode ${options.mode}`, async () => {
      const mode = await loadMode(options.mode);
      const property = fc.property(seeds, junk, (seed, malformed) =>
        underMonkey(mode.createMatch(content, { ...options, seed }), seed, seconds, malformed),
      );
      holds(property, 1);
    });
  }

  it('in a melee', () => {
    holds(
      fc.property(seeds, (seed) => underMonkey(stage(melee(content), { seed }), seed, 20)),
      2,
    );
  });

  it('in any vehicle, at the edge of the map', () => {
    const property = fc.property(seeds, fc.constantFrom(...Object.keys(content.crewTypes)), (seed, type) => {
      const units = [{ name: 'his', type, side: 'coalition', at: [195, 0], heading: 90 }];
      underMonkey(stage({ map: { size: 400 }, units, player: { vehicle: 'his' } }), seed, 20);
    });
    holds(property, 8);
  });
});
