import { expect } from 'chai';
import {
  canStand,
  isGroundPassable,
  isOnRoad,
  isWayClear,
  nearestStanding,
  surfaceAt,
  waterDepthAt,
} from '../../src/space/footing.ts';
import { passableShare } from '../../src/space/passage.ts';
import { gradientAt, heightAt } from '../../src/space/terrain.ts';
import {
  CROSSING,
  distance,
  FOOT,
  gapTo,
  obstaclesOf,
  placeNear,
  ridge,
  seeded,
  staged,
  TANK,
  TRUCK,
  walk,
} from './fields.ts';

describe('footing', () => {
  it('lets a soldier wade to 1.2 m and no deeper', () => {
    const field = staged({ lakes: [{ at: [0, 0], radius: 100 }] });
    const edge = walk({ x: 120, z: 0 }, { x: 0, z: 0 }, 0.01).find(
      ({ x, z }) => !canStand(field, FOOT, x, z),
    );
    expect(waterDepthAt(field, edge.x, edge.z)).to.be.closeTo(1.2, 0.01);
  });

  it('ends at the edge of the map', () => {
    const field = staged();
    expect([canStand(field, FOOT, 1000, 0), canStand(field, FOOT, 1000.1, 0)]).to.deep.equal([true, false]);
    expect(passableShare(field, FOOT, 0, 900, 0, 1100)).to.equal(0.5);
  });

  it('is dry and level on a bridge, which is entered by its ends only', () => {
    const field = staged(CROSSING);
    expect(heightAt(field.terrain, 0, 0)).to.be.below(field.waterLevel - 1.2);
    expect(surfaceAt(field, 0, 0)).to.be.closeTo(0, 0.05);
    expect(waterDepthAt(field, 0, 0)).to.equal(0);
    expect(isWayClear(field, TANK, -200, 3, 200, 3)).to.equal(true);
    expect(isWayClear(field, FOOT, 20, 30, 20, 0)).to.equal(false);
  });

  it('knows a road to its edge, 5 m from the centre line', () => {
    const field = staged({
      roads: [
        [
          [0, 0],
          [300, 400],
        ],
      ],
    });
    const beside = (metres) => isOnRoad(field, 150 + 0.8 * metres, 200 - 0.6 * metres);
    expect([-5.1, -4.9, 4.9, 5.1].map(beside)).to.deep.equal([false, true, true, false]);
  });

  it('lets a soldier under a lintel, but not a vehicle', () => {
    const field = ridge();
    const doorway = obstaclesOf(field).find(
      ({ bottom, halfLength, x, z }) => halfLength > 1 && bottom > heightAt(field.terrain, x, z) + 2,
    );
    expect(canStand(field, FOOT, doorway.x, doorway.z)).to.equal(true);
    expect(canStand(field, { ...TRUCK, radius: 1 }, doorway.x, doorway.z)).to.equal(false);
  });

  it('finds the nearest place to stand, or says that there is none', () => {
    const out = { x: 0, z: 0 };
    expect(
      nearestStanding(staged({ buildings: [{ at: [0, 0], size: [10, 30, 6] }] }), FOOT, 2, 0, out),
    ).to.equal(true);
    expect(distance(out, { x: 5.35, z: 0 })).to.be.below(1.5);
    expect(
      nearestStanding(staged({ size: 200, lakes: [{ at: [0, 0], radius: 500 }] }), FOOT, 0, 0, out),
    ).to.equal(false);
  });

  it('agrees with asking the triangle and every obstacle, at random places', () => {
    const field = ridge();
    const random = seeded(1);
    const obstacles = obstaclesOf(field);
    let blocked = 0;
    for (let trial = 0; trial < 1500; trial++) {
      const { x, z } =
        trial % 2 ? placeNear(random, field.points[0], 70) : placeNear(random, { x: -600, z: 700 }, 600);
      const isOpenGround =
        gradientAt(field.terrain, x, z) <= TANK.maxGradient && waterDepthAt(field, x, z) <= TANK.wadeDepth;
      const isClear = !obstacles.some(
        (obstacle) => Math.abs(obstacle.x - x) < 20 && gapTo(obstacle, { x, z }) < TANK.radius - 0.01,
      );
      expect(canStand(field, TANK, x, z)).to.equal(isOpenGround && isClear);
      if (!isOpenGround || !isClear) blocked++;
    }
    expect(blocked).to.be.within(200, 1300);
  });

  it('finds where a way is first barred, as walking it in small steps does', () => {
    const field = ridge();
    const random = seeded(2);
    let barred = 0;
    for (let trial = 0; trial < 400; trial++) {
      const from = placeNear(
        random,
        trial % 2 ? field.bridges[0].from : { x: 0, z: 0 },
        trial % 2 ? 40 : 1500,
      );
      const to = placeNear(random, from, 150);
      const share = passableShare(field, TANK, from.x, from.z, to.x, to.z);
      const isBadAt = (at) =>
        !isGroundPassable(field, TANK, from.x + (to.x - from.x) * at, from.z + (to.z - from.z) * at);
      expect(walk(from, to, 0.5).filter((step) => step.share < share && isBadAt(step.share))).to.deep.equal(
        [],
      );
      if (share === Infinity) continue;
      expect(isBadAt(share + 1e-6)).to.equal(true);
      barred++;
    }
    expect(barred).to.be.within(100, 300);
  });

  it('calls a way clear when the unit can stand all along it', () => {
    const field = ridge();
    const random = seeded(3);
    let clear = 0;
    for (let trial = 0; trial < 500; trial++) {
      const mobility = trial % 2 ? FOOT : TANK;
      const from = placeNear(random, field.points[1], 70);
      const to = placeNear(random, from, 25);
      const canWalk = walk(from, to, 0.02).every(({ x, z }) => canStand(field, mobility, x, z));
      expect(isWayClear(field, mobility, from.x, from.z, to.x, to.z)).to.equal(canWalk);
      if (canWalk) clear++;
    }
    expect(clear).to.be.within(100, 400);
  });
});
