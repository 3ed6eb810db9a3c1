import { cos, sin, tan, TWO_PI } from '../../engine/maths.ts';
import { setVector, type Vector } from '../../engine/vector.ts';
import type { BattleWorld } from '../world.ts';

/** A direction drawn evenly from the cone of `spread` radians around a line of aim. */
export function scatter(
  { random }: BattleWorld,
  heading: number,
  pitch: number,
  spread: number,
  out: Vector,
): void {
  const stray = tan(spread) * Math.sqrt(random.player.next());
  const around = random.player.between(0, TWO_PI);
  const scale = 1 / Math.sqrt(1 + stray * stray);
  const right = stray * cos(around) * scale;
  const up = stray * sin(around) * scale;
  const ahead = cos(pitch) * scale - sin(pitch) * up;
  const sine = sin(heading);
  const cosine = cos(heading);
  const rise = sin(pitch) * scale + cos(pitch) * up;
  setVector(out, ahead * sine + right * cosine, rise, ahead * cosine - right * sine);
}
