import { expect } from 'chai';
import { incomeOf } from '../../../src/rules/theatre/cities.ts';
import { Reach } from '../../../src/rules/theatre/movement.ts';
import {
  BASES,
  CONTENT,
  order,
  passRound,
  PEOPLE,
  type Staging,
  stageWar,
  THEATRE,
} from '../../support/war.ts';

describe('the hex war’s units', () => {
  it('have their figures', () => {
    const rows = CONTENT.pieceTypes.map((t) => [
      t.id,
      t.cost,
      t.attack,
      t.defence,
      t.move,
      t.health,
      ...t.range,
      t.worth,
    ]);
    expect(rows).to.eql([
      ['infantry', 100, 5, 3, 2, 10, 1, 1, 30],
      ['tank', 300, 10, 8, 3, 15, 1, 1, 60],
      ['heavyTank', 500, 14, 12, 2, 22, 1, 1, 90],
      ['artillery', 250, 12, 2, 1, 8, 2, 3, 50],
      ['fighter', 400, 15, 5, 5, 12, 1, 1, 80],
      ['bomber', 600, 20, 3, 4, 12, 1, 1, 120],
    ]);
  });

  describe('move', () => {
    /** How far along the top row, with the row beside it flooded. */
    const furthest = (type, terrain: Staging['terrain'] = [], others: Staging['units'] = []) => {
      const shore = Array.from({ length: 12 }, (_, q): any => ['water', [q, 1]]);
      const war = stageWar({ units: [[type, 0, [0, 0]], ...others], terrain: [...shore, ...terrain] });
      return Math.max(...new Reach(war.world).of(war.idAt([0, 0])).stops.filter((hex) => hex < 20));
    };

    it('as far as the terrain allows, and always one step', () => {
      expect(furthest('tank')).to.equal(3);
      expect(furthest('tank', [['forest', [1, 0]]])).to.equal(2);
      expect(furthest('tank', [['mountain', [2, 0]]])).to.equal(1);
      expect(furthest('tank', [['water', [1, 0]]])).to.equal(0);
      expect(furthest('artillery', [['mountain', [1, 0]]])).to.equal(1);
    });

    it('over anything, if they fly', () => {
      expect(
        furthest('fighter', [
          ['water', [1, 0]],
          ['mountain', [2, 0]],
        ]),
      ).to.equal(5);
    });

    it('through friends but not onto them, and never through enemies', () => {
      expect(
        furthest(
          'tank',
          [],
          [
            ['infantry', 0, [1, 0]],
            ['infantry', 0, [3, 0]],
          ],
        ),
      ).to.equal(2);
      expect(furthest('tank', [], [['infantry', 1, [2, 0]]])).to.equal(1);
    });

    it('back again, until they have attacked', () => {
      const war = stageWar({
        units: [
          ['tank', 0, [2, 2]],
          ['tank', 1, [5, 2]],
        ],
      });
      order(war, { type: 'move', from: [2, 2], to: [3, 3] });
      expect(order(war, { type: 'undo', at: [3, 3] })).to.be.undefined;
      expect(order(war, { type: 'move', from: [2, 2], to: [4, 2] })).to.be.undefined;
      expect(order(war, { type: 'attack', from: [4, 2], to: [5, 2] })).to.be.undefined;
      expect(order(war, { type: 'undo', at: [4, 2] })).to.equal('hasActed');
    });
  });

  describe('fight', () => {
    const fight = (
      attacker,
      defender,
      { health = undefined as any, to = [3, 2] as any, ...more } = {} as any,
    ) => {
      const war = stageWar({
        units: [
          [attacker, 0, [2, 2], health],
          [defender, 1, to],
        ],
        ...more,
      });
      expect(order(war, { type: 'attack', from: [2, 2], to })).to.be.undefined;
      return [war.healthAt([2, 2]), war.healthAt(to)];
    };

    it('for attack² / (attack + defence), and a survivor strikes back with what it has left', () => {
      // 100 / 18 rounds to 6. At 9 of 15 the answer has an attack of 7.75, and 60 / 15.75 rounds to 4.
      expect(fight('tank', 'tank')).to.eql([11, 9]);
    });

    it('at the root of their share of health, and for at least 1', () => {
      // A quarter of its health is half its attack: 100 / 18 again.
      expect(fight('bomber', 'tank', { health: 3 })[1]).to.equal(9);
      expect(fight('infantry', 'heavyTank', { health: 1 })).to.eql([0, 21]);
    });

    it('with the terrain’s bonuses, unless they fly', () => {
      expect(fight('tank', 'tank', { terrain: [['mountain', [3, 2]]] })[1]).to.equal(10);
      expect(fight('tank', 'tank', { terrain: [['mountain', [2, 2]]] })[1]).to.equal(8);
      expect(fight('tank', 'tank', { cities: [[[3, 2]]] })[1]).to.equal(10);
      expect(fight('fighter', 'fighter', { terrain: [['mountain', [2, 2]]] })).to.eql(
        fight('fighter', 'fighter'),
      );
    });

    it('with no answer from the dead, or from beyond their range', () => {
      expect(fight('bomber', 'infantry')).to.eql([12, 0]);
      expect(fight('artillery', 'tank', { to: [4, 2] })).to.eql([8, 8]);
      expect(fight('infantry', 'artillery')).to.eql([10, 4]);
    });
  });

  describe('capture', () => {
    const actionsToTake = (war, at) => {
      let actions = 0;
      for (; war.ownerAt(at) !== 0; actions++) {
        expect(order(war, { type: 'capture', at })).to.be.undefined;
        passRound(war);
      }
      return actions;
    };

    it('a city in two actions, and a base in four', () => {
      const war = stageWar({
        units: [
          ['infantry', 0, [3, 3]],
          ['infantry', 0, BASES[1], 1],
        ],
        cities: [[[3, 3]], [[8, 8], 1]],
      });
      expect([actionsToTake(war, [3, 3]), actionsToTake(war, BASES[1])]).to.eql([2, 4]);
    });

    it('from the start again, if they leave; an undo loses nothing', () => {
      const war = stageWar({ units: [['infantry', 0, [3, 3]]], cities: [[[3, 3]]] });
      order(war, { type: 'capture', at: [3, 3] });
      passRound(war);
      order(war, { type: 'move', from: [3, 3], to: [4, 3] });
      expect(war.world.piece.capturePoints[war.idAt([4, 3])]).to.equal(0);
      order(war, { type: 'undo', at: [4, 3] });
      expect(actionsToTake(war, [3, 3])).to.equal(1);
    });
  });
});

