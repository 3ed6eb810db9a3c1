import { type Battlefield, type Terrain, TREE_KIND } from '../../space/battlefield.ts';
import { type Pen, penOf } from '../canvas.ts';
import { traceBelow, traceContour } from './contours.ts';

const CHART_PIXELS = 2048;
const CONTOUR_METRES = 10;
const CONTOURS_PER_BOLD_ONE = 5;
const GRID_METRES = 250;
const TREE_CROWN_METRES = 6;
const PAPER = [214, 208, 178];
const INKS = {
  contour: '#8a6a3c66',
  wood: '#8fa56f',
  water: '#8fb4bf',
  shore: '#4f7f92',
  road: '#f4ecd2',
  roadEdge: '#7a6a4c',
  building: '#3a3833',
  grid: '#2c3a4030',
};

/** The battlefield as a printed map: north, which is +z, is up. It is drawn once and then only copied. */
export function drawChart(field: Battlefield): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = CHART_PIXELS;
  // This keeps the drawing off the graphics processor, which is slow at thousands of small paths.
  const pen = penOf(canvas, { willReadFrequently: true });
  const scale = CHART_PIXELS / field.size;
  pen.setTransform(scale, 0, 0, -scale, CHART_PIXELS / 2, CHART_PIXELS / 2);
  pen.lineJoin = 'round';

  const span = field.size + field.terrain.spacing;
  pen.drawImage(shadeHills(field.terrain), -span / 2, -span / 2, span, span);
  drawTrees(pen, field);
  drawContours(pen, field, 1 / scale);
  drawWater(pen, field, 1 / scale);
  drawRoads(pen, field, 1 / scale);
  drawBuildings(pen, field, 1 / scale);
  drawGrid(pen, field.size, 1 / scale);
  return canvas;
}

/** A pixel for each height, lit from the north-west as maps are. */
function shadeHills({ samples, heights, spacing }: Terrain): HTMLCanvasElement {
  const image = new ImageData(samples, samples);
  heights.forEach((height, index) => {
    const isInside = index % samples > 0 && index + samples < heights.length;
    const slope = isInside ? (height - heights[index + samples - 1]) / spacing : 0;
    const light = 1 + Math.tanh(slope * 2) * 0.16;
    for (let channel = 0; channel < 3; channel++) image.data[index * 4 + channel] = PAPER[channel] * light;
    image.data[index * 4 + 3] = 255;
  });
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = samples;
  penOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

function stroke(pen: Pen, ink: string, metres: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = metres;
  pen.stroke();
}

function drawTrees(pen: Pen, { obstacles }: Battlefield): void {
  pen.fillStyle = INKS.wood;
  for (let i = 0; i < obstacles.count; i++) {
    if (obstacles.kind[i] !== TREE_KIND) continue;
    pen.beginPath();
    pen.arc(obstacles.x[i], obstacles.z[i], TREE_CROWN_METRES, 0, Math.PI * 2);
    pen.fill();
  }
}

function drawContours(pen: Pen, { terrain, waterLevel }: Battlefield, pixelMetres: number): void {
  const summit = terrain.heights.reduce((most, height) => Math.max(most, height));
  for (let line = 1; waterLevel + line * CONTOUR_METRES < summit; line++) {
    pen.beginPath();
    traceContour(terrain, waterLevel + line * CONTOUR_METRES, pen);
    stroke(pen, INKS.contour, pixelMetres * (line % CONTOURS_PER_BOLD_ONE === 0 ? 2.4 : 1.2));
  }
}

function drawWater(pen: Pen, { terrain, waterLevel }: Battlefield, pixelMetres: number): void {
  pen.beginPath();
  traceBelow(terrain, waterLevel, pen);
  pen.fillStyle = INKS.water;
  pen.fill();
  pen.beginPath();
  traceContour(terrain, waterLevel, pen);
  stroke(pen, INKS.shore, pixelMetres * 1.2);
}

function drawRoads(pen: Pen, { roads }: Battlefield, pixelMetres: number): void {
  for (const [ink, pixels] of [
    [INKS.roadEdge, 3],
    [INKS.road, 0],
  ] as const) {
    for (const { centreLine, width } of roads) {
      pen.beginPath();
      for (const { x, z } of centreLine) pen.lineTo(x, z);
      stroke(pen, ink, Math.max(width, pixelMetres * 2) + pixels * pixelMetres);
    }
  }
}

function drawBuildings(pen: Pen, { obstacles }: Battlefield, pixelMetres: number): void {
  for (let i = 0; i < obstacles.count; i++) {
    if (obstacles.kind[i] === TREE_KIND) continue;
    const alongX = Math.sin(obstacles.heading[i]) * obstacles.halfLength[i];
    const alongZ = Math.cos(obstacles.heading[i]) * obstacles.halfLength[i];
    pen.beginPath();
    pen.moveTo(obstacles.x[i] - alongX, obstacles.z[i] - alongZ);
    pen.lineTo(obstacles.x[i] + alongX, obstacles.z[i] + alongZ);
    stroke(pen, INKS.building, Math.max(obstacles.halfWidth[i] * 2, pixelMetres));
  }
}

function drawGrid(pen: Pen, size: number, pixelMetres: number): void {
  const edge = size / 2;
  pen.beginPath();
  for (let at = -Math.floor(edge / GRID_METRES) * GRID_METRES; at < edge; at += GRID_METRES) {
    pen.moveTo(at, -edge);
    pen.lineTo(at, edge);
    pen.moveTo(-edge, at);
    pen.lineTo(edge, at);
  }
  stroke(pen, INKS.grid, pixelMetres * 1.5);
}
