import { expect } from 'chai';
import { planBattle } from '../../../src/modes/theatre/battle-plan.ts';
import { survivorsOf } from '../../../src/modes/theatre/engagement.ts';
import { order, type Staging, stageWar } from '../../support/war.ts';

const UNITS: Staging['units'] = [
  ['heavyTank', 0, [3, 3]],
  ['infantry', 1, [4, 3], 6],
  ['infantry', 0, [2, 3]],
  ['artillery', 1, [5, 3]],
  ['fighter', 1, [4, 4]],
  ['tank', 1, [7, 3]],
];

function engaged(more: Staging = {}) {
  const war = stageWar({ units: UNITS, ...more });
  order(war, { type: 'fight', from: [3, 3], to: [4, 3] });
  return war;
}

describe('an attack that is fought in person', () => {
  it('fields the two pieces and their neighbours on the ground, fewer for the damaged, and the player', () => {
    const { units, player } = engaged().world.battle!.report() as any;
    const typesOf = (side) => units.filter((unit) => unit.side === side).map(({ type }) => type);
    expect(typesOf('coalition')).to.eql([
      'tank',
      'tank',
      'tank',
      'rifleSquad',
      'antiTankSquad',
      'rifleSquad',
    ]);
    expect(typesOf('vpa')).to.eql(['rifleSquad', 'antiTankSquad', 'machineGunSquad', 'antiTankSquad']);
    expect(player.alive).to.be.true;
  });

  it('is fought on the ground of the defender’s hex', () => {
    const [plain, forest, city] = [{}, { terrain: [['forest', [4, 3]]] }, { cities: [[[4, 3]]] }].map(
      (more: any) => (planBattle(engaged(more).world, 1) as any).map,
    );
    expect(forest.woods.length).to.be.above(plain.woods.length * 3);
    expect(city.buildings.length).to.be.above(plain.buildings.length * 3);
  });

  it('takes the player’s commands, and is part of the war’s snapshot and hash', () => {
    const [war, idle, restored] = [engaged(), engaged(), stageWar({ units: UNITS })];
    war.send({
      type: 'battle',
      command: { type: 'input', move: [0, 1], heading: 0, pitch: 0, stance: 'standing', buttons: 0 },
    });
    expect(war.run(3).hash()).to.not.equal(idle.run(3).hash());
    restored.restore(war.snapshot());
    expect(restored.run(3).hash()).to.equal(war.run(3).hash());
  });

  it('comes back to the board as health', () => {
    const war = engaged();
    const { battle, piece } = war.world;
    const before = piece.health.slice();
    let shares;
    while (war.world.battle) {
      shares = war.world.tick % 60 === 0 ? survivorsOf(war.world, battle!) : shares;
      war.step();
    }
    expect(Math.min(...shares.values())).to.be.below(1);
    for (const [id, share] of shares) expect(piece.health[id]).to.be.closeTo(before[id] * share, 1);
    expect([war.healthAt([4, 4]), war.healthAt([7, 3])]).to.eql([12, 15]);
    expect(war.refusalOf({ type: 'move', from: [3, 3], to: [3, 4] })).to.be.oneOf(['hasActed', 'noUnit']);
  });
});
