import { lerp, radians, smoothstep, TWO_PI } from '../../engine/maths.ts';
import type { Vector } from '../../engine/vector.ts';
import type { Battlefield } from '../../space/battlefield.ts';
import { orbit } from '../../view/camera/orbit.ts';
import type { Shot } from '../../view/camera/shot.ts';

/** In from afar, low among the men, and up until the whole front is in view. */
const WAYPOINTS = [
  { metres: 500, pitch: -14 },
  { metres: 120, pitch: -14 },
  { metres: 30, pitch: -12 },
  { metres: 200, pitch: -16 },
  { metres: 1200, pitch: -20 },
];

/** Once round a place. `share` is how much of the flight is behind it, from 0 to 1. */
export function flyRound(field: Battlefield, centre: Vector, share: number, shot: Shot): void {
  const legs = WAYPOINTS.length - 1;
  const leg = Math.min(Math.floor(share * legs), legs - 1);
  const along = smoothstep(leg, leg + 1, share * legs);
  const [from, to] = [WAYPOINTS[leg], WAYPOINTS[leg + 1]];
  shot.heading = share * TWO_PI;
  shot.pitch = radians(lerp(from.pitch, to.pitch, along));
  orbit(field, shot, centre, lerp(from.metres, to.metres, along));
}
