import { expect } from 'chai';
import { heightAt, isRock } from '../../../src/space/terrain.ts';
import { createFlags } from '../../../src/view/scenery/flags.ts';
import { createLandscape } from '../../../src/view/terrain/landscape.ts';
import { paintFacets } from '../../../src/view/terrain/relief-map.ts';
import { ridge, staged } from '../../space/fields.ts';
import { aim, nullStage } from '../null-stage.ts';

/** From the bases, the points, the woods and the corners, at three heights, with and without a scope. */
function* tour(stage, field) {
  const corners = [-1500, 1500].flatMap((x) => [-1500, 1500].map((z) => ({ x, z })));
  for (const { x, z } of [...field.bases, ...field.points, ...field.woods, ...corners]) {
    for (const [height, pitch] of [
      [1.7, 0],
      [30, -15],
      [400, -25],
    ]) {
      for (const fieldOfView of [95, 80, 20, 10]) {
        for (let heading = 0; heading < 360; heading += 45) {
          aim(stage, [x, heightAt(field.terrain, x, z) + height, z], heading + 35, { pitch, fieldOfView });
          yield `from ${x}, ${z}, ${height} m up, toward ${heading + 35}, ${fieldOfView} degrees wide`;
        }
      }
    }
  }
}

describe('the landscape', () => {
  let stage;
  afterEach(() => stage?.scene.getEngine().dispose());

  it('draws at most 42,000 triangles of ridge at low quality', () => {
    stage = nullStage('low');
    const landscape = createLandscape(stage, ridge());
    const views = [];
    for (const name of tour(stage, ridge())) {
      landscape.update(0);
      const drawn = stage.scene.meshes.filter((mesh) => mesh.isVisible);
      const triangles = drawn.reduce(
        (sum, mesh) => sum + (mesh.getTotalIndices() / 3) * (mesh.thinInstanceCount || 1),
        0,
      );
      views.push({ name, triangles });
    }
    const [heaviest] = views.sort((a, b) => b.triangles - a.triangles);
    expect(heaviest.triangles, heaviest.name).to.be.within(20_000, 42_000);
  });

  it('needs at most 70 draw calls with its flags, shadows included', () => {
    stage = nullStage('high');
    let casters = 0;
    stage.castShadows = () => casters++;
    createLandscape(stage, ridge());
    createFlags(stage, ridge());
    expect(stage.scene.meshes.length + casters).to.be.at.most(70);
  });

  it('leaves nothing behind, even on bare ground with no trees, roads or water', () => {
    stage = nullStage();
    const { scene } = stage;
    const counts = () =>
      [scene.meshes, scene.materials, scene.textures, scene.geometries].map((list) => list.length);
    const before = counts();
    const parts = [createLandscape(stage, staged()), createFlags(stage, staged())];
    for (const part of parts) part.update(0, []);
    scene.render();
    expect(counts()).not.to.eql(before);
    for (const part of parts) part.dispose();
    expect(counts()).to.eql(before);
  });

  it('paints as rock each triangle that is too steep to climb, and no other', () => {
    const field = ridge();
    const facets = paintFacets(field, { x: 0, y: 1, z: 0 });
    const found = { rock: 0, wrong: 0 };
    for (let x = -1599; x < 1600; x += 7) {
      for (let z = -1598.3; z < 1600; z += 7) {
        const [column, row] = [x, z].map((metres) => (metres + 1600) / 12.5);
        const painted = facets.get(Math.floor(column), Math.floor(row), column % 1 > row % 1 ? 2 : 3);
        found.rock += painted;
        found.wrong += Number(painted !== Number(isRock(field, x, z)));
      }
    }
    expect(found.rock).to.be.above(100);
    expect(found.wrong).to.equal(0);
  });
});
