import { expect } from 'chai';
import { isWayClear } from '../../src/space/footing.ts';
import { RoutePlanner } from '../../src/space/routes.ts';
import { distance, FOOT, ridge, staged, TANK } from './fields.ts';
import { ask, detour } from './trips.ts';

describe('detours', () => {
  const blockedLegs = (field, mobility, { places }) =>
    places
      .slice(1)
      .filter((to, leg) => !isWayClear(field, mobility, places[leg].x, places[leg].z, to.x, to.z));

  it('go round a house, on foot and in a tank', () => {
    const field = staged({ buildings: [{ at: [0, 0], size: [10, 20, 6] }] });
    for (const mobility of [FOOT, TANK]) {
      const route = detour(field, mobility, [-15, 0], [15, 0]);
      expect(route.reachesGoal).to.equal(true);
      expect(route.length).to.be.within(38, 48);
      expect(blockedLegs(field, mobility, route)).to.deep.equal([]);
    }
  });

  it('back out of a dead end toward a goal far beyond the window', () => {
    const wall = (at, size) => ({ kind: 'wall', at, size: [...size, 3] });
    const field = staged({
      props: [wall([5, 0], [0.4, 16]), wall([0, 8], [10, 0.4]), wall([0, -8], [10, 0.4])],
    });
    const route = detour(field, FOOT, [3, 0], [800, 0]);
    expect(route.end.x).to.be.above(30);
    expect(blockedLegs(field, FOOT, route)).to.deep.equal([]);
  });

  it('stop outside a goal that is walled in', () => {
    const route = detour(staged({ buildings: [{ at: [0, 0], size: [12, 12, 6] }] }), FOOT, [-20, 0], [0, 0]);
    expect(route.reachesGoal).to.equal(false);
    expect(distance(route.end, { x: 0, z: 0 })).to.be.within(6.35, 7.5);
  });

  it("reach every cover slot on ridge from its point's centre, through doorways where need be", () => {
    const field = ridge();
    const planner = new RoutePlanner(field);
    const squad = { ...FOOT, radius: 1 };
    field.points.forEach((point, index) => {
      for (let slot = field.cover.firstOfPoint[index]; slot < field.cover.firstOfPoint[index + 1]; slot++) {
        const goal = { x: field.cover.x[slot], z: field.cover.z[slot] };
        let route = { end: point, reachesGoal: false };
        for (let tries = 0; tries < 3 && !route.reachesGoal; tries++) {
          route = ask(planner, 'detour', squad, route.end, goal);
          expect(blockedLegs(field, squad, route)).to.deep.equal([]);
        }
        expect(route.reachesGoal, `slot ${slot}`).to.equal(true);
      }
    });
  });
});
