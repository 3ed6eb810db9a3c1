import { expect } from 'chai';
import { OBSTACLE_KINDS } from '../../src/space/battlefield.ts';
import { buildBattlefield } from '../../src/space/build.ts';
import { canStand, isGroundPassable, isOnRoad, surfaceAt, waterDepthAt } from '../../src/space/footing.ts';
import { RoutePlanner } from '../../src/space/routes.ts';
import { visibility } from '../../src/space/sight.ts';
import { heightAt, isRock } from '../../src/space/terrain.ts';
import {
  above,
  distance,
  FOOT,
  gapTo,
  obstaclesOf,
  placeNear,
  ridge,
  ridgePlan,
  rules,
  seeded,
  staged,
  TANK,
  TRUCK,
  walk,
} from './fields.ts';

function ring({ x, z }, radius, count) {
  const angles = Array.from({ length: count }, (_, i) => (2 * Math.PI * i) / count);
  return angles.map((angle) => ({ x: x + radius * Math.sin(angle), z: z + radius * Math.cos(angle) }));
}

function cornersOf({ x, z, heading, halfWidth, halfLength }) {
  const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
  return [-halfWidth, halfWidth].flatMap((right) =>
    [-halfLength, halfLength].map((ahead) => ({
      x: x + right * cosine + ahead * sine,
      z: z - right * sine + ahead * cosine,
    })),
  );
}

describe('staged ground', () => {
  it('is flat at height 0, dry and empty, with a base near each edge', () => {
    const field = staged({ size: undefined });
    expect(field.size).to.equal(4000);
    expect(field.terrain.spacing).to.equal(12.5);
    expect(field.terrain.heights.every((height) => height === 0)).to.equal(true);
    expect([field.obstacles.count, waterDepthAt(field, 0, 0)]).to.deep.equal([0, 0]);
    expect(field.bases.map(({ x, z }) => [x, z])).to.deep.equal([
      [-1600, 0],
      [1600, 0],
    ]);
  });

  it('has ridges measured foot to foot, lakes to the shore, and buildings along x, along z and up', () => {
    const field = staged({
      ridges: [{ from: [0, -2000], to: [0, 2000], height: 60, width: 300 }],
      lakes: [{ at: [600, 600], radius: 200 }],
      buildings: [{ at: [-300, 40], size: [10, 8, 6] }],
    });
    expect([0, 75, 150].map((x) => heightAt(field.terrain, x, 0))).to.deep.equal([60, 30, 0]);
    expect([799, 801].map((x) => waterDepthAt(field, x, 600) > 0)).to.deep.equal([true, false]);
    expect(obstaclesOf(field)[0]).to.include({ halfWidth: 5, halfLength: 4, top: 6 });
  });

  it('bridges a road over water, unless there is a ford', () => {
    const map = {
      lakes: [{ at: [0, 0], radius: 30 }],
      roads: [
        [
          [-300, 0],
          [300, 0],
        ],
      ],
    };
    expect(staged(map).bridges.map(({ width }) => width)).to.deep.equal([12]);
    expect(staged({ ...map, fords: [{ at: [0, 0] }] }).bridges).to.deep.equal([]);
  });
});

