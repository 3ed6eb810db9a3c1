import { expect } from 'chai';
import { isOnRoad } from '../../../src/space/footing.ts';
import { placed } from '../../../src/view/kit/model.ts';
import { PALETTE, SIDE_COLOURS } from '../../../src/view/palette.ts';
import { QUALITIES } from '../../../src/view/quality.ts';
import { createFlags } from '../../../src/view/scenery/flags.ts';
import { listObstacles } from '../../../src/view/scenery/obstacle.ts';
import { createProps } from '../../../src/view/scenery/props.ts';
import { assemble } from '../../../src/view/scenery/scenery.ts';
import { ridge } from '../../space/fields.ts';
import { nullStage } from '../null-stage.ts';

/** The width, top and length of an obstacle's pieces, as they are drawn from some distance. */
function outlineOf(obstacle, props, metres) {
  const points = assemble(obstacle, props, ridge()).flatMap(({ prop, at, heading, scale }) => {
    const faces = prop.find(({ until }) => metres < until)?.model.faces ?? [];
    const offset = [at[0] - obstacle.x, at[1], at[2] - obstacle.z];
    const standing = placed(faces, { at: offset, turn: [0, heading, 0], scale });
    return placed(standing, { turn: [0, -obstacle.heading, 0] }).flat();
  });
  const most = (measure) => Math.max(...points.map(measure));
  return [2 * most(([x]) => Math.abs(x)), most(([, y]) => y), 2 * most(([, , z]) => Math.abs(z))];
}

describe('scenery', () => {
  // Eaves and a chimney stand out from a building, and a boulder bulges.
  const leeway = { house: 1.5, hut: 1.2, wall: 0.1, sandbags: 0.1, crate: 0.03, rock: 1.3 };

  for (const [kind, most] of Object.entries(leeway)) {
    it(`draws ${kind} to fill its box, near and far, at every quality`, () => {
      const obstacles = listObstacles(ridge())
        .filter((obstacle) => obstacle.kind === kind)
        .slice(0, 8);
      expect(obstacles).not.to.have.length(0);
      for (const { detail } of Object.values(QUALITIES)) {
        const props = createProps(detail);
        for (const obstacle of obstacles) {
          for (const metres of [5, 600]) {
            const solid = [obstacle.width, obstacle.top, obstacle.length];
            outlineOf(obstacle, props, metres).forEach((drawn, axis) =>
              expect(drawn - solid[axis]).to.be.within(-0.05, most),
            );
          }
        }
      }
    });
  }

  it('flies each flag off the road, in the leading colour, and higher for a greater lead', () => {
    const stage = nullStage();
    const flags = createFlags(stage, ridge());
    const cloth = stage.scene.getMeshByName('flags');
    const [raised, half, lowered] = [100, -50, 0].map((value) => {
      flags.update(0, [value, 0, 0]);
      const [x, y, z] = cloth._thinInstanceDataStorage.matrixData.subarray(12, 15);
      return {
        x,
        y,
        z,
        colour: [...cloth._userThinInstanceBuffersStorage.data.instanceColor.subarray(0, 3)],
      };
    });
    expect(isOnRoad(ridge(), raised.x, raised.z)).to.equal(false);
    expect(raised.y - lowered.y).to.be.above(5);
    expect(half.y).to.be.closeTo((raised.y + lowered.y) / 2, 1e-3);
    expect([raised, half, lowered].map(({ colour }) => colour)).to.eql(
      [SIDE_COLOURS[0].marker, SIDE_COLOURS[1].marker, PALETTE.neutral].map((colour) =>
        colour.map(Math.fround),
      ),
    );
    stage.dispose();
  });
});