describe('the hex war’s money', () => {
  it('starts at 1,000 and 50 industry, with two infantry a side and every city neutral', () => {
    const { sides, units, cities } = THEATRE.createMatch(CONTENT, { ai: PEOPLE }).report();
    for (const side of ['coalition', 'vpa']) {
      expect(sides[side]).to.include({ money: 1000, industry: 50 });
      expect(units.filter((unit) => unit.side === side).map(({ type }) => type)).to.eql([
        'infantry',
        'infantry',
      ]);
    }
    expect(cities.map(({ owner }) => owner)).to.eql(['coalition', 'vpa', ...Array(10).fill('neutral')]);
  });

  it('grows by 100 a turn, 200 a base, 100 a city and what held terrain gives', () => {
    const war = stageWar({
      units: [
        ['tank', 0, [5, 5]],
        ['fighter', 0, [6, 5]],
      ],
      terrain: [
        ['mountain', [5, 5]],
        ['mountain', [6, 5]],
      ],
      cities: [[[3, 3], 0]],
    });
    expect(incomeOf(war.world, 1).money).to.equal(300);
    passRound(war);
    expect(war.report().sides.coalition).to.include({ money: 1420, industry: 61 });
    expect(war.report().sides.vpa.money).to.equal(1300 + CONTENT.theatre.secondMoveBonus);
  });

  it('buys a unit that acts next turn; a heavy one costs industry too', () => {
    const war = stageWar({});
    order(war, { type: 'recruit', at: BASES[0], unit: 'heavyTank' });
    expect(war.report().sides.coalition).to.include({ money: 500, industry: 25 });
    expect(order(war, { type: 'move', from: BASES[0], to: [1, 0] })).to.equal('hasActed');
    passRound(war);
    expect(order(war, { type: 'move', from: BASES[0], to: [1, 0] })).to.be.undefined;
  });
});

describe('the hex war is won', () => {
  it('when the enemy has no units', () => {
    const war = stageWar({
      units: [
        ['bomber', 0, [2, 2]],
        ['infantry', 1, [3, 2]],
      ],
      noBystanders: true,
    });
    order(war, { type: 'attack', from: [2, 2], to: [3, 2] });
    expect(war.report()).to.include({ winner: 'coalition', ending: 'destroyed' });
    expect(order(war, { type: 'endTurn' })).to.equal('warIsOver');
  });

  const takeBase = (more: Staging) => {
    const war = stageWar({ ...more, units: [['infantry', 0, BASES[1]], ...(more.units ?? [])] });
    war.world.piece.capturePoints[war.idAt(BASES[1])] = 15;
    order(war, { type: 'capture', at: BASES[1] });
    return war.report().ending;
  };

  it('by holding every city', () => {
    expect(takeBase({ units: [['heavyTank', 1, [5, 5]]], cities: [[[3, 3], 0]] })).to.equal('conquered');
    expect(takeBase({ cities: [[[3, 3], 1]] })).to.be.null;
  });

  it('when the enemy has nowhere to recruit and too little to fight with', () => {
    expect(takeBase({ cities: [[[3, 3]]] })).to.equal('spent');
    expect(takeBase({ units: [['heavyTank', 1, [5, 5]]], cities: [[[3, 3]]] })).to.be.null;
  });

  it('by the evaluation, after 100 turns', () => {
    for (const [units, winner] of [
      [[['tank', 1, [8, 5]]], 'vpa'],
      [[], 'draw'],
    ] as any) {
      const war = stageWar({ units });
      war.world.turn.number[0] = 99;
      passRound(war);
      war.world.treasury.money.fill(0).set([300]);
      expect(war.isOver).to.be.false;
      passRound(war);
      expect(war.report()).to.include({ winner, ending: 'turnLimit', turn: 100 });
    }
  });
});
