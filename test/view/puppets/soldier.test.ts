import { expect } from 'chai';
import { ACTIONS } from '../../../src/schema/assets.ts';
import { Action, rowAt } from '../../../src/view/puppets/animation.ts';
import { lookOf } from '../../../src/view/puppets/figure.ts';
import { Bone, REST } from '../../../src/view/puppets/soldier/rig.ts';
import { buildSoldier } from '../../../src/view/puppets/soldier/soldier.ts';
import { PARTS } from '../../../src/view/puppets/soldier/tailor.ts';
import { drawnPlace } from './onlooker.ts';

describe('the built-in soldier', () => {
  const { near, mid, far } = buildSoldier();
  const partOf = (outfit, name) => outfit.filter(({ part }) => PARTS[part] === name);
  const placeIn = (action, share, bone, point) => {
    const row = rowAt(near.animation.clips[Action[action]], share);
    return drawnPlace(
      { figure: near, row, fromRow: 0, fromShare: 0, heading: 0, x: 0, y: 0, z: 0 },
      bone,
      point,
    );
  };
  const degrees = (rise, run) => (Math.atan2(rise, run) * 180) / Math.PI;

  it('has 7 parts of 12 to 24 triangles near, under 50 triangles in the middle band, and a box of 12 far', () => {
    for (const outfit of near.outfits) {
      expect(PARTS.map((part) => partOf(outfit, part).length / 3)).to.have.length(7);
      for (const part of PARTS) expect(partOf(outfit, part).length / 3, part).to.be.within(12, 24);
    }
    for (const outfit of mid.outfits) expect(outfit.length / 3).to.be.below(50);
    for (const outfit of far.outfits) expect(outfit.length / 3).to.equal(12);
  });

  it('tells the sides apart by the shape of the head, and the squads by the length of the weapon', () => {
    const extent = (look, part) => {
      const depths = partOf(near.outfits[look], part).map(({ position }) => position[2]);
      return (Math.max(...depths) - Math.min(...depths)).toFixed(2);
    };
    expect(extent(lookOf(0, 0), 'head')).not.to.equal(extent(lookOf(1, 0), 'head'));
    expect(new Set([0, 1, 2, 3, 4].map((weapon) => extent(lookOf(0, weapon), 'weapon'))).size).to.equal(5);
  });

  for (const [action, swing] of [
    ['walk', 25],
    ['run', 40],
  ]) {
    it(`swings its legs ${swing} degrees to ${action}, with the arms in opposite phase`, () => {
      const ankle = placeIn(action, 0.75, Bone.rightFoot, REST.ankle);
      const hip = placeIn(action, 0.75, Bone.rightHip, REST.hip);
      expect(degrees(ankle.z - hip.z, hip.y - ankle.y)).to.be.closeTo(swing, 1.5);
      const handAt = (share) => placeIn(action, share, Bone.rightHand, REST.hand).z;
      expect(handAt(0.75)).to.be.below(handAt(0.25) - 0.15);
    });
  }

  it('sways its weapon half a degree as it breathes', () => {
    const [grip, tip] = [0, 1].map((z) => placeIn('idle', 0.25, Bone.weapon, [0, 0, z]));
    expect(degrees(tip.y - grip.y, tip.z - grip.z)).to.be.closeTo(0.5, 0.01);
  });

  it('has a finite frame for every action, and ends each fall flat on the ground', () => {
    expect(near.animation.texels.every(Number.isFinite)).to.equal(true);
    for (const action of ACTIONS.filter((id) => id.startsWith('fall'))) {
      const heights = near.outfits[0].map(({ bone, position }) => placeIn(action, 1, bone, position).y);
      expect(Math.max(...heights), action).to.be.within(0.2, 0.5);
      expect(Math.min(...heights), action).to.be.within(-0.2, 0.02);
    }
  });
});
