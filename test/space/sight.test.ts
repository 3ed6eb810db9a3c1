import { expect } from 'chai';
import { OBSTACLE_KINDS } from '../../src/space/battlefield.ts';
import { visibility } from '../../src/space/sight.ts';
import { heightAt } from '../../src/space/terrain.ts';
import { above, distance, isInside, obstaclesOf, placeNear, ridge, seeded, staged, walk } from './fields.ts';

const acrossTheCentre = (map, height = 1.65) =>
  visibility(staged(map), { x: -750, y: height, z: 0 }, { x: 750, y: height, z: 0 });

/** Marches along the line, and asks every tree. */
function plainVisibility(field, obstacles, from, to) {
  const length = distance(from, to);
  const [unitX, unitZ] = [(to.x - from.x) / length, (to.z - from.z) / length];
  const beside = (at) => Math.abs((at.x - from.x) * unitZ - (at.z - from.z) * unitX);
  const shareOf = (at) => ((at.x - from.x) * unitX + (at.z - from.z) * unitZ) / length;
  const on = (share) => ({
    x: from.x + unitX * length * share,
    y: from.y + (to.y - from.y) * share,
    z: from.z + unitZ * length * share,
  });
  if (walk(from, to, 0.25).some(({ x, y, z }) => y < heightAt(field.terrain, x, z))) return 0;
  let clear = 1;
  for (const obstacle of obstacles.filter((near) => beside(near) < 10)) {
    const kind = OBSTACLE_KINDS[obstacle.kind];
    const share = shareOf(obstacle);
    if (kind === 'tree') {
      if (beside(obstacle) < 2 && share >= 0 && share < 1 && on(share).y < obstacle.top) clear *= 0.75;
    } else if (kind === 'house' || field.points.some((point) => distance(point, obstacle) <= 100)) {
      const [start, end] = [Math.max(0, share - 10 / length), Math.min(1, share + 10 / length)];
      if (start < end && walk(on(start), on(end), 0.02).some((at) => isInside(obstacle, at))) return 0;
    }
  }
  return clear;
}

describe('visibility', () => {
  it('is clear over level ground, even lying on it', () => {
    expect([acrossTheCentre({}), acrossTheCentre({}, 0)]).to.deep.equal([1, 1]);
  });

  it('is cut by a ridge or a house, but not above them', () => {
    const ridges = [{ from: [0, -500], to: [0, 500], height: 60, width: 300 }];
    const buildings = [{ at: [30, 0], size: [10, 8, 6] }];
    expect([acrossTheCentre({ ridges }, 59), acrossTheCentre({ ridges }, 61)]).to.deep.equal([0, 1]);
    expect([acrossTheCentre({ buildings }, 5.9), acrossTheCentre({ buildings }, 6.1)]).to.deep.equal([0, 1]);
  });

  it('loses a quarter to each tree, so that three hide a man', () => {
    const trees = (count) => ({
      props: [0, 25, 49].slice(0, count).map((x) => ({ kind: 'tree', at: [x, 1], size: [0.5, 0.5, 10] })),
    });
    expect([1, 2, 3].map((count) => acrossTheCentre(trees(count)))).to.deep.equal([0.75, 0.5625, 0.421875]);
    expect(acrossTheCentre(trees(3), 11)).to.equal(1);
  });

  it('is cut by a prop within 100 m of a point, and by no other', () => {
    const field = ridge();
    const through = (kind, isWanted) => {
      const { x, z, top } = obstaclesOf(field).find(
        (at) =>
          OBSTACLE_KINDS[at.kind] === kind &&
          isWanted(Math.min(...field.points.map((point) => distance(point, at)))),
      );
      return visibility(field, { x, y: top - 0.1, z }, { x, y: top + 5, z });
    };
    expect(through('crate', (metres) => metres < 100)).to.equal(0);
    expect(through('rock', (metres) => metres > 100)).to.equal(1);
  });

  it('agrees with marching along the line, and is the same from both ends', () => {
    const field = ridge();
    const obstacles = obstaclesOf(field);
    const random = seeded(1);
    const seen = { cut: 0, partly: 0, clear: 0 };
    for (let trial = 0; trial < 360; trial++) {
      const [centre, reach, height] = [
        [field.points[1], 70, 3],
        [field.woods[0], 120, 8],
        [{ x: 0, z: 0 }, 1600, 90],
      ][trial % 3];
      const [from, to] = [0, 1].map(() =>
        above(field, placeNear(random, centre, reach), random.between(0.3, height)),
      );
      const answer = visibility(field, from, to);
      expect(answer).to.be.closeTo(plainVisibility(field, obstacles, from, to), 1e-9);
      expect(visibility(field, to, from)).to.equal(answer);
      seen[answer === 0 ? 'cut' : answer === 1 ? 'clear' : 'partly']++;
    }
    for (const count of Object.values(seen)) expect(count).to.be.above(50);
  });
});
