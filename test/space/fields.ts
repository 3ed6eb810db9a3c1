import ground from '../../content/ground.json' with { type: 'json' };
import ridgeFile from '../../content/maps/ridge.json' with { type: 'json' };
import { Random } from '../../src/engine/random.ts';
import { groundSchema } from '../../src/schema/ground.ts';
import { mapSchema, stagedMapSchema } from '../../src/schema/map.ts';
import { buildBattlefield, buildStagedBattlefield } from '../../src/space/build.ts';
import { heightAt } from '../../src/space/terrain.ts';

export const rules = groundSchema.parse(ground);
export const ridgePlan = mapSchema.parse(ridgeFile);

const gradient = (slope) => Math.tan((slope * Math.PI) / 180);
export const FOOT = {
  radius: 0.35,
  maxGradient: gradient(45),
  wadeDepth: 1.2,
  keepsToRoads: false,
  onFoot: true,
};
export const TANK = {
  radius: 3,
  maxGradient: gradient(30),
  wadeDepth: 1,
  keepsToRoads: false,
  onFoot: false,
};
export const TRUCK = {
  radius: 2.5,
  maxGradient: gradient(20),
  wadeDepth: 0.6,
  keepsToRoads: true,
  onFoot: false,
};

let builtRidge;
export function ridge() {
  return (builtRidge ??= buildBattlefield(ridgePlan, rules));
}

export function staged(map = {}) {
  return buildStagedBattlefield(stagedMapSchema.parse({ size: 2000, ...map }), rules);
}

/** A river down x = 0, and a road that bridges it along z = 0. */
export const CROSSING = {
  rivers: [
    {
      course: [
        [0, -1100],
        [0, 1100],
      ],
      width: 30,
    },
  ],
  roads: [
    [
      [-900, 0],
      [900, 0],
    ],
  ],
};

export function seeded(seed) {
  return new Random().seed(seed);
}

export function placeNear(random, { x, z }, reach) {
  return { x: x + random.between(-reach, reach), z: z + random.between(-reach, reach) };
}

export function above(field, { x, z }, height) {
  return { x, z, y: heightAt(field.terrain, x, z) + height };
}

export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.z - b.z);
}

/** Places along a line, both ends among them, no more than `spacing` apart. */
export function walk(from, to, spacing) {
  const steps = Math.max(1, Math.ceil(Math.hypot(distance(from, to), (to.y ?? 0) - (from.y ?? 0)) / spacing));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / steps;
    const mix = (axis) => from[axis] + (to[axis] - from[axis]) * share;
    return { x: mix('x'), y: mix('y'), z: mix('z'), share };
  });
}

/** The obstacles as plain records, read from the public arrays and not from the index under test. */
export function obstaclesOf({ obstacles }) {
  const { count, ...columns } = obstacles;
  return Array.from({ length: count }, (_, id) =>
    Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, column[id]])),
  );
}

/** Across the ground, from a place to an obstacle's outline; 0 inside it. */
export function gapTo(obstacle, { x, z }) {
  const [awayX, awayZ] = [x - obstacle.x, z - obstacle.z];
  if (obstacle.kind === 0) return Math.max(0, Math.hypot(awayX, awayZ) - obstacle.halfWidth);
  const [sine, cosine] = [Math.sin(obstacle.heading), Math.cos(obstacle.heading)];
  return Math.hypot(
    Math.max(0, Math.abs(awayX * cosine - awayZ * sine) - obstacle.halfWidth),
    Math.max(0, Math.abs(awayX * sine + awayZ * cosine) - obstacle.halfLength),
  );
}

export function isInside(obstacle, at) {
  return at.y >= obstacle.bottom && at.y <= obstacle.top && gapTo(obstacle, at) === 0;
}
