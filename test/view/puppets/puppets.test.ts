import { expect } from 'chai';
import { Embarked } from '../../../src/components/unit.ts';
import { hurtMember } from '../../../src/rules/damage.ts';
import { createMemberPose, memberPose } from '../../../src/rules/member-pose.ts';
import { createMemberShape, shapeMember } from '../../../src/rules/player/member-shape.ts';
import { PARTS } from '../../../src/view/puppets/soldier/tailor.ts';
import { Bone, REST } from '../../../src/view/puppets/soldier/rig.ts';
import { idOf, onEitherSide, stage } from '../../support/staging.ts';
import { drawnPlace, onlooker, outsideCapsule, setStance } from './onlooker.ts';

function watchSquad(fields = {}) {
  const match = stage({ units: [{ name: 's', type: 'rifleSquad', side: 'vpa', at: [0, 0], ...fields }] });
  const squad = idOf(match, 's');
  const poseOf = (slot, moment = match.world.tick) =>
    memberPose(match.world, squad, slot, moment, createMemberPose());
  return { match, world: match.world, squad, poseOf, ...onlooker(match) };
}

/** The squad's first man alone, looked at from an exact distance. */
function watchMan() {
  const watch = watchSquad();
  watch.world.slots.state.fill(0, watch.squad * 5 + 1, watch.squad * 5 + 5);
  const { x, y, z } = watch.poseOf(0);
  const bandAt = (distance, fieldOfView = 80) => {
    const counts = watch.look(distance, { at: [x, y, z], fieldOfView });
    return Object.keys(counts).find((band) => counts[band] === 1) ?? 'none';
  };
  return bandAt;
}

