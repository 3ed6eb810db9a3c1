import { useLayoutEffect, useRef } from 'preact/hooks';

export interface FingerListener {
  readonly onDown?: (x: number, y: number) => void;
  /** In pixels since it last moved. */
  readonly onDrag?: (right: number, down: number) => void;
  readonly onUp?: () => void;
}

type Handlers = Record<`onPointer${'Down' | 'Move' | 'Up' | 'Cancel'}`, (event: PointerEvent) => void>;

/** Follows the first finger on an element, wherever it goes. The element's going counts as lifting it. */
export function useFinger(listener: FingerListener): Handlers {
  const finger = useRef<{ id: number; x: number; y: number; onUp?: () => void } | undefined>(undefined);
  const lift = (): void => {
    finger.current?.onUp?.();
    finger.current = undefined;
  };
  const onEnd = ({ pointerId }: PointerEvent): void => {
    if (finger.current?.id === pointerId) lift();
  };
  useLayoutEffect(() => lift, []);
  return {
    onPointerDown({ pointerId: id, pointerType, clientX: x, clientY: y }): void {
      if (finger.current || pointerType === 'mouse') return;
      finger.current = { id, x, y, onUp: listener.onUp };
      listener.onDown?.(x, y);
    },
    onPointerMove({ pointerId, clientX: x, clientY: y }): void {
      const last = finger.current;
      if (last?.id !== pointerId) return;
      finger.current = { ...last, x, y };
      listener.onDrag?.(x - last.x, y - last.y);
    },
    onPointerUp: onEnd,
    onPointerCancel: onEnd,
  };
}
