import { clamp } from '../../engine/maths.ts';
import { siteOf } from '../../rules/theatre/position.ts';
import type { Pixel } from '../../view/board/board-camera.ts';
import { LINGER_TICKS } from '../../view/board/choreography.ts';
import { topOf } from '../../view/board/relief.ts';
import { freshPen, type Pen, strokeEdged, writeEdged } from '../canvas.ts';
import { emblemOf, EMBLEM_RADIUS, FONT_FAMILY, INK } from '../theme.ts';
import type { Table } from './table.ts';

const WEAK_SHARE = 0.4;

/** All that is written over the board. `size` is that of a figure, in pixels. */
class Labels {
  private readonly size: number;

  constructor(
    private readonly pen: Pen,
    private readonly table: Table,
  ) {
    this.size = clamp(table.camera.hexPixels * 0.21, 9, 20);
  }

  /** Each piece's health, beside the shape of its side. */
  drawPieces(): void {
    const { pen, size, table } = this;
    const { world } = table.war;
    for (const figurine of table.choreography.figurines) {
      const { id, type, side, health, hex } = figurine;
      const foot = table.camera.pixelOf(figurine);
      const [x, y] = [foot.x + size * 0.35, foot.y + table.camera.hexPixels * 0.3];
      const isSpent = side === world.turn.side[0] && world.piece.hasActed[id] === 1;
      pen.globalAlpha = figurine.size;
      pen.fillStyle = INK.dark;
      pen.beginPath();
      pen.roundRect(x - size * 1.5, y - size * 0.55, size * 2.4, size * 1.1, size * 0.55);
      pen.fill();
      this.drawEmblem(side, { x: x - size * 0.98, y }, size * 0.4);
      this.write(
        String(health),
        { x: x + size * 0.1, y },
        isSpent ? '#8d9088' : health / type.health <= WEAK_SHARE ? INK.danger : INK.light,
        0.9,
      );
      const points = world.piece.capturePoints[id];
      if (points === 0) continue;
      const needed = siteOf(world, world.hexes.city[hex]).capturePoints;
      this.write(`⚑ ${points}/${needed}`, this.over(hex, 2.9), INK.signal);
    }
    pen.globalAlpha = 1;
  }

  drawPreview(): void {
    const strike = this.table.controls.preview;
    if (!strike) return;
    this.drawArrow(strike.from, strike.to, INK.signal, 2.5);
    this.write(`−${strike.damage}`, this.over(strike.to, 3), INK.signal, 1.7);
    if (strike.counter > 0) this.write(`−${strike.counter}`, this.over(strike.from, 3), INK.danger, 1.7);
  }

  /** Damage, rising from where it was done. */
  drawCues(): void {
    const { pen, table } = this;
    for (const { type, subject, object, amount, lands } of table.choreography.cues) {
      const age = (table.now - lands) / LINGER_TICKS;
      if (age < 0 || age > 1) continue;
      pen.globalAlpha = Math.min(1, 3 * (1 - age));
      const height = 2.4 + 2.2 * Math.sqrt(age);
      if (type === 'attacked' || type === 'struckBack')
        this.write(`−${amount}`, this.over(object, height), INK.light, 1.6);
      if (type === 'bled') this.write(`−${amount}`, this.over(subject, height), INK.light, 1.6);
      if (type === 'captured')
        this.write(
          table.war.world.content.text.theatre.captured,
          this.over(subject, height),
          INK.signal,
          1.3,
        );
    }
    pen.globalAlpha = 1;
  }

  /** From where each unit stood as the turn began. */
  drawTasks(side: number): void {
    const { kinds } = this.table.war.world.content.text.theatre.thoughts;
    for (const { from, hex, kind } of this.table.plans[side]?.thoughts.tasks ?? []) {
      this.drawArrow(from, hex, INK.light, 1.5);
      this.write(kinds[kind], this.over(hex, 4.4), INK.light, 0.95);
    }
  }

  private over(hex: number, metres: number): Pixel {
    const top = topOf(this.table.war.world.board, hex);
    return this.table.camera.pixelOf({ ...top, y: top.y + metres });
  }

  private write(words: string, { x, y }: Pixel, colour: string, scale = 1): void {
    this.pen.font = `700 ${this.size * scale}px ${FONT_FAMILY}`;
    writeEdged(this.pen, words, x, y + this.size * 0.05, colour, INK.dark);
  }

  private drawEmblem(side: number, { x, y }: Pixel, radius: number): void {
    const { pen } = this;
    const { outline, colour } = emblemOf(side);
    pen.save();
    pen.translate(x, y);
    pen.scale(radius / EMBLEM_RADIUS, radius / EMBLEM_RADIUS);
    pen.fillStyle = colour;
    pen.fill(new Path2D(outline));
    pen.restore();
  }

  private drawArrow(fromHex: number, toHex: number, colour: string, width: number): void {
    if (fromHex === toHex) return;
    const { pen, size } = this;
    const [from, to] = [this.over(fromHex, 0.6), this.over(toHex, 0.6)];
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const back = (turn: number, pixels: number, { x, y }: Pixel): [number, number] => [
      x - Math.cos(angle + turn) * pixels,
      y - Math.sin(angle + turn) * pixels,
    ];
    const [x, y] = back(0, size * 1.2, to);
    pen.beginPath();
    pen.moveTo(...back(0, -size * 1.2, from));
    pen.lineTo(x, y);
    pen.moveTo(...back(0.5, size * 0.7, { x, y }));
    pen.lineTo(x, y);
    pen.lineTo(...back(-0.5, size * 0.7, { x, y }));
    strokeEdged(pen, colour, width);
  }
}

export function paintLabels(canvas: HTMLCanvasElement, table: Table): void {
  const labels = new Labels(freshPen(canvas), table);
  const side = table.influenceOf.peek();
  labels.drawPieces();
  if (side !== undefined) labels.drawTasks(side);
  labels.drawPreview();
  labels.drawCues();
}
