import { expect } from 'chai';
import { castRay, createRayHit, pushOutOfObstacles, supportAt } from '../../src/space/collision.ts';
import { canStand } from '../../src/space/footing.ts';
import { heightAt } from '../../src/space/terrain.ts';
import {
  above,
  CROSSING,
  distance,
  FOOT,
  isInside,
  obstaclesOf,
  placeNear,
  ridge,
  seeded,
  staged,
  walk,
} from './fields.ts';

const yard = () =>
  staged({
    props: [
      { kind: 'crate', at: [0, 0], size: [2, 4, 1] },
      { kind: 'tree', at: [20, 0], size: [0.6, 0.6, 10] },
    ],
  });

describe('pushOutOfObstacles', () => {
  const pushed = (x, z, feetY = 0) => {
    const position = { x, z };
    return [
      pushOutOfObstacles(yard(), position, 0.35, feetY, feetY + 1.8),
      +position.x.toFixed(3),
      +position.z.toFixed(3),
    ];
  };

  it('slides a capsule out through the nearest face, and round a trunk', () => {
    expect(pushed(1.2, 0.5)).to.deep.equal([true, 1.35, 0.5]);
    expect(pushed(-0.1, -1.9)).to.deep.equal([true, -0.1, -2.35]);
    expect(pushed(20, 0.5)).to.deep.equal([true, 20, 0.65]);
    expect(pushed(20, 0)).to.deep.equal([true, 20.65, 0]);
  });

  it('leaves alone a capsule that is clear, or on top', () => {
    expect(pushed(1.4, 0)).to.deep.equal([false, 1.4, 0]);
    expect(pushed(0, 0, 1)).to.deep.equal([false, 0, 0]);
  });

  it('keeps a soldier who runs at random through a point out of every wall', () => {
    const field = ridge();
    const random = seeded(1);
    let pushes = 0;
    for (let slot = 0; slot < field.cover.firstOfPoint[1]; slot++) {
      const at = { x: field.cover.x[slot], z: field.cover.z[slot] };
      const step = placeNear(random, { x: 0, z: 0 }, 0.05);
      for (let tick = 0; tick < 300; tick++) {
        Object.assign(at, { x: at.x + step.x, z: at.z + step.z });
        const ground = heightAt(field.terrain, at.x, at.z);
        if (pushOutOfObstacles(field, at, 0.35, ground, ground + 1.8)) pushes++;
        expect(canStand(field, { ...FOOT, radius: 0.3 }, at.x, at.z)).to.equal(true);
      }
    }
    expect(pushes).to.be.above(500);
  });
});

describe('supportAt', () => {
  it('is the top of a box from above it, and the ground from beside or below', () => {
    const field = yard();
    expect([
      supportAt(field, 1.2, 0, 0.35, 1.5),
      supportAt(field, 1.4, 0, 0.35, 1.5),
      supportAt(field, 0, 0, 0.35, 0.5),
    ]).to.deep.equal([1, 0, 0]);
  });

  it('is the deck on a bridge, and the river bed under it', () => {
    const field = staged(CROSSING);
    expect(supportAt(field, 0, 0, 0.35, 1)).to.equal(field.bridges[0].deckHeight);
    expect(supportAt(field, 0, 0, 0.35, -1)).to.be.below(-3);
  });
});

describe('castRay', () => {
  const hit = createRayHit();

  it('meets ground, water, a deck and a trunk, even straight down', () => {
    const crossing = staged(CROSSING);
    const drop = (field, x, z) => [
      castRay(field, { x, y: 20, z }, { x, y: -20, z }, hit),
      hit.surface,
      Math.round(hit.y * 100) / 100 + 0,
    ];
    expect(drop(crossing, 300, 300)).to.deep.equal([true, 'ground', 0]);
    expect(drop(crossing, 0, 300)).to.deep.equal([true, 'water', -1]);
    expect(drop(crossing, 0, 0)).to.deep.equal([true, 'ground', 0.04]);
    expect(drop(yard(), 20.1, 0)).to.deep.equal([true, 'obstacle', 10]);
  });

  it('passes over a crate and on past the edge of the map', () => {
    expect(castRay(yard(), { x: 0, y: 1.1, z: -50 }, { x: 0, y: 1.1, z: 5000 }, hit)).to.equal(false);
  });

  it('finds what marching along the ray finds', () => {
    const field = ridge();
    const random = seeded(2);
    const obstacles = obstaclesOf(field);
    const seen = { ground: 0, water: 0, obstacle: 0, nothing: 0 };
    for (let trial = 0; trial < 400; trial++) {
      const centre = [field.points[0], field.woods[0], { x: -600, z: 600 }, { x: -100, z: 500 }][trial % 4];
      const from = above(field, placeNear(random, centre, 50), random.between(0.3, 3));
      from.y = Math.max(from.y, field.waterLevel + 1);
      const to = above(field, placeNear(random, from, 50), random.between(-1, 3));
      const near = obstacles.filter((obstacle) => distance(obstacle, from) < 85);
      const surfaceAt = (at) =>
        (near.some((obstacle) => Math.abs(obstacle.x - at.x) < 10 && isInside(obstacle, at)) && 'obstacle') ||
        (at.y < heightAt(field.terrain, at.x, at.z) - 1e-4 && 'ground') ||
        (at.y < field.waterLevel && 'water');
      const isHit = castRay(field, from, to, hit);
      const before = walk(from, to, 0.1).filter(({ share }) => !isHit || share < hit.share);
      expect(before.filter(surfaceAt)).to.deep.equal([]);
      const [x, y, z] = ['x', 'y', 'z'].map((axis) => hit[axis] + (to[axis] - from[axis]) * 1e-6);
      if (isHit) expect(surfaceAt({ x, y, z })).to.equal(hit.surface);
      seen[isHit ? hit.surface : 'nothing']++;
    }
    for (const count of Object.values(seen)) expect(count).to.be.above(15);
  });
});
