import { length2 } from '../../engine/maths.ts';
import { createPlace, setPlace, type Place } from '../../engine/vector.ts';

/** A planner's answer. It is the planner's own, and the next call overwrites it. */
export interface Route {
  /** Of waypoints after the start; at least 1. The last is the goal, or else the nearest place to it. */
  readonly count: number;
  readonly x: Float32Array;
  readonly z: Float32Array;
  /** Metres from the start, through every waypoint. */
  readonly length: number;
  /** What it cost to find, in search nodes expanded or their equivalent. The same on every machine. */
  readonly work: number;
  readonly reachesGoal: boolean;
}

/** Says whether a straight leg may be part of a route. */
export interface LegTest {
  allows(from: Place, to: Place): boolean;
}

const FIRST_CAPACITY = 512;

/** A line of places under construction: a route, or the raw path that one is made from. */
export class Trail implements Route {
  count = 0;
  x = new Float32Array(FIRST_CAPACITY);
  z = new Float32Array(FIRST_CAPACITY);
  length = 0;
  work = 0;
  reachesGoal = false;
  /** Where it has got to. */
  readonly end = createPlace();
  private readonly next = createPlace();

  /** Empties it, but keeps the count of work. */
  startAt(start: Place): void {
    this.count = 0;
    this.length = 0;
    setPlace(this.end, start.x, start.z);
  }

  add(x: number, z: number): void {
    this.addPlace(setPlace(this.next, x, z));
  }

  addPlace(at: Place): void {
    const { end } = this;
    if (this.count === this.x.length) this.grow();
    const leg = length2(Math.fround(at.x) - end.x, Math.fround(at.z) - end.z);
    if (leg === 0 && this.count > 0) return;
    this.length += leg;
    end.x = this.x[this.count] = Math.fround(at.x);
    end.z = this.z[this.count] = Math.fround(at.z);
    this.count++;
  }

  private grow(): void {
    this.x = Float32Array.from([...this.x, ...this.x]);
    this.z = Float32Array.from([...this.z, ...this.z]);
  }

  /** Follows a path whose every step is possible, skipping the places that a straight leg can do without. */
  addPulledTaut(path: Trail, legs: LegTest): void {
    for (let next = 0; next < path.count; next++) {
      // Strides double while they succeed and then halve, so a long leg costs few tests.
      for (let stride = 1, isGrowing = true; stride > 0; stride = isGrowing ? stride * 2 : stride >> 1) {
        const further = Math.min(next + stride, path.count - 1);
        setPlace(this.next, path.x[further], path.z[further]);
        if (further > next && legs.allows(this.end, this.next)) next = further;
        else isGrowing = false;
      }
      this.add(path.x[next], path.z[next]);
    }
  }
}
