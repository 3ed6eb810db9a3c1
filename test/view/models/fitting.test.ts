import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import { extentOf } from '../../../src/view/models/skins.ts';
import { Action, boneAt } from '../../../src/view/puppets/animation.ts';
import { Joint } from '../../../src/view/vehicles/blueprint.ts';
import { content } from '../../support/staging.ts';
import { difference, loadFolder, loadSoldier, manIn, posedVertices } from './fitting-room.ts';
import { addBox, boxes, copyOf, keepClips, nodeNamed, SAMPLE_SOLDIER } from './workshop.ts';

const edited = (edit) => copyOf(SAMPLE_SOLDIER, { edit });
const extentIn = (...pose) => extentOf(posedVertices(manIn(...pose)));
const clipNamed = (document, name) =>
  document
    .getRoot()
    .listAnimations()
    .find((clip) => clip.getName() === name);

/** In centimetres, off the origin, with a nose toward +z on its own right, which in glTF is -x. */
const STATUE = {
  body: [
    [80, 50, -15],
    [120, 250, 15],
  ],
  nose: [
    [80, 220, 15],
    [90, 230, 40],
  ],
};
const DOLL = {
  head: [
    [-0.1, 1.55, -0.1],
    [0.1, 1.8, 0.1],
  ],
  torso: [
    [-0.2, 0.9, -0.1],
    [0.2, 1.55, 0.1],
  ],
  leftArm: [
    [0.2, 0.9, -0.05],
    [0.3, 1.5, 0.05],
  ],
  rightArm: [
    [-0.3, 0.9, -0.05],
    [-0.2, 1.5, 0.05],
  ],
  leftLeg: [
    [0.02, 0, -0.08],
    [0.18, 0.9, 0.08],
  ],
  rightLeg: [
    [-0.18, 0, -0.08],
    [-0.02, 0.9, 0.08],
  ],
};

