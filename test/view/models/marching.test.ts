import path from 'node:path';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { expect } from 'chai';
import { Stance } from '../../../src/components/squad.ts';
import { createMemberPose, memberPose } from '../../../src/rules/member-pose.ts';
import { createMemberShape, shapeMember } from '../../../src/rules/player/member-shape.ts';
import { extentOf } from '../../../src/view/models/skins.ts';
import { idOf, stage } from '../../support/staging.ts';
import { outsideCapsule, setStance } from '../puppets/onlooker.ts';
import { difference, loadSoldier, manIn, posedVertices, watch } from './fitting-room.ts';
import { copyOf, keepClips, SAMPLE_SOLDIER } from './workshop.ts';

const SQUAD = { name: 's', type: 'rifleSquad', side: 'vpa', at: [0, 0] };
const sample = (file) =>
  process.env.ECHELON_SAMPLES && path.join(process.env.ECHELON_SAMPLES, 'models', file);

const MODELS = [
  { name: 'the sample soldier', file: SAMPLE_SOLDIER, walk: 'Walk', textures: 0, isUpright: true },
  {
    name: 'the Knight',
    file: sample('Knight.glb'),
    hide: ['*Sword*', '*Shield'],
    walk: 'Walking_A',
    textures: 1,
    isUpright: true,
  },
  { name: 'the Fox', file: sample('Fox/Fox.gltf'), walk: 'Walk', textures: 1 },
];

for (const { name, file, hide, walk, textures, isUpright } of MODELS) {
  describe(`${name} as a soldier`, () => {
    let soldier;
    before(async function () {
      if (!file) this.skip();
      soldier = await loadSoldier(await copyOf(file), { hide });
    });

    it('is 1.8 m tall, on the ground, with its textures and a simpler mid band', () => {
      const { least, most } = extentOf(posedVertices(manIn(soldier, 'idle')));
      expect(least.y).to.be.closeTo(0, 0.01);
      expect(most.y).to.be.closeTo(1.8, 0.01);
      expect(soldier.report.textures).to.have.length(textures);
      expect(soldier.report.actions.walk).to.equal(walk);
      expect(soldier.report.bands.mid.triangles).to.be.within(300, 520);
    });

    it('marches in the near band: two frames differ, and so do two men', () => {
      const { match, look, men } = watch(soldier, [{ ...SQUAD, goTo: [60, 0] }]);
      match.run(3);
      expect(look(40).near).to.equal(5);
      const [first, second] = men();
      match.run(0.1);
      look(40);
      expect(first.figure).to.equal(soldier.fitted.figures.near);
      expect(difference(first, men()[0])).to.be.above(0.1);
      expect(difference(first, second)).to.be.above(0.1);
    });

    for (const packing of ['draco', 'meshopt']) {
      it(`walks the same when packed with ${packing}`, async () => {
        const edit = (document) => keepClips(document, new RegExp(`^(Idle|Survey|${walk})$`));
        const packed = await loadSoldier(await copyOf(file, { packing, edit }), { hide });
        expect(packed.report.bands.near).to.eql(soldier.report.bands.near);
        expect(packed.report.textures).to.have.length(textures);
        for (const share of [0, 0.3]) {
          // Packing changes the order of the vertices.
          const [got, wanted] = [packed, soldier].map((each) =>
            extentOf(posedVertices(manIn(each, 'walk', share))),
          );
          expect(Vector3.Distance(got.size, wanted.size)).to.be.below(0.01);
          expect(Vector3.Distance(got.centre, wanted.centre)).to.be.below(0.05);
        }
      });
    }

    for (const [stanceName, stance] of isUpright ? Object.entries(Stance) : []) {
      it(`is drawn where bullets find it, ${stanceName}`, () => {
        const { match, look, men } = watch(soldier, [{ ...SQUAD, heading: 50 }]);
        const { world } = match.run(2);
        const squad = idOf(match, 's');
        setStance(world, squad, stance);
        look(20);
        const [man] = men();
        const shape = shapeMember(
          world,
          memberPose(world, squad, 0, world.tick, createMemberPose()),
          createMemberShape(),
        );
        const toWorld = Matrix.RotationY(man.heading).setTranslationFromFloats(man.x, man.y, man.z);
        const points = posedVertices(man).map((point) => Vector3.TransformCoordinates(point, toWorld));
        const near = points.filter((point) => outsideCapsule(shape, point) < 0.15);
        expect(near.length / points.length).to.be.above(0.9);
        expect(extentOf(points).most.y).to.be.closeTo(shape.upper.y + shape.radius, 0.1);
      });
    }
  });
}

describe('a skinned army', () => {
  let soldier;
  before(async () => (soldier = await loadSoldier(await copyOf(SAMPLE_SOLDIER))));

  it('takes as many draw calls for 2,000 as for 10', () => {
    const [few, many] = [2, 400].map((squads) => {
      const units = Array.from({ length: squads }, (_, i) => ({
        type: 'rifleSquad',
        side: i % 2 ? 'vpa' : 'coalition',
        at: [(i % 40) - 20, 60 + Math.floor(i / 40)],
      }));
      const { look, drawCalls } = watch(soldier, units);
      return [look(1).near, drawCalls()];
    });
    // The body, the squad's weapons and the contact shadows.
    expect([few, many]).to.eql([
      [10, 3],
      [2000, 3],
    ]);
  });

  it('changes no hash, however often it is swapped in a fight', () => {
    const units = [SQUAD, { type: 'rifleSquad', side: 'coalition', at: [10, 60], heading: 180 }];
    const {
      match,
      puppets,
      look,
      stage: { scene },
    } = watch(soldier, units);
    const meshes = scene.meshes.length;
    for (let second = 1; second <= 8; second++) {
      match.run(1);
      puppets.recast(soldier.manifest, second % 2 ? () => undefined : soldier.soldiers);
      expect(look(30).near).to.equal(10);
    }
    expect(match.hash()).to.equal(stage({ units }).run(8).hash());
    expect(scene.meshes).to.have.length(meshes);
  });
});
