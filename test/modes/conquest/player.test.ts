import { expect } from 'chai';
import fc from 'fast-check';
import { DeathCause } from '../../../src/components/soldier.ts';
import { InputError } from '../../../src/engine/input-error.ts';
import { createMatch } from '../../../src/modes/conquest/match.ts';
import { suppress } from '../../../src/rules/damage.ts';
import { killPlayer } from '../../../src/rules/player/health.ts';
import { canDeploy, spawnChoices } from '../../../src/rules/player/spawn-choices.ts';
import { canStand } from '../../../src/space/footing.ts';
import { foe, Rifleman, rifleman } from '../../support/rifleman.ts';
import { content, onEitherSide, record, stage } from '../../support/staging.ts';

const TICK = 1 / 120;
const AT_BASE = { type: 'deploy', at: 'base' };
const RUN = { type: 'input', move: [0, 1], heading: 0, pitch: 0, stance: 'standing', buttons: 0 };

const join = (side = 'coalition') => new Rifleman(createMatch(content, { player: 'human', side }));
const isAlive = ({ match }) => match.report().player.alive;
const distanceTo = (player, { x, z }) => Math.hypot(player.x - x, player.z - z);

function send(player, command) {
  player.match.send(command);
  return player.wait(TICK);
}

/** Whether a tick with the command ends as one without it does. */
function changesNothing(player, command) {
  const before = player.match.snapshot();
  const undisturbed = player.wait(TICK).match.hash();
  player.match.restore(before);
  return send(player, command).match.hash() === undisturbed;
}

describe('the player in a match', () => {
  it('is in no report without a player, and waits as an idle one', () => {
    expect(stage({}).report().player).equal(null);
    expect(createMatch(content, { player: 'idle' }).run(1).report().player).include({
      alive: false,
      deaths: 0,
    });
  });

  onEitherSide((us) => {
    it('deploys at his base, dies for a ticket, and redeploys whole after 10 s', () => {
      const player = send(join(us), AT_BASE);
      const { world, match, id } = player;
      const base = world.field.bases[us === 'vpa' ? 1 : 0];
      expect(distanceTo(player, base)).below(base.radius);
      expect(world.transform.heading[id]).closeTo(base.heading, 1e-3);
      expect(canStand(world.field, content.soldierMobility, player.x, player.z)).equal(true);

      player.hold({ fire: true, pitch: 60, stance: 'prone' }).wait(1);
      killPlayer(world, id, DeathCause.fell, 0);
      expect(match.report().ticketsLost[us].player).equal(1);
      expect(isAlive(send(player.wait(10 - TICK), AT_BASE))).equal(false);
      expect(isAlive(send(player, AT_BASE))).equal(true);
      expect([player.hp, ...player.ammunition, world.gun.recoilPitch[id]]).eql([100, 30, 150, 0]);
      expect(player.eyeHeight).closeTo(1.65, 1e-4);
    });
  });

  it('deploys at a point only if his side owns it', () => {
    const player = join();
    const command = { type: 'deploy', at: 'point', id: 1 };
    expect(changesNothing(player, command)).equal(true);
    player.world.points.owner[1] = 0;
    player.world.points.value[1] = 100;
    const point = player.world.field.points[1];
    expect(distanceTo(send(player, command), point)).below(point.radius);
  });

  it('deploys beside a friendly squad only if it is not under fire', () => {
    const player = join();
    const { world } = player;
    const [pinned, free] = spawnChoices(world).filter(({ at }) => at === 'squad');
    suppress(world, world.entities.resolve(pinned.id), 0, 0);
    expect(spawnChoices(world).filter(({ isOpen }) => !isOpen)).eql([{ ...pinned, isOpen: false }]);
    const enemy = world.lists.fieldedSquads.toArray().find((squad) => world.unit.side[squad] === 1);
    for (const id of [pinned.id, world.entities.refOf(enemy)]) {
      expect(changesNothing(player, { type: 'deploy', at: 'squad', id })).equal(true);
    }
    expect(distanceTo(send(player, { type: 'deploy', at: 'squad', id: free.id }), free)).within(5, 13);
  });

  it('deploys as the class that he picks, and next time at the beacon that he left', () => {
    const player = send(join(), { type: 'deploy', at: 'base', class: 'recon' });
    const { world } = player.take('spawnBeacon').tap('fire').wait(0.1);
    killPlayer(world, player.id, DeathCause.fell, 0);
    const beacon = spawnChoices(player.wait(10).world).find(({ at }) => at === 'beacon');
    send(player, { type: 'deploy', at: 'beacon', id: beacon.id, class: 'engineer' });
    expect([player.hp, world.content.classTypes[world.soldier.class[player.id]].id]).eql([100, 'engineer']);
    expect(distanceTo(player, beacon)).below(3);
  });

  it('cannot deploy for a side with no tickets', () => {
    const { world } = join();
    expect(canDeploy(world)).equal(true);
    world.armies.tickets[0] = 0;
    expect(canDeploy(world)).equal(false);
  });

  it('is unchanged by a command that is untimely or malformed', () => {
    const player = join();
    for (const command of [
      RUN,
      { ...AT_BASE, class: 'wizard' },
      { ...AT_BASE, at: 'moon' },
      { ...AT_BASE, at: 'point' },
    ]) {
      expect(changesNothing(player, command), JSON.stringify(command)).equal(true);
    }
    send(player, AT_BASE);
    const faults = [
      { move: [0, NaN] },
      { move: [0, 9] },
      { heading: 0.5 },
      { pitch: -1 },
      { stance: 'flying' },
      { type: 'x' },
    ];
    for (const command of [AT_BASE, null, 'fire', ...faults.map((fault) => ({ ...RUN, ...fault }))]) {
      expect(changesNothing(player, command), JSON.stringify(command)).equal(true);
    }
    expect(changesNothing(player, RUN)).equal(false);
  });

  it('has 10 s to come back to the map', () => {
    const leave = () =>
      rifleman({ player: { at: [699.9, 0] } })
        .hold({ move: [0, 1] })
        .wait(4);
    const deserter = leave();
    const deaths = record(deserter.match, 'playerDied');
    expect(deserter.world.soldier.desertionTick[deserter.id] / 120).closeTo(10.1, 0.02);
    deserter.wait(7);
    expect(deaths[0].detail).equal(DeathCause.deserted);
    expect(deaths[0].time).closeTo(10.1, 0.02);

    const penitent = leave().hold({ heading: 270 }).wait(10);
    expect([penitent.hp, penitent.world.soldier.desertionTick[penitent.id]]).eql([100, 0]);
  });
});

