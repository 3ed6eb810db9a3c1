// JavaScript engines disagree in the last bits of Math.sin, Math.exp and their kin. These versions use only
// operations that IEEE 754 defines exactly, so a match is bit-identical everywhere. Error is under 1e-10.

export const PI = Math.PI;
export const HALF_PI = PI / 2;
export const TWO_PI = PI * 2;

export function radians(angleDegrees: number): number {
  return angleDegrees * (PI / 180);
}

export function degrees(angleRadians: number): number {
  return angleRadians * (180 / PI);
}

export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases from 0 at `from` to 1 at `to`. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

export function moveToward(value: number, goal: number, mostChange: number): number {
  return value + clamp(goal - value, -mostChange, mostChange);
}

export function square(value: number): number {
  return value * value;
}

export function length2(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

export function length3(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/** The same direction, between -pi and pi. */
export function wrapAngle(angle: number): number {
  return angle - TWO_PI * Math.round(angle / TWO_PI);
}

/** Turns `angle` the short way toward `goal`, by no more than `mostTurn`. */
export function turnToward(angle: number, goal: number, mostTurn: number): number {
  return wrapAngle(angle + clamp(wrapAngle(goal - angle), -mostTurn, mostTurn));
}

// A fraction that crosses a call which is not inlined is boxed on the heap. So `sin` and `atan2` are kept short
// enough to be inlined, and hand the series its numbers in here.
const series = { angle: 0.5, y: 0.5, x: 0.5, result: 0.5 };

export function sin(angle: number): number {
  series.angle = angle;
  sumSine();
  return series.result;
}

function sumSine(): void {
  const wrapped = wrapAngle(series.angle);
  const x = wrapped > HALF_PI ? PI - wrapped : wrapped < -HALF_PI ? -PI - wrapped : wrapped;
  const xx = x * x;
  const tail = 1 / 362880 - xx * (1 / 39916800 - xx * (1 / 6227020800 - xx * (1 / 1307674368000)));
  series.result = x * (1 - xx * (1 / 6 - xx * (1 / 120 - xx * (1 / 5040 - xx * tail))));
}

export function cos(angle: number): number {
  return sin(angle + HALF_PI);
}

export function tan(angle: number): number {
  return sin(angle) / cos(angle);
}

const ROOT_THREE = Math.sqrt(3);
const TAN_15_DEGREES = 2 - ROOT_THREE;

export function atan2(y: number, x: number): number {
  series.y = y;
  series.x = x;
  sumArctangent();
  return series.result;
}

/** Folded into the first 45 degrees. Above 15 the series is slow, so it is taken around 30 instead. */
function sumArctangent(): void {
  const up = Math.abs(series.y);
  const across = Math.abs(series.x);
  series.result = 0;
  if (up === 0 && across === 0) return;
  const ratio = up > across ? across / up : up / across;
  const shifted = ratio > TAN_15_DEGREES;
  const x = shifted ? (ratio * ROOT_THREE - 1) / (ratio + ROOT_THREE) : ratio;
  const xx = x * x;
  const tail = 1 / 9 - xx * (1 / 11 - xx * (1 / 13 - xx * (1 / 15)));
  const sum = x * (1 - xx * (1 / 3 - xx * (1 / 5 - xx * (1 / 7 - xx * tail))));
  const folded = shifted ? PI / 6 + sum : sum;
  const acute = up > across ? HALF_PI - folded : folded;
  const angle = series.x < 0 ? PI - acute : acute;
  series.result = series.y < 0 ? -angle : angle;
}

export function asin(value: number): number {
  return atan2(value, Math.sqrt(Math.max(0, 1 - value * value)));
}

/** The heading of a step across the ground: 0 is +z, a quarter turn is +x. */
export function headingOf(stepX: number, stepZ: number): number {
  return atan2(stepX, stepZ);
}

export function exp(power: number): number {
  const bounded = clamp(power, -700, 700);
  const doublings = Math.round(bounded / Math.LN2);
  const rest = bounded - doublings * Math.LN2;
  let result = 1;
  for (let term = 12; term > 0; term--) result = 1 + (result * rest) / term;
  for (let i = 0; i < doublings; i++) result *= 2;
  for (let i = 0; i > doublings; i--) result /= 2;
  return result;
}
