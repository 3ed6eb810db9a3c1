import { expect } from 'chai';
import fc from 'fast-check';
import { recommendedSpawn } from '../../src/rules/player/joining.ts';
import { spawnChoices } from '../../src/rules/player/spawn-choices.ts';
import { reveal } from '../../src/rules/sight.ts';
import { content, stage } from '../support/staging.ts';

describe('the recommended spawn', () => {
  it('is the one that a look at every known enemy would pick', () => {
    const metres = fc.integer({ min: -900, max: 900 });
    const places = fc.array(fc.tuple(metres, metres), { minLength: 1, maxLength: 90, size: 'max' });
    const property = fc.property(places, places, (ours, theirs) => {
      const squads = (side, all) => all.map((at) => ({ type: 'sniperTeam', side, at }));
      const units = [...squads('coalition', ours), ...squads('vpa', theirs)];
      const { world } = stage({ map: { size: 2000 }, units, player: { side: 'coalition', at: [0, 0] } });
      theirs.forEach((_, i) => reveal(world, ours.length + i + 1));
      const drawbackOf = (from) => {
        const nearest = Math.min(...theirs.map(([x, z]) => Math.hypot(x - from.x, z - from.z)));
        return Math.abs(nearest - content.soldier.joining.bestDistance);
      };
      const least = Math.min(...spawnChoices(world).map(drawbackOf));
      expect(drawbackOf(recommendedSpawn(world))).to.be.closeTo(least, 1e-6);
    });
    fc.assert(property, { seed: 1, numRuns: 8 });
  });
});
