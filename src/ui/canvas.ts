export type Pen = CanvasRenderingContext2D;

export function penOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): Pen {
  const pen = canvas.getContext('2d', settings);
  if (!pen) throw new Error('The browser gave no 2D canvas');
  return pen;
}

/** Clears a canvas, fitted to its place on the page, and returns a pen that works in CSS pixels. */
export function freshPen(canvas: HTMLCanvasElement): Pen {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  const pen = penOf(canvas);
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  return pen;
}

/** Strokes the present path over a dark edge, so that it shows against both sky and shadow. */
export function strokeEdged(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = '#0009';
  pen.lineWidth = width + 2;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export function writeEdged(
  pen: Pen,
  words: string,
  x: number,
  y: number,
  colour: string,
  edge: string,
): void {
  pen.strokeStyle = edge;
  pen.lineWidth = 3;
  pen.strokeText(words, x, y);
  pen.fillStyle = colour;
  pen.fillText(words, x, y);
}
