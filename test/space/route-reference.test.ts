import { expect } from 'chai';
import { isGroundPassable } from '../../src/space/footing.ts';
import { RoutePlanner } from '../../src/space/routes.ts';
import { RoadSearch } from '../../src/space/routing/road-search.ts';
import { distance, FOOT, ridge, seeded, staged, walk } from './fields.ts';
import { ask } from './trips.ts';

/** Relaxes every segment until nothing improves. */
function plainRoadLengths({ nodes, segments }, start) {
  const lengths = nodes.map((_, node) => (node === start ? 0 : Infinity));
  for (let round = 0; round < nodes.length; round++) {
    for (const { from, to } of segments) {
      const length = distance(nodes[from], nodes[to]);
      lengths[to] = Math.min(lengths[to], lengths[from] + length);
      lengths[from] = Math.min(lengths[from], lengths[to] + length);
    }
  }
  return lengths;
}

/** With diagonals, or a slanting bridge would be missed. */
const STEPS = [-10, 0, 10].flatMap((east) => [-10, 0, 10].map((north) => [east, north]));

/** Every place on a 10 m lattice that can be walked to from `start`. */
function plainFlood(field, start) {
  const reached = new Map([[`${start.x},${start.z}`, start]]);
  for (const at of reached.values()) {
    for (const [east, north] of STEPS) {
      const next = { x: at.x + east, z: at.z + north };
      if (reached.has(`${next.x},${next.z}`)) continue;
      if (walk(at, next, 2).every(({ x, z }) => isGroundPassable(field, FOOT, x, z)))
        reached.set(`${next.x},${next.z}`, next);
    }
  }
  return [...reached.values()];
}

describe('routes, against plain searches', () => {
  it('are the shortest by road', () => {
    const graph = ridge().roadGraph;
    const roads = new RoadSearch(graph);
    const random = seeded(1);
    for (let round = 0; round < 8; round++) {
      const start = random.below(graph.nodes.length);
      plainRoadLengths(graph, start).forEach((length, goal) => {
        roads.search(graph.nodes[start], graph.nodes[goal]);
        expect(roads.path.length).to.be.closeTo(length, 0.01);
      });
    }
  });

  it('get within half a cell of as near to the goal as a flood does, among random rivers, lakes and bridges', () => {
    const random = seeded(2);
    const anywhere = () => [random.between(-480, 480), random.between(-480, 480)];
    let cutOff = 0;
    for (let round = 0; round < 10; round++) {
      const field = staged({
        size: 1000,
        rivers: [
          {
            course: [
              [random.between(-200, 200), -600],
              [random.between(-200, 200), 600],
            ],
          },
        ],
        lakes: [{ at: [random.between(-100, 100), 300], radius: 120 }],
        roads:
          round % 2
            ? [
                [
                  [-450, random.between(-400, 0)],
                  [450, random.between(-400, 0)],
                ],
              ]
            : [],
      });
      const start = { x: -470, z: 10 * random.below(40) };
      const flood = plainFlood(field, start);
      const planner = new RoutePlanner(field);
      for (const [x, z] of Array.from({ length: 20 }, anywhere)) {
        const nearest = Math.min(...flood.map((at) => distance(at, { x, z })));
        const route = ask(planner, 'plan', FOOT, start, { x, z });
        expect(route.steps.filter((at) => !isGroundPassable(field, FOOT, at.x, at.z))).to.deep.equal([]);
        expect(distance(route.end, { x, z })).to.be.closeTo(nearest, 25);
        if (!route.reachesGoal) cutOff++;
      }
    }
    expect(cutOff).to.be.within(30, 120);
  });
});
