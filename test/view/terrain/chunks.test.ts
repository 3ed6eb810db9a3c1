import { expect } from 'chai';
import { heightAt } from '../../../src/space/terrain.ts';
import { Viewpoint } from '../../../src/view/kit/viewpoint.ts';
import { buildChunks, chooseChunks } from '../../../src/view/terrain/chunks.ts';
import { buildHeightLevels, CHUNK_CELLS, levelHeight } from '../../../src/view/terrain/height-levels.ts';
import { ridge, seeded } from '../../space/fields.ts';
import { aim, nullStage } from '../null-stage.ts';

/** Its cells do not divide evenly into chunks. */
function roughTerrain() {
  const random = seeded(1);
  return {
    size: 462.5,
    spacing: 12.5,
    samples: 38,
    heights: new Float32Array(38 * 38).map(() => random.between(0, 30)),
  };
}

function everySample({ samples }, visit) {
  for (let row = 0; row < samples; row++) for (let column = 0; column < samples; column++) visit(column, row);
}

describe('the levels of detail of the terrain', () => {
  it('has the ground that is walked as its finest level', () => {
    const terrain = roughTerrain();
    const [finest] = buildHeightLevels(terrain);
    everySample({ samples: 37 }, (column, row) => {
      for (const [east, north] of [
        [0.7, 0.2],
        [0.2, 0.7],
      ]) {
        const walked = heightAt(terrain, (column + east) * 12.5 - 231.25, (row + north) * 12.5 - 231.25);
        expect(levelHeight(terrain, finest, column + east, row + north)).to.be.closeTo(walked, 1e-4);
      }
    });
  });

  it('never draws the ground above where a soldier stands', () => {
    for (const terrain of [roughTerrain(), ridge().terrain]) {
      let worst = -Infinity;
      for (const level of buildHeightLevels(terrain).slice(1)) {
        everySample(terrain, (column, row) => {
          worst = Math.max(
            worst,
            levelHeight(terrain, level, column, row) - terrain.heights[row * terrain.samples + column],
          );
        });
      }
      expect(worst).to.be.within(-1, 1e-3);
    }
  });

  it('covers every cell exactly once, at any tolerance', () => {
    const terrain = roughTerrain();
    const root = buildChunks(terrain, buildHeightLevels(terrain));
    const seesAll = { zoom: 1, sees: () => true, distanceTo: ({ x, z }) => Math.hypot(x - 650, z) };
    for (const tolerance of [0.001, 0.06, 1]) {
      const covered = new Array(37 * 37).fill(0);
      chooseChunks(root, seesAll, tolerance, ({ level, column, row }) =>
        everySample({ samples: CHUNK_CELLS << level }, (east, north) => {
          const [x, z] = [(column << level) + east, (row << level) + north];
          if (x < 37 && z < 37) covered[z * 37 + x]++;
        }),
      );
      expect(new Set(covered)).to.eql(new Set([1]));
    }
  });

  for (const [fieldOfView, metres] of [
    [80, 500],
    [10, 1500],
  ]) {
    it(`is exact for ${metres} m in a view of ${fieldOfView} degrees, however low the quality`, () => {
      const { terrain } = ridge();
      const stage = nullStage();
      aim(stage, [-1000, 30, 0], 90, { fieldOfView });
      const view = new Viewpoint(stage.camera);
      view.update();
      const coarse = [];
      chooseChunks(buildChunks(terrain, buildHeightLevels(terrain)), view, 1, (chunk) => {
        if (chunk.level > 0) coarse.push(view.distanceTo(chunk.bounds) - chunk.bounds.radius);
      });
      expect(Math.min(...coarse)).to.be.within(metres, metres + 400);
      stage.dispose();
    });
  }
});
