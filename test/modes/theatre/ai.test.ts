import { expect } from 'chai';
import { Random } from '../../../src/engine/random.ts';
import { bestOf, scoreAttack, scoreExchange } from '../../../src/modes/theatre/ai/actions.ts';
import { favouriteAtBase, recruitForTasks } from '../../../src/modes/theatre/ai/advanced.ts';
import { Draft } from '../../../src/modes/theatre/ai/draft.ts';
import { planTurn } from '../../../src/modes/theatre/ai/plan-turn.ts';
import { Search, shortlist } from '../../../src/modes/theatre/ai/search.ts';
import { appraise } from '../../../src/modes/theatre/ai/stance.ts';
import { assign, influenceOn, tasksFor } from '../../../src/modes/theatre/ai/tasks.ts';
import { evaluate, standingOf } from '../../../src/rules/theatre/evaluation.ts';
import { piecesOf } from '../../../src/rules/theatre/position.ts';
import { compileOverlays, parseSetting } from '../../../src/schema/overlay.ts';
import { BASES, CONTENT, type Staging, stageWar, THEATRE } from '../../support/war.ts';

const typeNamed = (name) => CONTENT.pieceTypes.find(({ id }) => id === name)!;
const draftOf = (war, side = 0) => new Draft(war.world, side, new Random().seed(1));

describe('an action’s score', () => {
  const tank = typeNamed('tank');
  const score = (damage, counter, ours = 15, theirs = 15) =>
    scoreExchange(
      CONTENT.generals.scores,
      { type: tank, health: ours },
      { type: tank, health: theirs },
      { damage, counter },
    );

  it('is 20 for 5 damage to a tank, 18 more for a kill, and 20 more for drawing no counter', () => {
    expect(score(5, 0) - score(0, 0)).to.equal(20);
    expect(score(5, 0, 15, 5) - score(5, 0)).to.equal(18);
    expect(score(0, 0)).to.equal(20);
  });

  it('falls by 1.8 times the worth that is lost, and by 1.5 times its worth if the attacker dies', () => {
    expect(score(0, 5)).to.be.closeTo(-36, 1e-9);
    expect(score(0, 5, 5) - score(0, 5)).to.be.closeTo(-90, 1e-9);
  });

  it('is 40 for capturing', () => {
    const war = stageWar({ units: [['infantry', 0, [3, 3]]], cities: [[[4, 3], 1]] });
    const best = bestOf(draftOf(war).actionsOf(war.idAt([3, 3]), () => 0));
    expect(best).to.include({ to: war.hex([4, 3]), captures: true });
    expect(best.score).to.be.closeTo(40, 0.02);
  });

  it('is higher against a unit in a city, for all its cover', () => {
    for (const attacker of CONTENT.pieceTypes.filter(({ range }) => range[0] === 1)) {
      const [inTheOpen, inACity] = [[], [[[4, 3]]]].map((cities: any) => {
        const war = stageWar({
          units: [
            [attacker.id, 0, [3, 3]],
            ['tank', 1, [4, 3]],
          ],
          cities,
        });
        return scoreAttack(war.world, war.idAt([3, 3]), war.hex([3, 3]), war.idAt([4, 3]));
      });
      expect(inACity, attacker.id).to.be.above(inTheOpen);
    }
  });
});

describe('the evaluation', () => {
  const standing = (staging: Staging) => standingOf(stageWar(staging).world, 0);

  it('counts power, health and worth; income and money; and cities', () => {
    const war = stageWar({ units: [['tank', 0, [5, 5], 5]], cities: [[[3, 3], 0]] });
    war.world.treasury.money[0] += 500;
    expect(standingOf(war.world, 0)).to.eql({ military: 360, economy: 305, control: 80, tactics: 0 });
    war.world.city.owner[war.world.cities[1]] = -1;
    expect(standingOf(war.world, 0)).to.include({ economy: 905, control: 230 });
  });

  it('gives 30 for standing on a base and 15 on a city, and weighs terrain, support and threats', () => {
    const tactics = (more: Staging, ...units) =>
      standing({ units: [['tank', 0, [5, 5]], ...units], ...more }).tactics;
    expect(tactics({}, ['tank', 0, BASES[0]])).to.equal(30);
    expect(tactics({ cities: [[[5, 5]]] })).to.equal(15);
    expect(tactics({ terrain: [['forest', [5, 5]]] })).to.be.above(0);
    expect(tactics({}, ['tank', 0, [6, 5]])).to.be.above(0);
    expect(tactics({}, ['fighter', 1, [10, 5]])).to.be.below(0);
  });

  it('weighs them 40, 30, 20 and 10 in a hundred', () => {
    const { world } = stageWar({ units: [['tank', 0, [3, 3]]], cities: [[[3, 3], 0]] });
    expect(evaluate(world, 0)).to.be.closeTo(0.4 * 1080 + 0.3 * 300 + 0.2 * 80 + 0.1 * 15, 1e-9);
    expect(evaluate(world, 1)).to.equal(-evaluate(world, 0));
  });
});

