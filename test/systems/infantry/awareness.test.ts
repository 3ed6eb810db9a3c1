import { expect } from 'chai';
import { foe, rifleman, startDetected, wallAt } from '../../support/rifleman.ts';
import { idOf, onEitherSide, record, timeUntil } from '../../support/staging.ts';

const isDetected = ({ match }) => match.report().player.detected;
const levelOf = ({ match, world }, name) => world.awareness.level[idOf(match, name)];

/** A sniper team's watch on a player who moves, if at all, across its line of sight. */
function watch(distance, stance, held = {}, map = {}) {
  return rifleman({ map, player: { stance, heading: 0 }, units: [foe('sniperTeam', distance)] }).hold(held);
}

describe('detecting the player', () => {
  onEitherSide((us, them) => {
    const facing = (distance, player) =>
      rifleman({
        player: { side: us, ...player },
        units: [foe('rifleSquad', distance, { side: them, holdFire: false })],
      });

    it('check 7: an undetected player in range is on no candidate list, and a detected one is', () => {
      const player = facing(200, { stance: 'prone' });
      const { world, match, id } = player;
      const isCandidate = () => world.weapon.candidates.includes(world.entities.refOf(id));
      expect(timeUntil(match, isCandidate, 10)).equal(Infinity);
      player.hold({ stance: 'standing' });
      expect(timeUntil(match, isCandidate, 3)).below(13);
    });

    it('check 8: prone at 200 m he is undetected; running upright at 395 m, detected', () => {
      expect(isDetected(facing(200, { stance: 'prone' }).wait(10))).equal(false);
      expect(
        isDetected(
          facing(395, { heading: 0 })
            .hold({ move: [0, 1] })
            .wait(1),
        ),
      ).equal(true);
    });
  });

  const MOVING = { move: [0, 1] };
  for (const [name, range, stance, held, map] of [
    ['standing still', 280, 'standing'],
    ['running', 400, 'standing', MOVING],
    ['sprinting', 520, 'standing', { ...MOVING, sprint: true }],
    ['moving crouched', 250, 'crouched', MOVING],
    ['crawling', 120, 'prone', MOVING],
    ['running partly hidden', 200, 'standing', MOVING, wallAt(1, 1.2)],
  ]) {
    it(`finds him ${name} within ${range} m`, () => {
      expect(
        [range - 2, range + 2].map((metres) => isDetected(watch(metres, stance, held, map).wait(1))),
      ).eql([true, false]);
    });
  }

  it('takes about 0.5 s, and is announced once', () => {
    const player = watch(100, 'standing');
    const detections = record(player.match, 'detected');
    player.wait(3);
    expect(detections).length(1);
    expect(detections[0].time).closeTo(0.5, 0.1);
  });

  it('does not see through a wall or a vehicle', () => {
    expect(isDetected(watch(50, 'standing', {}, wallAt(1, 3)).wait(3))).equal(false);
    const truck = foe('truck', 3, { name: 'truck', side: 'coalition', heading: 0 });
    expect(isDetected(rifleman({ units: [foe('sniperTeam', 50), truck] }).wait(3))).equal(false);
  });

  it('hears a shot at once within 600 m, seen or not, for a second', () => {
    expect(isDetected(watch(605, 'prone', {}, wallAt(1, 3)).tap('fire').wait(0.1))).equal(false);
    const player = watch(595, 'prone', {}, wallAt(1, 3)).tap('fire');
    expect([0.1, 0.85, 0.25].map((seconds) => isDetected(player.wait(seconds)))).eql([true, true, false]);
  });

  it('holds at any range while he is in sight, and fades 0.15 a second when he is not', () => {
    const player = startDetected(watch(600, 'standing', {}, wallAt(1, 1.3)));
    expect(isDetected(player.wait(5))).equal(true);
    const before = levelOf(player.hold({ stance: 'prone' }).wait(1), 'foe');
    expect(isDetected(player)).equal(false);
    expect(before - levelOf(player.wait(2), 'foe')).closeTo(0.3, 0.001);
  });

  it('lifts allies within 1,000 m to 0.5, and nobody on his own side', () => {
    const units = [
      foe('sniperTeam', 100),
      foe('sniperTeam', 1090, { name: 'near' }),
      foe('sniperTeam', 1110, { name: 'far' }),
      foe('sniperTeam', 20, { name: 'friend', side: 'coalition' }),
    ];
    const player = rifleman({ map: { size: 2400 }, units });
    timeUntil(player.match, () => isDetected(player), 1);
    expect(levelOf(player, 'near')).closeTo(0.5, 0.02);
    expect([levelOf(player, 'far'), levelOf(player, 'friend')]).eql([0, 0]);
  });
});
