import { type Pen, strokeEdged } from '../canvas.ts';
import { INK } from '../theme.ts';

// What the crew looks out through. The pen starts at the middle of the picture.

/** As shares of half the picture's height. */
const EYEPIECE = { clear: 0.95, dark: 1.35, gap: 0.09, arm: 0.55, step: 0.092 };

/** Outlines on a picture that runs from -1 to 1 each way, for its right half; the left mirrors them. */
const CANOPY = new Path2D('M0 .74H.2L.27 .8L.62 .86L.8 .1L.7 -1H.76L.85 .1L.7 .88L1 .8V1H0Z');
const WINDSCREEN = new Path2D('M0 .7H.78L.84 .62L.76 -.8L.7 -.88H0V-1H1V-.86L.84 -.8L.93 .6L1 .66V1H0Z');

export function drawEyepiece(pen: Pen): void {
  const { clientWidth, clientHeight } = pen.canvas;
  const unit = clientHeight / 2;
  const shade = pen.createRadialGradient(0, 0, unit * EYEPIECE.clear, 0, 0, unit * EYEPIECE.dark);
  shade.addColorStop(0, '#0000');
  shade.addColorStop(1, '#000d');
  pen.fillStyle = shade;
  pen.fillRect(-clientWidth / 2 - 1, -unit - 1, clientWidth + 2, clientHeight + 2);
  pen.beginPath();
  for (let way = -1; way <= 1; way += 2) {
    pen.moveTo(way * unit * EYEPIECE.gap, 0);
    pen.lineTo(way * unit * EYEPIECE.arm, 0);
    for (let mark = EYEPIECE.arm; mark > EYEPIECE.gap * 1.5; mark -= EYEPIECE.step) {
      pen.moveTo(way * unit * mark, -5);
      pen.lineTo(way * unit * mark, 0);
    }
  }
  pen.moveTo(0, -unit * EYEPIECE.gap);
  pen.lineTo(0, -unit * EYEPIECE.arm * 0.5);
  strokeEdged(pen, INK.light, 1);
}

export function drawCab(pen: Pen, isAircraft: boolean): void {
  const { clientWidth, clientHeight } = pen.canvas;
  const paint = pen.createLinearGradient(0, 0.6, 0, 1);
  paint.addColorStop(0, '#343b3a');
  paint.addColorStop(1, INK.dark);
  for (let way = -1; way <= 1; way += 2) {
    pen.save();
    // The halves overlap by a pixel, or a seam would show.
    pen.translate(-way, 0);
    pen.scale(way * (clientWidth / 2 + 2), clientHeight / 2 + 1);
    pen.fillStyle = paint;
    pen.fill(isAircraft ? CANOPY : WINDSCREEN);
    pen.restore();
  }
}