describe('a stance', () => {
  const appraisal = (staging: Staging) => appraise(stageWar(staging).world, 0);
  const cities: any = [[[5, 5]], [[5, 8]]];

  it('is to expand, at 25 for each safe neutral city', () => {
    expect(appraisal({ cities })).to.include({ stance: 'expand', caseForExpanding: 50 });
    expect(appraisal({ cities, units: [['infantry', 1, [5, 3]]] }).caseForExpanding).to.equal(25);
  });

  it('is to attack with even forces, and to press with more', () => {
    expect(appraisal({}).stance).to.equal('attack');
    expect(appraisal({ units: [['tank', 0, [5, 5]]] }).stance).to.equal('press');
  });

  it('is to defend when the threat to the base passes 80, and no sooner', () => {
    const near: any = [
      ['infantry', 1, [1, 0]],
      ['infantry', 1, [0, 1]],
      ['fighter', 1, [2, 0]],
    ];
    expect(appraisal({ cities, units: near })).to.include({ baseThreat: 77.5, stance: 'expand' });
    expect(appraisal({ cities, units: [...near, ['infantry', 1, [4, 0]]] })).to.include({
      baseThreat: 82.5,
      stance: 'defend',
    });
    expect(appraisal({ units: [['infantry', 1, BASES[0]]] }).baseThreat).to.equal(100);
  });
});

describe('the influence map', () => {
  const at = (staging: Staging, ...places) => {
    const war = stageWar({ ...staging, noBystanders: true });
    return places.map((place) => Number(influenceOn(war.world, 0).values[war.hex(place)].toFixed(6)));
  };

  it('fades by 0.7 a hex from each unit’s power', () => {
    expect(at({ units: [['tank', 1, [12, 0]]] }, [12, 0], [13, 0], [14, 0])).to.eql([-18, -12.6, -8.82]);
  });

  it('weighs cities and bases by their owner', () => {
    expect([0, 1, -1].flatMap((owner) => at({ cities: [[[12, 0], owner]] }, [12, 0]))).to.eql([20, -20, 15]);
    expect(at({}, ...BASES)).to.eql([50, -50]);
    const { world } = stageWar({ noBystanders: true });
    world.city.owner[world.cities[0]] = -1;
    expect(influenceOn(world, 0).values[0]).to.equal(10);
  });
});

describe('tasks', () => {
  const war = stageWar({
    units: [
      ['tank', 1, [1, 0]],
      ['infantry', 1, [8, 0]],
      ['heavyTank', 1, [0, 11]],
      ['heavyTank', 1, [1, 11]],
      ['tank', 0, [0, 2]],
      ['infantry', 0, [5, 5]],
      ['infantry', 0, [10, 4]],
      ['heavyTank', 0, [12, 3]],
    ],
    cities: [[[6, 5]], [[12, 4], 1], [[1, 10], 0], [[2, 11], 1]],
    noBystanders: true,
  });
  const tasks = tasksFor(war.world, 0, influenceOn(war.world, 0));
  const placesOf = (kind) => [...new Set(tasks.filter((task) => task.kind === kind).map(({ hex }) => hex))];

  it('are found where they should be, each in its band of priority', () => {
    expect(placesOf('defend')).to.eql([war.hex(BASES[0])]);
    expect(placesOf('capture')).to.eql([war.hex([6, 5])]);
    expect(placesOf('assault'))
      .to.include(war.hex([12, 4]))
      .but.not.include(war.hex([2, 11]));
    expect(placesOf('destroy')).to.eql([war.hex([1, 0]), war.hex([8, 0])]);
    expect(placesOf('patrol')).to.include(war.hex([1, 10]));
    const least = { defend: 1000, capture: 600, assault: 500, destroy: 400, patrol: 200 };
    for (const { kind, priority } of tasks) expect(priority).to.be.within(least[kind], least[kind] + 99);
  });

  it('each get the nearest free unit that fits, in order, and nothing is assigned twice', () => {
    const { taskOf, open } = assign(draftOf(war), tasks);
    const kinds = [
      [0, 2],
      [5, 5],
      [10, 4],
      [12, 3],
    ].map((at: any) => taskOf.get(war.idAt(at))?.kind);
    expect(kinds).to.eql(['defend', 'capture', 'assault', 'assault']);
    expect([...taskOf.values(), ...open]).to.have.members(tasks);
  });
});

