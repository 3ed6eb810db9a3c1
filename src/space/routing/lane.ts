import { length2, lerp } from '../../engine/maths.ts';
import { setPlace, type Place } from '../../engine/vector.ts';
import type { GroundRules } from '../plan.ts';
import type { Trail } from './route.ts';

/** Corners nearer together than this would fold the inside lane over itself. */
const SHORTEST_LEG = 5;
/** Keeps the lane on the road at a hairpin, where its two legs would meet far outside. */
const SHARPEST_MITRE = 0.8;

/** Metres along a path. */
export interface Stretch {
  start: number;
  end: number;
}

/** Copies a stretch of a path whose first place is its start. */
export function cutPath(path: Trail, { start, end }: Stretch, out: Trail): void {
  out.startAt(path.end);
  for (let to = 1, travelled = 0; to < path.count; to++) {
    const leg = length2(path.x[to] - path.x[to - 1], path.z[to] - path.z[to - 1]);
    if (out.count === 0 && travelled + leg > start) addAlong(path, to, (start - travelled) / leg, out);
    if (travelled + leg >= end || to === path.count - 1)
      return addAlong(path, to, (end - travelled) / leg, out);
    travelled += leg;
    const isCorner = length2(path.x[to] - out.end.x, path.z[to] - out.end.z) >= SHORTEST_LEG;
    if (out.count > 0 && isCorner && end - travelled >= SHORTEST_LEG) out.add(path.x[to], path.z[to]);
  }
}

function addAlong(path: Trail, to: number, share: number, out: Trail): void {
  out.add(lerp(path.x[to - 1], path.x[to], share), lerp(path.z[to - 1], path.z[to], share));
}

/** The place in the right-hand lane at a centre line's corner. The line has two places or more. */
export function laneAt({ x, z, count }: Trail, corner: number, rules: GroundRules, out: Place): void {
  const arriving = Math.max(1, corner);
  const leaving = Math.min(count - 1, corner + 1);
  const inLength = length2(x[arriving] - x[arriving - 1], z[arriving] - z[arriving - 1]);
  const outLength = length2(x[leaving] - x[leaving - 1], z[leaving] - z[leaving - 1]);
  const inX = (x[arriving] - x[arriving - 1]) / inLength;
  const inZ = (z[arriving] - z[arriving - 1]) / inLength;
  const outX = (x[leaving] - x[leaving - 1]) / outLength;
  const outZ = (z[leaving] - z[leaving - 1]) / outLength;
  const mitre = rules.roads.laneOffset / Math.max(SHARPEST_MITRE, 1 + inX * outX + inZ * outZ);
  setPlace(out, x[corner] + (inZ + outZ) * mitre, z[corner] - (inX + outX) * mitre);
}
