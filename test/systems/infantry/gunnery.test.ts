import { expect } from 'chai';
import { DEGREE, rifleman } from '../../support/rifleman.ts';
import { record, timeUntil } from '../../support/staging.ts';

const pitchOf = ({ world, id }) => world.transform.pitch[id] / DEGREE;
const spreadOf = ({ world, id }) => world.gun.spread[id] / DEGREE;

describe('the assault rifle', () => {
  it('fires its 30 rounds at 10 a second, and reloads from 150 in 2.2 s', () => {
    const player = rifleman();
    const shots = record(player.match, 'playerFired');
    expect(player.ammunition).eql([30, 150]);
    player.hold({ fire: true }).wait(5.15);
    expect(shots.slice(0, 30).map(({ time }) => Math.round(time * 120))).eql(
      [...Array(30).keys()].map((n) => n * 12),
    );
    expect(shots[30].time).closeTo(2.9 + 2.2, 0.01);
    expect(player.ammunition).eql([29, 120]);
  });

  it('falls silent after 180 rounds', () => {
    const player = rifleman();
    const shots = record(player.match, 'playerFired');
    expect(player.hold({ fire: true }).wait(40).ammunition).eql([0, 0]);
    expect(shots).length(180);
  });

  it('fires once for a press that is shorter than a tick', () => {
    expect(rifleman().tap('fire').wait(1).ammunition).eql([29, 150]);
  });

  it('keeps the rounds of a part-used magazine, and does not reload a full one', () => {
    const player = rifleman().tap('reload').hold({ fire: true }).wait(0.5).hold({ fire: false });
    expect(player.tap('reload').wait(2.1).ammunition).eql([25, 150]);
    expect(player.wait(0.1).ammunition).eql([30, 145]);
  });

  it('does not fire in a sprint', () => {
    expect(
      rifleman()
        .hold({ move: [0, 1], sprint: true, fire: true })
        .wait(2).ammunition,
    ).eql([30, 150]);
  });

  it('sends bullets out at 850 m/s', () => {
    const { world } = rifleman().tap('fire').wait(0.1);
    expect(Math.hypot(world.projectiles.x[0], world.projectiles.z[0])).closeTo(85, 0.1);
  });

  it('spreads 2.5 degrees from the hip, and 0.3 on the sights after 0.2 s', () => {
    const player = rifleman().wait(0.1);
    expect(spreadOf(player)).closeTo(2.5, 1e-4);
    player.hold({ aim: true });
    expect(timeUntil(player.match, () => spreadOf(player) < 0.3001, 1)).closeTo(0.3, 0.001);
  });

  it('widens in sustained fire to 1.8 times the hip spread, and settles again', () => {
    const player = rifleman().hold({ fire: true }).wait(2.95);
    expect(spreadOf(player)).closeTo(4.5, 1e-4);
    expect(spreadOf(player.wait(1))).closeTo(2.5, 1e-4);
  });

  it('fills the cone of its spread, and never leaves it', () => {
    const player = rifleman();
    const shots = record(player.match, 'playerFired');
    const sight = { x: 100, y: 60, z: 30 };
    for (let shot = 0; shot < 30; shot++) player.aimAt(sight).tap('fire').wait(0.5);
    const line = [sight.x, sight.y - 1.65 + 0.074, sight.z];
    const strays = shots.map(
      ({ to }) =>
        Math.acos((to.x * line[0] + to.y * line[1] + to.z * line[2]) / Math.hypot(...line)) / DEGREE,
    );
    expect(Math.max(...strays)).within(2.2, 2.51);
  });

  for (const [name, aim, degrees] of [
    ['from the hip', false, 0.4],
    ['on the sights', true, 0.25],
  ]) {
    it(`kicks ${degrees} degrees a shot ${name}, and gives back 70% in 0.3 s`, () => {
      const player = rifleman().hold({ aim }).wait(0.5).hold({ fire: true }).wait(1).hold({ fire: false });
      expect(pitchOf(player)).closeTo(degrees * 10, 1e-3);
      expect(pitchOf(player.wait(0.15))).within(degrees * 4, degrees * 9);
      expect(pitchOf(player.wait(0.16))).closeTo(degrees * 3, 1e-3);
      expect(pitchOf(player.wait(1))).closeTo(degrees * 3, 1e-3);
    });
  }

  it('kicks up to 0.15 degrees to either side', () => {
    const player = rifleman().hold({ fire: true });
    const headings = Array.from(
      { length: 30 },
      () => player.wait(0.1).world.transform.heading[player.id] / DEGREE,
    );
    const kicks = headings.slice(1).map((heading, shot) => heading - headings[shot]);
    expect(Math.max(...kicks)).within(0.1, 0.15);
    expect(Math.min(...kicks)).within(-0.15, -0.1);
  });

  it('is restocked in a safe own point, and in no other', () => {
    const spareAfter = (owner) => {
      const player = rifleman({ map: { points: [{ id: 'A', at: [0, 0], radius: 50, owner }] } });
      return player.hold({ fire: true }).wait(3).hold({ fire: false }).wait(4).ammunition[1];
    };
    expect(spareAfter('coalition')).equal(150);
    expect(spareAfter('vpa')).equal(120);
  });
});
