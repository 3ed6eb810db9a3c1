import { OrderKind } from '../../components/platoon.ts';
import { length2, lerp } from '../../engine/maths.ts';
import type { Place } from '../../engine/vector.ts';
import { objectiveOf } from '../../rules/platoon.ts';
import type { BattleWorld } from '../../rules/world.ts';
import type { Patch } from '../../space/battlefield.ts';
import type { Pen } from '../canvas.ts';
import { emblemOf } from '../theme.ts';
import type { MapView } from './map-view.ts';

const ATTACKING: readonly number[] = [OrderKind.attack, OrderKind.airAssault];
const WIDTH_PIXELS = { least: 5, most: 18 };
const LEAST_LENGTH_PIXELS = 22;
/** More arrows than this would tangle, so they only point the way, and stop short. */
const TANGLE = { arrows: 12, lengthPixels: 90 };
/** How far it bows to the right, as a share of its length, so that opposed arrows do not lie on each other. */
const BOW = 0.09;

/** Platoons near one another that are on their way to one objective. */
export interface Thrust extends Place {
  readonly side: number;
  readonly objective: Patch;
  readonly isAttack: boolean;
  strength: number;
}

/** Strongest first. Platoons in one square of `gatherMetres` make one thrust. */
export function thrustsOf(world: BattleWorld, gatherMetres: number): Thrust[] {
  const { platoon, order, lists } = world;
  const thrusts = new Map<string, Thrust>();
  for (const id of lists.platoons.toArray()) {
    const isAttack = ATTACKING.includes(order.kind[id]);
    const [side, x, z, strength] = [platoon.side[id], platoon.x[id], platoon.z[id], platoon.strength[id]];
    if (strength === 0 || !(isAttack || order.kind[id] === OrderKind.defend)) continue;
    const objective = objectiveOf(world, id);
    if (length2(objective.x - x, objective.z - z) <= objective.radius) continue;
    const key = [
      side,
      order.point[id],
      isAttack,
      Math.round(x / gatherMetres),
      Math.round(z / gatherMetres),
    ].join();
    const thrust = thrusts.get(key) ?? { side, objective, isAttack, x, z, strength: 0 };
    thrust.strength += strength;
    thrust.x = lerp(thrust.x, x, strength / thrust.strength);
    thrust.z = lerp(thrust.z, z, strength / thrust.strength);
    thrusts.set(key, thrust);
  }
  return [...thrusts.values()].sort((a, b) => b.strength - a.strength);
}

/** An attack is a solid arrow, and a move to defend a hollow one. The stronger, the broader. */
export function drawThrusts(pen: Pen, map: MapView, thrusts: readonly Thrust[]): void {
  const longest = thrusts.length > TANGLE.arrows ? TANGLE.lengthPixels : Infinity;
  for (const { x, z, side, objective, isAttack, strength } of thrusts) {
    const [right, down] = [map.xOf(objective.x) - map.xOf(x), map.yOf(objective.z) - map.yOf(z)];
    const length = Math.min(longest, length2(right, down) - (map.xOf(objective.radius) - map.xOf(0)));
    if (length < LEAST_LENGTH_PIXELS) continue;
    const width = lerp(WIDTH_PIXELS.least, WIDTH_PIXELS.most, strength / thrusts[0].strength);
    pen.save();
    pen.translate(map.xOf(x), map.yOf(z));
    pen.rotate(Math.atan2(down, right));
    traceArrow(pen, length, Math.min(width, length / 4));
    pen.fillStyle = pen.strokeStyle = emblemOf(side).colour;
    pen.globalAlpha = isAttack ? 0.45 : 0.1;
    pen.fill();
    pen.globalAlpha = 0.85;
    pen.lineWidth = 1.2;
    pen.stroke();
    pen.restore();
  }
}

/** From a point at the origin, swelling along x to its head. */
function traceArrow(pen: Pen, length: number, width: number): void {
  const neck = length - width * 1.6;
  const bow = length * BOW;
  pen.beginPath();
  pen.moveTo(0, 0);
  pen.quadraticCurveTo(neck / 2, bow - width / 2, neck - width * 0.1, -width / 2);
  pen.lineTo(neck - width * 0.35, -width * 1.1);
  pen.lineTo(length, -width * 0.3);
  pen.lineTo(neck + width * 0.05, width * 1.1);
  pen.lineTo(neck + width * 0.1, width / 2);
  pen.quadraticCurveTo(neck / 2, bow + width / 2, 0, 0);
}
