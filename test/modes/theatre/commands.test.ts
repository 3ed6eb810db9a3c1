import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { REFUSALS } from '../../../src/components/theatre-commands.ts';
import { openSave, saveMatch } from '../../../src/modes/save.ts';
import { piecesOf } from '../../../src/rules/theatre/position.ts';
import { BASES, CONTENT, order, stageWar, THEATRE } from '../../support/war.ts';

describe('a command in the hex war', () => {
  const staged = () => {
    const war = stageWar({
      units: [
        ['tank', 0, [3, 3]],
        ['infantry', 0, [2, 3]],
        ['fighter', 0, [4, 4]],
        ['artillery', 0, [5, 2]],
        ['infantry', 0, [0, 6]],
        ['tank', 1, [4, 3]],
      ],
      cities: [[[3, 3], 0]],
    });
    war.world.treasury.money[0] = 550;
    war.world.treasury.industry[0] = 0;
    order(war, { type: 'move', from: [0, 6], to: [0, 7] });
    return war;
  };

  const ILLEGAL: [string, any][] = [
    ['malformed', { type: 'move', from: [3, 3] }],
    ['offTheBoard', { type: 'move', from: [3, 3], to: [3, -1] }],
    ['noUnit', { type: 'move', from: [9, 9], to: [9, 8] }],
    ['notYours', { type: 'move', from: [4, 3], to: [5, 3] }],
    ['hasMoved', { type: 'move', from: [0, 7], to: [0, 8] }],
    ['hasNotMoved', { type: 'undo', at: [3, 3] }],
    ['occupied', { type: 'move', from: [3, 3], to: [2, 3] }],
    ['outOfReach', { type: 'move', from: [3, 3], to: [3, 7] }],
    ['noEnemy', { type: 'attack', from: [3, 3], to: [2, 3] }],
    ['outOfRange', { type: 'attack', from: [2, 3], to: [4, 3] }],
    ['outOfRange', { type: 'attack', from: [5, 2], to: [4, 3] }],
    ['notOnTheGround', { type: 'fight', from: [4, 4], to: [4, 3] }],
    ['cannotCapture', { type: 'capture', at: [3, 3] }],
    ['nothingToCapture', { type: 'capture', at: [2, 3] }],
    ['notYourCity', { type: 'recruit', at: BASES[1], unit: 'infantry' }],
    ['occupied', { type: 'recruit', at: [3, 3], unit: 'infantry' }],
    ['unknownUnit', { type: 'recruit', at: BASES[0], unit: 'dragon' }],
    ['tooLittleMoney', { type: 'recruit', at: BASES[0], unit: 'bomber' }],
    ['tooLittleIndustry', { type: 'recruit', at: BASES[0], unit: 'heavyTank' }],
  ];

  for (const [reason, command] of ILLEGAL) {
    it(`changes nothing if it is refused: ${command.type}, ${reason}`, () => {
      const war = staged();
      const before = war.snapshot().arrays;
      expect(order(war, command)).to.equal(reason);
      expect(war.snapshot().arrays).to.eql(before);
    });
  }

  it('is refused if it would fall in an AI’s turn, and waits if it follows one', () => {
    const afterEnding = (times: number) => {
      const war = THEATRE.createMatch(CONTENT, { ai: { coalition: 'human' } });
      const reasons: string[] = [];
      war.listen(({ type, detail }) => type === 'refused' && reasons.push(REFUSALS[detail]));
      for (let i = 0; i < times; i++) war.send({ type: 'endTurn' });
      war.step();
      return { war, reasons };
    };
    const [once, twice] = [afterEnding(1), afterEnding(2)];
    expect(once.war.refusalOf({ type: 'endTurn' })).to.equal('notYourTurn');
    expect(twice.war.run().report()).to.eql(once.war.run().report());
    expect([once.reasons, twice.reasons]).to.eql([[], ['notYourTurn']]);

    const early = afterEnding(1);
    early.war.run(1).send({ type: 'endTurn' });
    expect([early.war.run().report().turn, early.reasons]).to.eql([3, []]);
  });

  it('has a sentence for each refusal', () => {
    expect(CONTENT.text.theatre.refusals).to.have.all.keys(...REFUSALS);
  });

  it('never leaves money negative or two units on a hex, under random legal play', () => {
    const play = (seed) => {
      const war = THEATRE.createMatch(CONTENT, { seed, ai: { coalition: 'random', vpa: 'random' } });
      const { world } = war;
      war.listen(({ type }) => {
        const hexes = world.lists.pieces.toArray().map((id) => world.piece.hex[id]);
        expect(type).to.not.equal('refused');
        expect(Math.min(...world.treasury.money, ...world.treasury.industry)).to.be.at.least(0);
        expect([new Set(hexes).size, piecesOf(world).length]).to.eql([hexes.length, hexes.length]);
      });
      war.run(300);
    };
    fc.assert(fc.property(fc.nat(), play), { seed: 1, numRuns: 6 });
  });
});

describe('a saved war', () => {
  it('goes on as it would have, from the middle of an AI’s turn', async () => {
    const war = THEATRE.createMatch(CONTENT, { seed: 4 }).run(40.2);
    expect(war.world.orderDesk.count[0]).to.be.above(0);
    const resumed = await openSave(saveMatch(war), 'war.save');
    expect(resumed.run(30).report()).to.eql(war.run(30).report());
  });

  it('from the first release still opens', async () => {
    const bytes = readFileSync(new URL('../../fixtures/theatre-1.save', import.meta.url));
    const war: any = await openSave(bytes, 'theatre-1.save');
    expect(war.report()).to.include({ seconds: 20 });
    expect(war.run(20).report().units).to.have.length.above(4);
  });

  it('is handed over with a side for a person', () => {
    const war = THEATRE.createMatch(CONTENT, {}).run(0.6);
    const taken = war.handOver();
    expect([taken.hash(), taken.options.ai.vpa]).to.eql([war.hash(), 'human']);
  });

  it('runs only until a person has to move', () => {
    const war = THEATRE.createMatch(CONTENT, { ai: { vpa: 'human' } });
    expect(war.run().report()).to.include({ turn: 1, toMove: 'vpa' });
  });
});
