import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { checkInvariants } from '../../scripts/soak/invariants.ts';
import { InputError } from '../../src/engine/input-error.ts';

const HANG_MILLISECONDS = 30_000;

/** ECHELON_SEARCH=N tries N times as many cases, from seed N, which is how to look for new faults. */
const SEARCH = Number(process.env.ECHELON_SEARCH ?? 1);

export function holds(property, runs) {
  return fc.assert(property, { seed: SEARCH, numRuns: runs * SEARCH, endOnFailure: true });
}

/** mocha's own time-out cannot stop a loop that never yields. */
export function withoutHanging(work) {
  return runInNewContext('work()', { work }, { timeout: HANG_MILLISECONDS });
}

export function playSoundly(match, seconds, beforeTick = () => {}) {
  for (let tick = 0; tick < seconds * 120 && !match.isOver; tick++) {
    if (tick % 60 === 0) checkInvariants(match);
    beforeTick();
    match.step();
  }
  checkInvariants(match);
  match.describe();
}

/** Bad input may be refused, with a message. Returns whether it was taken. */
export function isTakenOrRefused(work) {
  try {
    withoutHanging(work);
    return true;
  } catch (error) {
    if (error instanceof InputError && error.message !== '') return false;
    throw error;
  }
}

/** A little of everything, within range of each other, and a player with a vehicle beside him. */
export function melee(content) {
  const units = Object.keys(content.units).flatMap((type, index) =>
    ['coalition', 'vpa'].map((side, flank) => ({ type, side, at: [flank * 300 - 150, index * 25 - 200] })),
  );
  const map = {
    size: 1000,
    points: [{ id: 'A', at: [0, 0] }],
    buildings: [{ at: [-60, 30], size: [10, 8, 6] }],
    roads: [
      [
        [-400, 0],
        [400, 0],
      ],
    ],
  };
  return { version: 1, map, units, commanders: true, player: { at: [-155, -75] } };
}
