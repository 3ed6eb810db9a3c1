import PF from 'pathfinding';
import { Random } from '../src/engine/random.ts';
import { type Cell, createPathfinder } from '../src/space/pathfinder.ts';
import { type Finding, meanOf, millisecondsOf, ratioOf, sampleOf, turnAbout } from './finding.ts';

const SIDE = 512;
const TRIPS = 12;
const BLOCKS = 700;
const LONGEST_BLOCK = 24;
const SCATTERED_SHARE = 0.2;

type Trip = readonly [Cell, Cell];

function scattered(random: Random): Uint8Array {
  return new Uint8Array(SIDE * SIDE).map(() => (random.chance(SCATTERED_SHARE) ? 1 : 0));
}

function builtUp(random: Random): Uint8Array {
  const blocked = new Uint8Array(SIDE * SIDE);
  for (let block = 0; block < BLOCKS; block++) {
    const [x, y] = [0, 1].map(() => Math.floor(random.between(0, SIDE - LONGEST_BLOCK)));
    const [width, height] = [0, 1].map(() => Math.floor(random.between(1, LONGEST_BLOCK)));
    for (let row = y; row < y + height; row++) blocked.fill(1, row * SIDE + x, row * SIDE + x + width);
  }
  return blocked;
}

function compare(name: string, blocked: Uint8Array, random: Random, rounds: number): Finding {
  const { find } = createPathfinder({ width: SIDE, height: SIDE, blocked });
  const anyCell = (): Cell => [Math.floor(random.between(0, SIDE)), Math.floor(random.between(0, SIDE))];
  // Only trips that can be made: we refuse the others at once, and the peer would search the whole grid.
  const trips: Trip[] = [];
  while (trips.length < TRIPS) {
    const trip = [anyCell(), anyCell()] as const;
    if (find(...trip)) trips.push(trip);
  }
  const grid = new PF.Grid(
    Array.from({ length: SIDE }, (_, y) => [...blocked.subarray(y * SIDE, (y + 1) * SIDE)]),
  );
  const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
  const timePeer = ([from, to]: Trip): number => {
    // Its search spoils the grid. The copy that its manual calls for is not counted.
    const fresh = grid.clone();
    let path: number[][] = [];
    const ms = millisecondsOf(() => (path = finder.findPath(...from, ...to, fresh)));
    const length = path
      .slice(1)
      .reduce((sum, [x, y], at) => sum + Math.hypot(x - path[at][0], y - path[at][1]), 0);
    if (!(Math.abs(length - (find(from, to)?.length ?? NaN)) < 1e-6))
      throw new Error(`The routes from ${from} to ${to} differ in length`);
    return ms;
  };
  const { ours, peer } = turnAbout(rounds, {
    ours: () => meanOf(trips.map((trip) => millisecondsOf(() => find(...trip)))),
    peer: () => meanOf(trips.map(timePeer)),
  });
  return {
    measure: `routes, ${name}: times as fast as PathFinding.js`,
    value: ratioOf(peer, ours),
    target: { atLeast: 5 },
    from: { ours: sampleOf(ours), 'PathFinding.js': sampleOf(peer) },
  };
}

export function routes(rounds: number): Finding[] {
  const random = new Random().seed(1);
  return [
    compare('scattered', scattered(random), random, rounds),
    compare('built up', builtUp(random), random, rounds),
  ];
}