describe('fitting a model', () => {
  let sample;
  before(async () => (sample = await loadSoldier(await copyOf(SAMPLE_SOLDIER))));

  it('stands a static one on the ground, unmirrored, and turns it as told', async () => {
    const noseOf = (soldier) => {
      const nose = posedVertices(manIn(soldier, 'idle')).filter(({ y }) => y > 1.4 && y < 1.7);
      return extentOf(nose).centre.asArray().map(Math.sign);
    };
    const statue = await loadSoldier(await boxes(STATUE));
    expect(statue.report).to.include({ kind: 'static', scale: 0.009 });
    expect(extentIn(statue, 'idle').least.y).to.be.closeTo(0, 1e-4);
    expect(extentIn(statue, 'prone').most.y).to.be.below(0.45);
    expect(noseOf(statue)).to.eql([1, 1, 1]);
    expect(noseOf(await loadSoldier(await boxes(STATUE), { facing: '-z' }))).to.eql([-1, 1, -1]);
  });

  it('gives rigid parts the built-in soldier’s movements', async () => {
    const doll = await loadSoldier(await boxes(DOLL));
    const gaps = [0, 0.25].map((share) => {
      const feet = posedVertices(manIn(doll, 'run', share)).filter(({ y }) => y < 0.6);
      return extentOf(feet).size.z;
    });
    expect(doll.report.kind).to.equal('rigid parts');
    expect(Math.max(...gaps)).to.be.above(0.7);
    expect(doll.report.stances.map(({ shareInCapsule }) => shareInCapsule > 0.8)).to.eql([true, true, true]);
  });

  it('finds which way a skeleton faces, in any units', async () => {
    const turned = await loadSoldier(
      await edited((document) => {
        const [scene] = document.getRoot().listScenes();
        const rig = document.createNode('Armature').setScale([100, 100, 100]).setRotation([0, 1, 0, 0]);
        for (const child of scene.listChildren()) rig.addChild(child);
        scene.addChild(rig);
      }),
    );
    expect(turned.report.facing).to.equal('-z');
    expect(difference(manIn(turned, 'run', 0.3), manIn(sample, 'run', 0.3))).to.be.below(0.01);
  });

  it('reads an FBX to the same walk, unmirrored', async () => {
    // The sample soldier with two of his clips, as Assimp 6 exports him.
    const file = gunzipSync(readFileSync(new URL('../../fixtures/soldier.fbx.gz', import.meta.url)));
    const fbx = await loadSoldier(file, { model: 'soldier.fbx' });
    const [got, wanted] = [fbx, sample].map((soldier) => {
      const points = posedVertices(manIn(soldier, 'walk', 0.25));
      return extentOf(points.filter(({ x, y }) => x > 0 && y < 0.4)).centre;
    });
    expect(fbx.report).to.deep.include({ kind: 'skinned', clips: ['Idle', 'Walk'], facing: '+z' });
    expect(Math.abs(wanted.z), 'the right foot is out of line').to.be.above(0.1);
    expect(got.subtract(wanted).length()).to.be.below(0.001);
  });

  it('takes a clip that the manifest names, and makes up one that it refuses', async () => {
    const { report } = await loadSoldier(await copyOf(SAMPLE_SOLDIER), {
      clips: { walk: 'run_fire', crouch: null },
    });
    expect(report.actions).to.include({
      idle: 'Idle',
      fire: 'Idle',
      walk: 'Run_Fire',
      crouch: null,
      fall: 'Death',
    });
    expect(report.stances[1].height).to.be.closeTo(content.soldier.members.crouchedHeight, 0.1);
  });

  it('borrows a clip from another file by bone name, and strips its root motion', async () => {
    const lender = await edited((document) => {
      keepClips(document, /^Walk$/);
      const [travel] = clipNamed(document, 'Walk').setName('mixamo.com').listSamplers();
      const places = travel.getOutput().getArray();
      const last = places.length / 3 - 1;
      for (let key = 0; key <= last; key++) places[key * 3 + 2] += (2 * key) / last;
      for (const node of document.getRoot().listNodes()) node.setName(`mixamorig:${node.getName()}`);
    });
    const borrower = await loadSoldier(
      await edited((document) => keepClips(document, /^Idle$/)),
      { clipFiles: ['Walking.glb'] },
      { 'Walking.glb': lender },
    );
    expect(borrower.report.actions.walk).to.equal('Walking');
    expect(borrower.fitted.figures.near.animation.clips[Action.walk].stride).to.be.closeTo(2, 0.05);
    expect(difference(manIn(borrower, 'walk', 0.75), manIn(sample, 'walk', 0.75))).to.be.below(0.03);
  });

  it('moves what hangs from a bone, and hands out the squad’s weapon only to an empty hand', async () => {
    const file = await edited((document) =>
      addBox(document, 'Club', [0, 0, 0], [0.02, 0.02, 0.02], nodeNamed(document, 'RightHand')),
    );
    const [armed, unarmed] = [await loadSoldier(file), await loadSoldier(file, { hide: ['cl*'] })];
    expect([armed, unarmed].map(({ report }) => report.weapon)).to.eql(['own', 'squad']);
    for (const action of ['idle', 'run', 'crouch', 'prone']) {
      const { figure, row } = manIn(unarmed, action, 0.5);
      const grip = boneAt(figure.animation, row, figure.weaponBone).getTranslation();
      const club = posedVertices(manIn(armed, action, 0.5))[0];
      expect(club.subtract(grip).length(), action).to.be.below(0.15);
    }
  });

  it('binds by band, side and squad type, the later entry winning', async () => {
    const { soldiers } = await loadFolder(
      {
        soldiers: [
          { model: 'a.glb', side: 'vpa' },
          { model: 'puppet', type: 'sniperTeam', bands: ['near'] },
        ],
      },
      { 'a.glb': await boxes(STATUE) },
    );
    const roles = [
      ['near', 1, 'rifleSquad'],
      ['mid', 1, 'sniperTeam'],
      ['far', 1, 'rifleSquad'],
      ['near', 0, 'rifleSquad'],
      ['near', 1, 'sniperTeam'],
    ];
    expect(roles.map((role) => soldiers(...role) !== undefined)).to.eql([true, true, false, false, false]);
  });

  it('sizes a vehicle by its hull and finds its turret and gun, and takes a prop', async () => {
    const { vehicles, props, faults } = await loadFolder(
      { vehicles: [{ model: 'tank.glb', type: 'tank' }], props: [{ model: 'crate.glb', kind: 'crate' }] },
      {
        'crate.glb': await boxes({
          crate: [
            [0, 0, 0],
            [2, 1, 2],
          ],
        }),
        'tank.glb': await boxes({
          Hull: [
            [-1, 0, -2],
            [1, 1, 2],
          ],
          Turret: [
            [-0.5, 1, -0.5],
            [0.5, 1.5, 0.5],
          ],
          Gun: [
            [-0.1, 1.2, 0.5],
            [0.1, 1.3, 4],
          ],
        }),
      },
    );
    const { position, joints } = vehicles('tank', 0).near[0].vertices;
    const { length } = content.unitTypes.find(({ id }) => id === 'tank');
    const reachOf = (joint) =>
      Math.max(...position.filter((_, at) => at % 3 === 2 && joints[((at - 2) / 3) * 4] === joint));
    expect(faults).to.eql([]);
    expect([Joint.hull, Joint.turret, Joint.gun].map((joint) => (reachOf(joint) / length).toFixed(3))).to.eql(
      ['0.500', '0.125', '1.000'],
    );
    expect(vehicles('jet', 0)).to.equal(undefined);
    expect(props.get('crate').proportions).to.eql([2, 1, 2]);
  });
});