describe('a scenario’s player', () => {
  const script = [
    { time: 0, move: [0, 1], sprint: true },
    { time: 5, move: [0, 0], sprint: false, stance: 'prone', fire: true },
  ];

  it('follows a script, each step holding until it is changed', () => {
    const player = rifleman({ player: { at: [-500, 0], script } });
    const shots = record(player.match, 'playerFired');
    const { at, hp, alive, detected } = player.wait(6).match.report().player;
    expect(at[0]).closeTo(-465, 0.1);
    expect({ hp, alive, detected }).eql({ hp: 100, alive: true, detected: false });
    expect([shots[0].time, shots.length]).eql([5, 10]);
    expect(player.eyeHeight).closeTo(0.35, 1e-4);
  });

  it('looks where a step says, whatever the recoil, and takes steps in order of time', () => {
    const steps = [
      { time: 1, fire: false, heading: -90, pitch: 10 },
      { time: 0, fire: true },
    ];
    const { world, id } = rifleman({ player: { script: steps } }).wait(2);
    expect(world.transform.heading[id]).closeTo(-Math.PI / 2, 1e-4);
    expect(world.transform.pitch[id]).closeTo(Math.PI / 18, 1e-4);
  });

  it('has one life', () => {
    const player = rifleman();
    killPlayer(player.world, player.id, DeathCause.fell, 0);
    expect(isAlive(send(player.wait(11), AT_BASE))).equal(false);
  });

  it('is refused with a class that does not exist', () => {
    expect(() => stage({ player: { class: 'wizard' } })).throw(
      InputError,
      /player\.class.*"wizard".*assault/,
    );
  });

  it('fights on alike from a snapshot taken at any tick, with bullets in the air', () => {
    const fight = () =>
      rifleman({
        player: { script: [{ time: 0, fire: true, aim: true, move: [1, 0] }] },
        units: [foe('rifleSquad', 150, { holdFire: false })],
      }).match;
    const ending = fight().run(5).hash();
    const property = fc.property(fc.integer({ min: 1, max: 599 }), (tick) => {
      const resumed = fight();
      resumed.restore(
        fight()
          .run(tick / 120)
          .snapshot(),
      );
      return resumed.run((600 - tick) / 120).hash() === ending;
    });
    fc.assert(property, { seed: 1, numRuns: 8 });
  });
});
