import { expect } from 'chai';
import { canStand, isGroundPassable, isOnRoad, waterDepthAt } from '../../src/space/footing.ts';
import { RoutePlanner } from '../../src/space/routes.ts';
import { CROSSING, distance, FOOT, placeNear, ridge, seeded, staged, TANK, TRUCK } from './fields.ts';
import { ask, plan } from './trips.ts';

const impassable = (field, mobility, steps) =>
  steps.filter(({ x, z }) => !isGroundPassable(field, mobility, x, z));
const shareOnRoad = (field, steps) => steps.filter(({ x, z }) => isOnRoad(field, x, z)).length / steps.length;

function standingPlace(field, mobility, random, centre, reach) {
  for (;;) {
    const at = placeNear(random, centre, reach);
    if (canStand(field, mobility, at.x, at.z)) return at;
  }
}

describe('routes across country', () => {
  it('go straight over open ground', () => {
    const route = plan(staged(), FOOT, [0, 0], [300, 400]);
    expect(route.places.slice(1)).to.deep.equal([{ x: 300, z: 400 }]);
    expect(route).to.include({ length: 500, reachesGoal: true });
  });

  it('go round a lake, within a tenth of the shortest way', () => {
    const field = staged({ lakes: [{ at: [0, 0], radius: 200 }] });
    const route = plan(field, FOOT, [-400, 0], [400, 0]);
    const tangentsAndArc = 2 * Math.sqrt(400 ** 2 - 200 ** 2) + (200 * Math.PI) / 3;
    expect(impassable(field, FOOT, route.steps)).to.deep.equal([]);
    expect(route.length).to.be.within(tangentsAndArc * 0.98, tangentsAndArc * 1.1);
  });

  it('cross a river that is narrower than a cell by its bridge, from end to end', () => {
    const field = staged(CROSSING);
    const route = plan(field, FOOT, [-60, 400], [60, 400]);
    expect(route.reachesGoal).to.equal(true);
    expect(impassable(field, FOOT, route.steps)).to.deep.equal([]);
    for (const { z } of route.steps.filter(({ x }) => Math.abs(x) < 30)) expect(Math.abs(z)).to.be.below(6);
  });

  it('wade a ford that is nearer than the bridge', () => {
    const field = staged({ ...CROSSING, fords: [{ at: [0, 600] }] });
    const route = plan(field, FOOT, [-100, 450], [100, 450]);
    expect(route.length).to.be.below(400);
    expect(Math.max(...route.steps.map(({ x, z }) => waterDepthAt(field, x, z)))).to.be.within(0.4, 1.2);
  });

  it('take a squad over a ridge that a truck must go round', () => {
    const field = staged({ ridges: [{ from: [0, -400], to: [0, 400], height: 50, width: 200 }] });
    expect(plan(field, FOOT, [-300, 0], [300, 0]).length).to.equal(600);
    const route = plan(field, TRUCK, [-300, 0], [300, 0]);
    expect(route.length).to.be.above(1100);
    expect(impassable(field, TRUCK, route.steps)).to.deep.equal([]);
  });

  it('end at the near bank when the goal is across the water, without searching the whole map', () => {
    const route = plan(staged({ rivers: CROSSING.rivers }), FOOT, [-800, -800], [500, 300]);
    expect(route.reachesGoal).to.equal(false);
    expect(distance(route.end, { x: 500, z: 300 })).to.be.within(505, 520);
    expect(route.work).to.be.below(800);
  });

  it('end on the shore, by the wall or at the edge when the goal is in a lake, in a house or off the map', () => {
    const field = staged({
      lakes: [{ at: [300, 0], radius: 100 }],
      buildings: [{ at: [0, 300], size: [10, 10, 6] }],
    });
    for (const [goal, gap] of [
      [[320, 0], 76],
      [[0, 300], 5.35],
      [[1500, 500], 500],
    ]) {
      const route = plan(field, FOOT, [0, 0], goal);
      expect(route.reachesGoal).to.equal(false);
      expect(canStand(field, FOOT, route.end.x, route.end.z)).to.equal(true);
      expect(distance(route.end, { x: goal[0], z: goal[1] })).to.be.within(gap * 0.98, gap * 1.12);
    }
  });

  it('lead a unit out of water that it should not be in', () => {
    const route = plan(staged({ lakes: [{ at: [0, 0], radius: 100 }] }), TANK, [80, 0], [400, 0]);
    expect(route.reachesGoal).to.equal(true);
    expect(route.length).to.be.below(330);
  });
});