describe('the advanced AI recruits', () => {
  it('infantry to capture, artillery to defend and tanks to attack', () => {
    const war = stageWar({
      units: [['tank', 0, BASES[0]]],
      cities: [
        [[3, 3], 0],
        [[3, 6], 0],
        [[3, 9], 0],
      ],
    });
    const draft = draftOf(war);
    const open: any = [{ kind: 'capture', needsCapturer: true }, { kind: 'defend' }, { kind: 'destroy' }];
    recruitForTasks(draft, open);
    expect(draft.orders.map(({ to }) => CONTENT.pieceTypes[to].id)).to.eql([
      'infantry',
      'artillery',
      'heavyTank',
    ]);
  });

  it('at a base, a bomber 40% of the time, or else a heavy tank, or else a fighter', () => {
    const draft = draftOf(stageWar({}));
    const picks = Array.from({ length: 1000 }, () => favouriteAtBase(draft)!.id);
    expect(picks.filter((id) => id === 'bomber').length).to.be.within(360, 440);
    expect(new Set(picks)).to.eql(new Set(['bomber', 'heavyTank']));
    draft.position.treasury.money[0] = 450;
    expect(favouriteAtBase(draft)!.id).to.equal('fighter');
  });
});

describe('alpha-beta', () => {
  it('gives plain minimax’s value on 200 positions at 3 plies, with at least 60% fewer nodes', () => {
    const limits = { ...CONTENT.generals.advanced.hard, plies: 3, nodes: Infinity };
    const nodes = [0, 0];
    for (let seed = 1; seed <= 20; seed++) {
      const war = THEATRE.createMatch(CONTENT, { seed, ai: { coalition: 'standard', vpa: 'random' } }).run(
        50,
      );
      for (let sample = 0; sample < 10; sample++) {
        const draft = new Draft(war.run(4).world, sample % 2, new Random().seed(seed, sample));
        const { position, reach, random, side } = draft;
        const ours = piecesOf(position, side);
        const choices = shortlist(
          position,
          draft.actionsOf(ours[random.below(ours.length)], () => 0),
          limits.actions,
        );
        const [plain, pruned] = [false, true].map((prunes, index) => {
          const search = new Search(position, reach, choices, limits, prunes);
          const best = search.best();
          nodes[index] += search.nodes;
          return best;
        });
        expect(pruned).to.eql(plain);
      }
    }
    expect(nodes[1] / nodes[0]).to.be.at.most(0.4);
  });

  it('stops at its budget of nodes', () => {
    const war = stageWar({
      units: [
        ['tank', 0, [3, 3]],
        ['tank', 1, [5, 3]],
      ],
    });
    const draft = draftOf(war);
    const choices = shortlist(
      draft.position,
      draft.actionsOf(war.idAt([3, 3]), () => 0),
      5,
    );
    const [short, full] = [1, 1000].map((nodes) => {
      const search = new Search(draft.position, draft.reach, choices, { plies: 3, actions: 5, nodes });
      search.best();
      return search.nodes;
    });
    expect(short).to.be.below(full);
  });
});

describe('either AI', () => {
  it('gives only legal orders, and uses a unit type that is new in the content', () => {
    const walker = { ...CONTENT.theatre.units.tank, name: 'Walker', cost: 310, attack: 12 };
    const content = compileOverlays([parseSetting(`theatre.units.walker=${JSON.stringify(walker)}`, [])]);
    const war = THEATRE.createMatch(content, {
      seed: 2,
      ai: { coalition: 'advanced:hard', vpa: 'standard:hard' },
    });
    const facts: any[] = [];
    war.listen((event) => facts.push(war.factsOf(event)));
    war.run(200);
    expect(facts.filter(({ type }) => type === 'refused')).to.be.empty;
    expect(new Set(facts.filter(({ unit }) => unit === 'walker').map(({ side }) => side)).size).to.equal(2);
  });

  it('leaves the world alone while it thinks', () => {
    const war = THEATRE.createMatch(CONTENT, { ai: { coalition: 'advanced:hard' } });
    const before = war.hash();
    expect(planTurn(war.world)).to.eql(planTurn(war.world));
    expect(war.hash()).to.equal(before);
  });
});
