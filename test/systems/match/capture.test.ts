import { expect } from 'chai';
import { onEitherSide, stage, timeUntil } from '../../support/staging.ts';

const onPoint = (owner, ...units) =>
  stage({
    map: { points: [{ id: 'A', at: [0, 0], radius: 50, owner }] },
    units: units.map(([type, side], i) => ({ type, side, at: [i * 10 - 25, 0], holdFire: true })),
  });

describe('capture', () => {
  onEitherSide((us, them) => {
    const secondsToOwn = (match) =>
      timeUntil(match, () => match.world.points.owner[0] === (us === 'vpa' ? 1 : 0), 120);

    it('gives a neutral point to a full squad at 24 to 26 s', () => {
      expect(secondsToOwn(onPoint('neutral', ['rifleSquad', us]))).to.be.within(24, 26);
    });

    it('stands still, contested, between equal squads', () => {
      const match = onPoint('neutral', ['rifleSquad', us], ['rifleSquad', them]).run(30);
      expect(match.report().points[0].value).to.equal(0);
      expect(match.world.points.isContested[0]).to.equal(1);
    });

    it('turns an enemy point neutral first, and takes it in 50 s', () => {
      const match = onPoint(them, ['rifleSquad', us]);
      expect(match.run(24).report().points[0].owner).to.equal(them);
      expect(match.run(2).report().points[0].owner).to.equal('neutral');
      expect(secondsToOwn(match)).to.be.within(49, 51);
    });

    it('counts a vehicle as half a squad', () => {
      expect(secondsToOwn(onPoint('neutral', ['tank', us]))).to.be.within(49, 51);
    });

    it('goes no faster for more than three squads', () => {
      const match = onPoint('neutral', ...Array(5).fill(['rifleSquad', us])).run(5);
      expect(Math.abs(match.report().points[0].value)).to.be.closeTo(60, 1e-6);
    });
  });
});
