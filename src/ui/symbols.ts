import { COALITION, NEUTRAL, VPA } from '../components/unit.ts';
import { FULL_VALUE } from '../components/match.ts';
import type { BattleWorld } from '../rules/world.ts';
import { type Pen, writeEdged } from './canvas.ts';
import { type Emblem, EMBLEM_RADIUS, emblemOf, FONT_FAMILY, INK } from './theme.ts';

const LETTER_FONT = `700 13px ${FONT_FAMILY}`;
const outlines = new Map<Emblem, Path2D>();

function outlineOf(emblem: Emblem): Path2D {
  const outline = outlines.get(emblem) ?? new Path2D(emblem.outline);
  outlines.set(emblem, outline);
  return outline;
}

/** The side that a point's value leans to. */
export function leaderAt(value: number): number {
  if (value === 0) return NEUTRAL;
  return value > 0 ? COALITION : VPA;
}

function moveTo(pen: Pen, x: number, y: number, radius: number): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / EMBLEM_RADIUS, radius / EMBLEM_RADIUS);
}

/** A side's emblem. That of a vehicle has a bar through it. */
export function drawUnit(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  side: number,
  isVehicle: boolean,
): void {
  const emblem = emblemOf(side);
  moveTo(pen, x, y, isVehicle ? radius * 1.35 : radius);
  pen.fillStyle = emblem.colour;
  pen.fill(outlineOf(emblem));
  pen.strokeStyle = INK.dark;
  pen.lineWidth = 2.5;
  pen.stroke(outlineOf(emblem));
  pen.fillStyle = INK.light;
  if (isVehicle) pen.fillRect(-6, -2, 12, 4);
  pen.restore();
}

/** A point's letter in its owner's shape, filled as far as its value has gone. */
export function drawPoint(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  world: BattleWorld,
  point: number,
): void {
  const value = world.points.value[point];
  const emblem = emblemOf(world.points.owner[point]);
  const outline = outlineOf(emblem);
  const depth = (Math.abs(value) / FULL_VALUE) * EMBLEM_RADIUS * 2;
  moveTo(pen, x, y, radius);
  pen.fillStyle = INK.dark;
  pen.fill(outline);
  pen.save();
  pen.clip(outline);
  pen.fillStyle = emblemOf(leaderAt(value)).colour;
  pen.fillRect(-EMBLEM_RADIUS, EMBLEM_RADIUS - depth, EMBLEM_RADIUS * 2, depth);
  pen.restore();
  pen.strokeStyle = INK.light;
  pen.lineWidth = 1.3;
  pen.stroke(outline);
  pen.font = LETTER_FONT;
  writeEdged(pen, world.field.points[point].id, 0, 1, '#fff', '#0003');
  pen.restore();
}
