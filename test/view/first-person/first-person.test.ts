import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { expect } from 'chai';
import { SoldierCamera } from '../../../src/view/camera/soldier-camera.ts';
import { heldItemOf } from '../../../src/view/first-person/catalogue.ts';
import { createFirstPerson } from '../../../src/view/first-person/first-person.ts';
import { Handling } from '../../../src/view/first-person/handling.ts';
import { Piece } from '../../../src/view/first-person/held-item.ts';
import { playerOf } from '../../../src/rules/player/presence.ts';
import { content, stage as stageFight } from '../../support/staging.ts';
import { drawn, trianglesOf } from '../drawn.ts';
import { nullStage } from '../null-stage.ts';

function hold(script, bobs = true, player = {}) {
  const match = stageFight({ map: { size: 600 }, player: { ...player, script } });
  const { world } = match;
  const handling = new Handling(world);
  handling.bobs = bobs;
  /** Something from each tick of the next seconds. */
  const film = (seconds, read = () => 0) =>
    Array.from({ length: seconds * 120 }, () => {
      match.step();
      handling.update(playerOf(world), heldItemOf(world, playerOf(world)), world.tick, 0);
      return read();
    });
  const fromEye = (piece, z = 0) =>
    Vector3.TransformCoordinates(new Vector3(0, 0, z), Matrix.FromArray(handling.matrices, piece * 16));
  return { world, handling, film, fromEye };
}

const rangeOf = (values) => Math.max(...values) - Math.min(...values);

describe('the gun in the player’s hands', () => {
  it('keeps its sights on the middle of the screen while he walks and fires', () => {
    const { film, fromEye } = hold([{ time: 0, aim: true, fire: true, move: [0, 1] }]);
    film(0.5);
    for (const { x, y } of film(1, () => [fromEye(Piece.body), fromEye(Piece.body, 0.5)]).flat()) {
      expect(Math.hypot(x, y)).to.be.below(1e-6);
    }
  });

  it('kicks and flashes for each shot', () => {
    const { handling, film, fromEye } = hold([{ time: 0, fire: true }]);
    const flashes = film(1, () => handling.flash);
    expect(flashes.filter((flash, i) => flash && !flashes[i - 1])).to.have.length(10);
    expect(rangeOf(film(0.5, () => fromEye(Piece.body).z))).to.be.within(0.015, 0.04);
  });

  it('has its magazine taken out and put back in the 2.2 s of a reload', () => {
    const { film, fromEye } = hold([
      { time: 0, fire: true },
      { time: 0.25, fire: false },
      { time: 0.5, reload: true },
    ]);
    film(0.5);
    const gaps = film(2.25, () => Vector3.Distance(fromEye(Piece.magazine), fromEye(Piece.body)));
    expect(Math.max(...gaps)).to.be.above(0.3);
    expect(gaps.at(-1)).to.equal(0);
  });

  it('is carried across the chest in a sprint', () => {
    const { film, fromEye } = hold([{ time: 0, move: [0, 1], sprint: true }]);
    film(1);
    expect(fromEye(Piece.body, 1).x - fromEye(Piece.body).x).to.be.below(-0.5);
  });

  it('bobs slightly, or not at all', () => {
    const [bobbing, still] = [true, false].map((bobs) => {
      const { film, fromEye } = hold([{ time: 0, move: [0, 1] }], bobs);
      return rangeOf(film(2, () => fromEye(Piece.body).x));
    });
    expect(bobbing).to.be.within(0.002, 0.02);
    expect(still).to.equal(0);
  });

  it('is one small mesh over the world, drawn only through a player’s eyes', () => {
    const stage = nullStage();
    createFirstPerson(stage, stageFight({}).world).update(0);
    expect(drawn(stage)).to.eql([]);

    const firstPerson = createFirstPerson(stage, stageFight({ player: {} }).run(0.1).world);
    firstPerson.update(12);
    expect(drawn(stage).map((mesh) => mesh.renderingGroupId)).to.eql([1]);
    expect(trianglesOf(stage)).to.be.at.most(2000);
    firstPerson.update(12, false);
    expect(drawn(stage)).to.eql([]);
  });
});

describe('every gun and piece of equipment', () => {
  const carried = content.classTypes.flatMap(({ id, gunType, equipmentTypes }) =>
    [gunType, ...equipmentTypes].map((type, slot) => ({ player: { class: id }, type, slot })),
  );

  it('has a model of its own', () => {
    const items = carried.map(({ player, slot }) => {
      const { world } = stageFight({
        map: { size: 600 },
        player: { ...player, script: [{ time: 0, slot }] },
      }).run(0.1);
      return heldItemOf(world, playerOf(world));
    });
    expect(new Set(items).size).to.equal(15);
  });

  for (const { player, type, slot } of carried.filter(({ type }) => type.sights)) {
    it(`${type.id}: its sight comes to the middle of a picture ${type.sights.fieldOfView} degrees wide`, () => {
      const { world, handling, film } = hold([{ time: 0, slot, aim: true }], true, player);
      film(1);
      const { sightAt = [0, 0] } = heldItemOf(world, playerOf(world));
      const sight = Vector3.TransformCoordinates(
        new Vector3(...sightAt, 0),
        Matrix.FromArray(handling.matrices),
      );
      const camera = new SoldierCamera(world, playerOf(world));
      camera.update(world.tick, { heading: 0, pitch: 0 });
      expect(Math.hypot(sight.x, sight.y)).to.be.below(1e-6);
      expect((camera.shot.fieldOfView * 180) / Math.PI).to.be.closeTo(type.sights.fieldOfView, 1e-6);
    });
  }

  it('gives way to its rim and marks, if he looks through it', () => {
    const stage = nullStage();
    const match = stageFight({
      map: { size: 600 },
      player: { class: 'recon', script: [{ time: 0, aim: true }] },
    });
    const firstPerson = createFirstPerson(stage, match.world);
    const drawnAfter = (seconds) => {
      firstPerson.update(match.run(seconds).world.tick);
      return drawn(stage).map(({ name }) => name);
    };
    expect([drawnAfter(0.05), drawnAfter(0.2)]).to.eql([['held item'], ['optics']]);
  });
});