describe('routes by road', () => {
  const corner = () =>
    staged({
      roads: [
        [
          [-600, 0],
          [0, 0],
          [0, 600],
        ],
      ],
    });

  it('take the road for a trip of over 150 m, and not for a shorter one or on foot', () => {
    const field = corner();
    expect(shareOnRoad(field, plan(field, TANK, [-110, 0], [0, 110]).steps)).to.equal(1);
    expect(plan(field, TANK, [-100, 0], [0, 100]).places).to.have.length(2);
    expect(plan(field, FOOT, [-400, 0], [0, 400]).places).to.have.length(2);
  });

  it('keep to the right, so that oncoming vehicles pass', () => {
    const field = staged(CROSSING);
    const onBridge = (route) => route.steps.find(({ x }) => Math.abs(x) < 1).z;
    expect(onBridge(plan(field, TANK, [-500, 0], [500, 0]))).to.equal(-2.75);
    expect(onBridge(plan(field, TANK, [500, 0], [-500, 0]))).to.equal(2.75);
  });

  it('never drive back to the node behind, from within 10 m of the road', () => {
    const { places } = plan(corner(), TRUCK, [-590, 9], [0, 500]);
    for (const { x } of places.slice(1)) expect(x).to.be.above(-590);
  });

  it('do not run on to the end of the last segment when the goal lies beside it', () => {
    const { places } = plan(corner(), TRUCK, [-500, 0], [29, 530]);
    expect(Math.max(...places.map(({ z }) => z))).to.be.closeTo(530, 0.01);
  });

  it('turn where roads cross or meet, by the shorter way', () => {
    const roads = [
      [
        [-800, 0],
        [800, 0],
      ],
      [
        [100, -500],
        [100, 500],
      ],
      [
        [-700, 4],
        [-700, 900],
        [100, 900],
        [100, 500],
      ],
    ];
    const field = staged({ roads });
    for (const [goal, length] of [
      [[100, 400], 1100],
      [[-700, 800], 900],
      [[50, 900], 1650],
    ]) {
      const route = plan(field, TRUCK, [-600, 0], goal);
      expect(shareOnRoad(field, route.steps)).to.equal(1);
      expect(route.length).to.be.closeTo(length, 15);
    }
  });

  it('let a tank cut across a long loop that a truck drives round', () => {
    const field = staged({
      roads: [
        [
          [-100, 0],
          [-100, 800],
          [100, 800],
          [100, 0],
        ],
      ],
    });
    expect(plan(field, TANK, [-100, 0], [100, 0]).length).to.equal(200);
    expect(plan(field, TRUCK, [-100, 0], [100, 0]).length).to.be.above(1750);
  });

  it('leave a road where it runs over ground too steep to drive', () => {
    const field = staged({
      roads: CROSSING.roads,
      ridges: [{ from: [0, -200], to: [0, 200], height: 60, width: 100 }],
    });
    const route = plan(field, TANK, [-500, 0], [500, 0]);
    expect(route.reachesGoal).to.equal(true);
    expect(impassable(field, TANK, route.steps)).to.deep.equal([]);
  });
});

describe('routes on ridge', () => {
  it('join every base and point by road', () => {
    const field = ridge();
    const planner = new RoutePlanner(field);
    const stops = [...field.bases, ...field.points];
    for (const [from, to] of stops.flatMap((a) => stops.filter((b) => b !== a).map((b) => [a, b]))) {
      const route = ask(planner, 'plan', TRUCK, from, to);
      expect(route.reachesGoal).to.equal(true);
      expect(shareOnRoad(field, route.steps)).to.equal(1);
      expect(route.steps.filter(({ x, z }) => !canStand(field, TRUCK, x, z))).to.deep.equal([]);
    }
  });

  for (const [name, mobility] of Object.entries({ foot: FOOT, tank: TANK, truck: TRUCK })) {
    it(`are passable metre by metre between random places, and nearly always arrive (${name})`, () => {
      const field = ridge();
      const planner = new RoutePlanner(field);
      const random = seeded(1);
      let arrivals = 0;
      for (let trip = 0; trip < 150; trip++) {
        const [from, to] = [0, 1].map(() => standingPlace(field, mobility, random, { x: 0, z: 0 }, 1100));
        const route = ask(planner, 'plan', mobility, from, to);
        expect(impassable(field, mobility, route.steps)).to.deep.equal([]);
        expect(distance(route.end, to) < 0.01).to.equal(route.reachesGoal);
        expect(route.work).to.be.within(1, 4000);
        if (route.reachesGoal) arrivals++;
      }
      expect(arrivals).to.be.at.least(135);
    });
  }

  it('do not depend on what the planner was asked before', () => {
    const field = ridge();
    const used = new RoutePlanner(field);
    const random = seeded(2);
    for (let trip = 0; trip < 12; trip++) {
      const [from, to] = [0, 1].map(() => placeNear(random, { x: 0, z: 0 }, 900));
      const question = [trip % 4 === 3 ? 'detour' : 'plan', [FOOT, TANK, TRUCK][trip % 3], from, to];
      expect(ask(used, ...question).places).to.deep.equal(ask(new RoutePlanner(field), ...question).places);
    }
  });
});