describe('puppets', () => {
  it('show the player to others, but not to himself', () => {
    const { look } = onlooker(stage({ player: { at: [0, 0] } }));
    expect([20, 0.1].map((distance) => look(distance, { at: [0, 1.6, 0] }).near)).to.eql([1, 0]);
  });

  describe('bands', () => {
    for (const [distance, band] of [
      [119, 'near'],
      [121, 'mid'],
      [499, 'mid'],
      [501, 'far'],
      [1499, 'far'],
      [1501, 'none'],
    ]) {
      it(`a soldier first seen at ${distance} m is ${band}`, () =>
        expect(watchMan()(distance)).to.equal(band));
    }

    it('go by apparent size through a scope, but not by the field-of-view setting', () => {
      const bandAt = watchMan();
      expect(bandAt(800, 10)).to.equal('near');
      expect(bandAt(800, 20)).to.equal('mid');
      expect(bandAt(3000, 10)).to.equal('mid');
      for (const setting of [70, 95])
        expect([bandAt(110, setting), bandAt(130, setting)]).to.eql(['near', 'mid']);
    });

    it('do not flicker for a soldier on an edge', () => {
      const bandAt = watchMan();
      expect([119, 121, 119, 122, 126, 121, 119, 115].map((metres) => bandAt(metres)).join()).to.equal(
        'near,near,near,near,mid,mid,mid,near',
      );
      expect([1490, 1510, 1560, 1490, 1440].map((metres) => bandAt(metres)).join()).to.equal(
        'far,far,none,none,far',
      );
    });

    for (const [distance, poses] of [
      [50, 60],
      [300, 15],
      [900, 5],
    ]) {
      it(`at ${distance} m, limbs are posed ${poses} times in 60 frames and the place in all 60`, () => {
        const { match, look, men } = watchSquad({ goTo: [60, 0] });
        match.run(3);
        look(distance);
        let last = men()[0];
        const changes = { row: 0, x: 0 };
        for (let frame = 0; frame < 60; frame++) {
          match.run(1 / 60);
          look(distance);
          const [man] = men();
          for (const field in changes) changes[field] += Number(man[field] !== last[field]);
          last = man;
        }
        expect(changes).to.eql({ row: poses, x: 60 });
      });
    }
  });

  describe('who is drawn', () => {
    it('nobody behind the camera, and nobody who is riding', () => {
      const { match, world, squad, look } = watchSquad();
      expect(look(50).near).to.equal(5);
      expect(look(10, { at: [0, 0, 60] }).near).to.equal(0);
      world.entities.add(squad, Embarked);
      expect(look(50, { moment: match.world.tick }).near).to.equal(0);
    });

    onEitherSide((side) => {
      it('two men of a full squad killed leave 24 HP and 3 puppets standing; the bodies go after 30 s', () => {
        const { match, world, squad, look, men } = watchSquad({ side });
        match.run(1);
        for (const slot of [1, 3]) hurtMember(world, squad, slot, 8, 0);
        match.run(1);
        look(30);
        const headHeights = men().map((man) => drawnPlace(man, Bone.head, REST.head).y - man.y);
        expect(world.unit.hp[squad]).to.equal(24);
        expect(headHeights.filter((height) => height > 1)).to.have.length(3);
        expect(headHeights.filter((height) => height < 0.3)).to.have.length(2);
        match.run(28.9);
        expect(look(30).near).to.equal(5);
        match.run(0.2);
        expect(look(30).near).to.equal(3);
      });
    });

    it('a body, when its squad has marched out of sight', () => {
      const { match, world, squad, look } = watchSquad({ goTo: [300, 0] });
      hurtMember(world, squad, 0, 8, 0);
      match.run(25);
      expect(look(20)).to.eql({ near: 1, mid: 0, far: 0 });
    });

    it('an army of 19,000 in the draw calls of three squads, and at most 11', () => {
      const types = ['rifleSquad', 'antiTankSquad', 'machineGunSquad'];
      const army = (squadsByBand) => {
        const units = squadsByBand.flatMap((squads, band) =>
          Array.from({ length: squads }, (_, i) => ({
            type: types[i % 3],
            side: i % 2 ? 'vpa' : 'coalition',
            at: [(i % 40) - 20, [60, 300, 900][band] + Math.floor(i / 40)],
          })),
        );
        const { look, drawCalls } = onlooker(stage({ units }));
        return { counts: look(1), drawCalls: drawCalls() };
      };
      const [small, large] = [army([1, 1, 1]), army([400, 1400, 2000])];
      expect(large.counts).to.eql({ near: 2000, mid: 7000, far: 10000 });
      expect(large.drawCalls).to.equal(small.drawCalls).and.be.within(3, 11);
    });
  });

  describe('where bullets find them', () => {
    ['standing', 'crouched', 'prone'].forEach((name, stance) => {
      it(`${name}: the head is on the head sphere, and the torso in the capsule`, () => {
        const { match, world, squad, poseOf, look, men } = watchSquad({ heading: 50 });
        match.run(2);
        setStance(world, squad, stance);
        look(20);
        men().forEach((man, slot) => {
          const shape = shapeMember(world, poseOf(slot), createMemberShape());
          const head = drawnPlace(man, Bone.head, REST.head);
          for (const axis of ['x', 'y', 'z']) expect(head[axis]).to.be.closeTo(shape.head[axis], 0.01);
          const torso = man.figure.outfits[man.look].filter(({ part }) => PARTS[part] === 'torso');
          const overhangs = torso.map(({ bone, position }) =>
            outsideCapsule(shape, drawnPlace(man, bone, position)),
          );
          expect(Math.max(...overhangs)).to.be.within(-0.05, 0.1);
        });
      });
    });

    it('running, between two ticks', () => {
      const { match, world, poseOf, look, men } = watchSquad({ goTo: [60, 60] });
      match.run(3);
      const moment = world.tick - 0.4;
      look(60, { moment });
      expect(men().map(({ action }) => action)).to.eql(Array(5).fill('run'));
      men().forEach((man, slot) => {
        const { head } = shapeMember(world, poseOf(slot, moment), createMemberShape());
        const drawn = drawnPlace(man, Bone.head, REST.head);
        for (const axis of ['x', 'y', 'z']) expect(drawn[axis]).to.be.closeTo(head[axis], 0.035);
      });
    });
  });

  describe('animation', () => {
    it('men of a squad run out of step, a stride to every 3 m', () => {
      const { match, look, men } = watchSquad({ goTo: [0, 200] });
      match.run(6);
      look(60);
      const before = men();
      match.run(0.1);
      look(60);
      expect(new Set(before.map(({ share }) => share.toFixed(1))).size).to.equal(5);
      men().forEach((man, slot) => {
        const metres = Math.hypot(man.x - before[slot].x, man.z - before[slot].z);
        expect((man.share - before[slot].share + 1) % 1).to.be.closeTo(metres / 3, 0.01);
      });
    });

    it('a shot kicks and flashes, a wound flinches, and both pass', () => {
      const { match, world, squad, stage, look, men } = watchSquad();
      const flashes = () => stage.scene.getMeshByName('puppets flash');
      match.run(1);
      world.slots.firedTick[squad * 5] = world.tick;
      hurtMember(world, squad, 1, 1, 0);
      look(20);
      expect(men().map(({ kick }) => kick)).to.eql([1, 0, 0, 0, 0]);
      expect(men().map(({ flinch }) => flinch)).to.eql([0, 1, 0, 0, 0]);
      expect([flashes().isVisible, flashes().thinInstanceCount]).to.eql([true, 1]);
      match.run(0.5);
      look(20);
      expect(men().filter(({ kick, flinch }) => kick + flinch > 0)).to.eql([]);
      expect(flashes().isVisible).to.equal(false);
    });

    it('a fall takes 0.8 s', () => {
      const { match, world, squad, look, men } = watchSquad();
      hurtMember(world, squad, 0, 8, 0);
      const shares = [0.4, 0.4, 5].map(
        (seconds) => (match.run(seconds), look(20), men()[0].share.toFixed(2)),
      );
      expect(shares).to.eql(['0.50', '1.00', '1.00']);
    });
  });

  it('change no hash, and leave nothing behind when disposed', () => {
    const { match, stage, puppets, look } = watchSquad({ goTo: [50, 0] });
    const hash = match.run(2).hash();
    look(30);
    expect(match.hash()).to.equal(hash);
    puppets.dispose();
    const { meshes, textures, materials } = stage.scene;
    // The scene has a default material of its own once any test has imported Babylon's.
    const ours = materials.filter((material) => material.name !== 'default material');
    expect([...meshes, ...textures, ...ours].map(({ name }) => name)).to.eql(['plain']);
  });
});
