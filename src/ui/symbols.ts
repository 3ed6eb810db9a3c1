import { COALITION, NEUTRAL, VPA } from '../components/unit.ts';
import { FULL_VALUE } from '../components/match.ts';
import { focusOf } from '../rules/requests.ts';
import type { BattleWorld } from '../rules/world.ts';
import { type Pen, writeEdged } from './canvas.ts';
import { type IconName, ICONS } from './icon.tsx';
import { EMBLEM_RADIUS, emblemOf, FONT_FAMILY, INK } from './theme.ts';

const LETTER_FONT = `700 13px ${FONT_FAMILY}`;
const VEHICLE_SIGN = 'M-6 0H6L4 4.5H-4ZM-4-4.5H2V-3.5H7V-1.8H2V0H-4Z';
const ICON_PIXELS = 9;
const FOCUS_CORNERS = 'M-14-7V-14H-7M7-14H14V-7M14 7V14H7M-7 14H-14V7';
const paths = new Map<string, Path2D>();

function pathOf(outline: string): Path2D {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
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

export function drawIcon(pen: Pen, x: number, y: number, name: IconName): void {
  moveTo(pen, x, y, ICON_PIXELS);
  pen.translate(-EMBLEM_RADIUS, -EMBLEM_RADIUS);
  pen.strokeStyle = INK.dark;
  pen.lineWidth = 5;
  pen.stroke(pathOf(ICONS[name]));
  pen.strokeStyle = INK.light;
  pen.lineWidth = 2;
  pen.stroke(pathOf(ICONS[name]));
  pen.restore();
}

/** A side's emblem. That of a vehicle is larger, with a tank on it. */
export function drawUnit(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  side: number,
  isVehicle: boolean,
): void {
  const emblem = emblemOf(side);
  moveTo(pen, x, y, isVehicle ? radius * 1.5 : radius);
  pen.fillStyle = emblem.colour;
  pen.fill(pathOf(emblem.outline));
  pen.strokeStyle = INK.dark;
  pen.lineWidth = 2.5;
  pen.stroke(pathOf(emblem.outline));
  pen.fillStyle = INK.light;
  if (isVehicle) pen.fill(pathOf(VEHICLE_SIGN));
  pen.restore();
}

/** A side's emblem, with a sign for the kind of unit stroked on it. */
export function drawSign(pen: Pen, x: number, y: number, radius: number, side: number, sign: string): void {
  drawUnit(pen, x, y, radius, side, false);
  moveTo(pen, x, y, radius);
  pen.strokeStyle = '#fff';
  pen.lineWidth = 1.8;
  pen.lineCap = 'round';
  pen.stroke(pathOf(sign));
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
  const outline = pathOf(emblem.outline);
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
  if (point === focusOf(world)) {
    pen.strokeStyle = INK.signal;
    pen.lineWidth = 2.5;
    pen.stroke(pathOf(FOCUS_CORNERS));
  }
  pen.font = LETTER_FONT;
  writeEdged(pen, world.field.points[point].id, 0, 1, '#fff', '#0003');
  pen.restore();
}
