import { expect } from 'chai';
import { Recorder } from '../../../src/engine/replay/recorder.ts';
import { openReplay, replayOf } from '../../../src/modes/replay.ts';
import { openSave, saveMatch } from '../../../src/modes/save.ts';
import { planBattle } from '../../../src/modes/theatre/battle-plan.ts';
import { survivorsOf } from '../../../src/modes/theatre/engagement.ts';
import { place } from '../../../src/rules/theatre/movement.ts';
import { piecesOf } from '../../../src/rules/theatre/position.ts';
import { decodeReplay, encodeReplay } from '../../../src/schema/replay-file.ts';
import { CONTENT, order, PEOPLE, type Staging, stageWar, THEATRE } from '../../support/war.ts';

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
      'tank',
      'rifleSquad',
      'antiTankSquad',
      'rifleSquad',
    ]);
    expect(typesOf('vpa')).to.eql(['rifleSquad', 'antiTankSquad', 'machineGunSquad', 'antiTankSquad']);
    expect(player).to.include({ alive: true, vehicle: 'tank' });
  });

  it('is fought on the ground of the defender’s hex', () => {
    const [plain, forest, city] = [{}, { terrain: [['forest', [4, 3]]] }, { cities: [[[4, 3]]] }].map(
      (more: any) => (planBattle(engaged(more).world, 1) as any).map,
    );
    expect(forest.woods.length).to.be.above(plain.woods.length * 3);
    expect(city.buildings.length).to.be.above(plain.buildings.length * 3);
  });

  it('takes the player’s commands, and is part of the war’s save and replay', async () => {
    const start = () => {
      const war = THEATRE.createMatch(CONTENT, { ai: PEOPLE });
      const [ours, theirs] = [0, 1].map((side) => piecesOf(war.world, side)[0]);
      const { grid } = war.world.board;
      const from = war.world.piece.hex[ours];
      place(war.world, theirs, from + 1);
      war.send({ type: 'fight', from: grid.axialOf(from), to: grid.axialOf(from + 1) });
      return war;
    };
    const war = start();
    const recorder = new Recorder(war);
    war.run(1).world.battle!.send({
      type: 'input',
      move: [0, 1],
      heading: 0,
      pitch: 0,
      stance: 'standing',
      buttons: 0,
    });
    expect(war.run(2).hash()).to.not.equal(start().run(3).hash());
    const resumed = await openSave(saveMatch(war), 'war.save');
    expect(resumed.run(3).hash()).to.equal(war.run(3).hash());

    const { match, playback } = await openReplay(
      decodeReplay(encodeReplay(await replayOf(war, recorder)), 'w'),
      'w',
    );
    while (!playback.isOver) match.step();
    expect([match.hash(), playback.divergence]).to.eql([war.hash(), undefined]);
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
