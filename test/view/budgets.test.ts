import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { expect } from 'chai';
import { radians } from '../../src/engine/maths.ts';
import { createMatch } from '../../src/modes/conquest/match.ts';
import { createBattleView } from '../../src/view/battle-view.ts';
import { createShot } from '../../src/view/camera/shot.ts';
import { liveliestUnit } from '../../src/view/camera/subjects.ts';
import { content } from '../support/staging.ts';
import { copiesOf, drawn, trianglesOf } from './drawn.ts';

const VANTAGES = [
  { back: 12, up: 1.7, pitch: 0, fieldOfView: 95, isFirstPerson: true },
  { back: 250, up: 20, pitch: -4, fieldOfView: 10, isFirstPerson: true },
  { back: 70, up: 30, pitch: -18, fieldOfView: 80, isFirstPerson: false },
  { back: 900, up: 400, pitch: -22, fieldOfView: 80, isFirstPerson: false },
];

/** From all round the thick of the fight. */
function shotsOf({ world }) {
  const id = liveliestUnit(world, (unit) => world.squad.has[unit]);
  const { x, y, z } = world.transform;
  return VANTAGES.flatMap(({ back, up, pitch, fieldOfView, isFirstPerson }) =>
    [0, 60, 120, 180, 240, 300].map(radians).map((heading) => ({
      ...createShot(fieldOfView),
      x: x[id] - Math.sin(heading) * back,
      y: y[id] + up,
      z: z[id] - Math.cos(heading) * back,
      heading,
      pitch: radians(pitch),
      isFirstPerson,
    })),
  );
}

describe('the whole picture of a quick match', () => {
  const frames = { low: [], high: [] };

  before(function () {
    this.timeout(180_000);
    const match = createMatch(content, { seed: 3, player: 'expert' });
    const engine = new NullEngine({ renderWidth: 844, renderHeight: 390 });
    const views = Object.keys(frames).map((quality) => createBattleView(engine, match, { quality }));
    for (let look = 0; look < 3; look++) {
      for (const shot of shotsOf(match.run(50))) {
        for (const { stage, update, stats } of views) {
          update(shot, match.world.tick);
          frames[stage.quality.name].push({
            meshes: drawn(stage).length,
            triangles: trianglesOf(stage),
            soldiers: stats().puppets,
            vehicles: copiesOf(stage, / (near|far)$/),
          });
        }
      }
    }
    engine.dispose();
  });

  it('is at most 60,000 triangles on low', () => {
    expect(Math.max(...frames.low.map(({ triangles }) => triangles))).to.be.within(30_000, 60_000);
  });

  it('is at most 200 draw calls on high, even if every mesh were drawn again for its shadow', () => {
    expect(2 * Math.max(...frames.high.map(({ meshes }) => meshes))).to.be.within(50, 200);
  });

  it('shows the same soldiers and vehicles on low as on high', () => {
    const seen = (quality) => frames[quality].map(({ soldiers, vehicles }) => ({ soldiers, vehicles }));
    expect(frames.low.some(({ soldiers, vehicles }) => soldiers.near > 0 && vehicles > 0)).to.equal(true);
    expect(seen('low')).to.eql(seen('high'));
  });
});