describe('the ridge map', () => {
  it('is the same ground every time, and other ground from another seed', () => {
    // Saves name a map by its plan and generator version. If this changes after a release, so must that version.
    expect(ridge().checksum).to.equal('9c24664e64f76ffb');
    const reseeded = buildBattlefield(
      { ...ridgePlan, generator: { ...ridgePlan.generator, seed: 13 } },
      rules,
    );
    expect(reseeded.checksum).not.to.equal(ridge().checksum);
  });

  it('has three points about 600 m apart, and each base a little farther behind its own', () => {
    const { points, bases } = ridge();
    expect(points.map(({ id, owner }) => [id, owner])).to.deep.equal([
      ['A', 0],
      ['B', -1],
      ['C', 1],
    ]);
    for (const side of [0, 1]) {
      expect(distance(points[2 * side], points[1])).to.be.closeTo(600, 30);
      expect(distance(points[2 * side], bases[side])).to.be.closeTo(670, 30);
    }
  });

  it('lets no point or base see another', () => {
    const field = ridge();
    const random = seeded(1);
    const places = [...field.bases, ...field.points];
    for (const [a, b] of places.flatMap((first, i) => places.slice(i + 1).map((second) => [first, second]))) {
      for (let look = 0; look < 30; look++) {
        const [from, to] = [a, b].map((centre) => above(field, placeNear(random, centre, 35), 3));
        expect(visibility(field, from, to)).to.be.below(0.5);
      }
    }
  });

  it('gives both sides trips of the same length to the middle, within 3%', () => {
    const field = ridge();
    const planner = new RoutePlanner(field);
    for (const mobility of [FOOT, TANK, TRUCK]) {
      const [west, east] = field.bases.map(({ x, z }) => planner.plan(mobility, x, z, 0, 0).length);
      expect(west / east).to.be.closeTo(1, 0.03);
    }
  });

  it('gives each point 10 props, doorways, windows, 16 cover slots and a way in from every side', () => {
    const field = ridge();
    field.points.forEach((point, index) => {
      const near = obstaclesOf(field).filter((obstacle) => distance(obstacle, point) <= point.radius);
      const lintels = near.filter(({ x, z, bottom }) => bottom > heightAt(field.terrain, x, z) + 1.9);
      const doorways = lintels.filter(({ x, z }) => canStand(field, FOOT, x, z));
      expect(
        near.filter(({ kind }) => ['sandbags', 'crate', 'hut'].includes(OBSTACLE_KINDS[kind])).length,
      ).to.be.at.least(10);
      expect(doorways.length).to.be.at.least(2);
      expect(lintels.length - doorways.length).to.be.at.least(4);
      for (const { halfLength } of doorways) expect(2 * halfLength).to.be.at.least(2);
      expect(field.cover.firstOfPoint[index + 1] - field.cover.firstOfPoint[index]).to.be.at.least(16);
      const waysIn = ring(point, point.radius + 40, 16).flatMap((outside) => walk(outside, point, 2));
      expect(waysIn.filter(({ x, z }) => !isGroundPassable(field, TANK, x, z))).to.deep.equal([]);
    });
  });

  it('has roads that a truck can drive in both lanes, on bridges that meet the ground', () => {
    const field = ridge();
    const lanes = field.roads.flatMap(({ centreLine }) => centreLine.flatMap((at) => ring(at, 3, 4)));
    expect(
      lanes.filter(({ x, z }) => !canStand(field, TRUCK, x, z) || waterDepthAt(field, x, z) > 0),
    ).to.deep.equal([]);
    expect(field.bridges).to.have.length(4);
    for (const { from, to, deckHeight } of field.bridges) {
      for (const { x, z } of [...ring(from, 5, 8), ...ring(to, 5, 8)])
        expect(surfaceAt(field, x, z)).to.be.closeTo(deckHeight, 0.3);
      for (const { x, z } of walk(from, to, 1)) expect(heightAt(field.terrain, x, z)).to.be.below(deckHeight);
    }
  });

  it('has fords that a truck can wade, and rock faces', () => {
    const field = ridge();
    for (const { at } of ridgePlan.fords)
      expect(waterDepthAt(field, ...at)).to.be.within(0.2, TRUCK.wadeDepth);
    const random = seeded(2);
    const samples = Array.from({ length: 5000 }, () => placeNear(random, { x: 0, z: 0 }, 1600));
    expect(samples.filter(({ x, z }) => isRock(field, x, z)).length).to.be.within(10, 250);
  });

  it('has nothing on a road, in water, in a spawn ring or in the air', () => {
    const field = ridge();
    const faults = obstaclesOf(field).filter((obstacle) => {
      const corners = cornersOf(obstacle);
      const clearances = corners.map(({ x, z }) => obstacle.bottom - heightAt(field.terrain, x, z));
      const isLintel = OBSTACLE_KINDS[obstacle.kind] === 'wall' && Math.min(...clearances) > 1.9;
      return (
        corners.some(({ x, z }) => isOnRoad(field, x, z) || waterDepthAt(field, x, z) > 0) ||
        field.bases.some((base) => gapTo(obstacle, base) < 160) ||
        (Math.max(...clearances) > 0 && !isLintel)
      );
    });
    expect(faults).to.deep.equal([]);
    const spawns = field.bases.flatMap((base) => [40, 100, 160].flatMap((radius) => ring(base, radius, 24)));
    expect(spawns.filter(({ x, z }) => !canStand(field, TRUCK, x, z))).to.deep.equal([]);
  });
});
