import type { Pixel } from '../view/board/board-camera.ts';

/** A press that strays less than this is a tap. */
const TAP_PIXELS = 8;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;

export interface BoardGestures {
  tap(at: Pixel): void;
  /** The right button. */
  cancel(): void;
  /** Nothing, when the mouse has left the board. */
  hover(at?: Pixel): void;
  drag(from: Pixel, to: Pixel, zoom: number): void;
}

function middleOf(pixels: readonly Pixel[]): Pixel & { spread: number } {
  const [first, second = first] = pixels;
  const spread = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread: Math.max(1, spread) };
}

/** Mouse, pen and fingers alike: tap, drag, and wheel or pinch. */
export function attachBoardPointer(surface: HTMLElement, gestures: BoardGestures, signal: AbortSignal): void {
  const held = new Map<number, Pixel>();
  const pixelOf = ({ clientX, clientY }: MouseEvent): Pixel => ({ x: clientX, y: clientY });
  let isTap = false;

  const onDown = (event: PointerEvent): void => {
    surface.setPointerCapture(event.pointerId);
    isTap = held.set(event.pointerId, pixelOf(event)).size === 1;
  };
  const onMove = (event: PointerEvent): void => {
    const [last, now] = [held.get(event.pointerId), pixelOf(event)];
    if (!last) return gestures.hover(now);
    if (isTap && Math.hypot(now.x - last.x, now.y - last.y) < TAP_PIXELS) return;
    isTap = false;
    const from = middleOf([...held.values()]);
    const to = middleOf([...held.set(event.pointerId, now).values()]);
    gestures.drag(from, to, to.spread / from.spread);
  };
  const onUp = (event: PointerEvent): void => {
    if (!held.delete(event.pointerId) || !isTap || event.type === 'pointercancel') return;
    if (event.button === 0) gestures.tap(pixelOf(event));
    else gestures.cancel();
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    gestures.drag(pixelOf(event), pixelOf(event), Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL));
  };
  surface.addEventListener('pointerdown', onDown, { signal });
  surface.addEventListener('pointermove', onMove, { signal });
  surface.addEventListener('pointerup', onUp, { signal });
  surface.addEventListener('pointercancel', onUp, { signal });
  surface.addEventListener('pointerleave', () => gestures.hover(), { signal });
  surface.addEventListener('wheel', onWheel, { signal, passive: false });
}
