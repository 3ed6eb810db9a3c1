import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Feed } from './feed.ts';
import { steerFocus } from './focus.ts';
import { EMBLEM_RADIUS, emblemOf } from './theme.ts';

const EMBLEM_BOX = [-1, -1, 2, 2].map((radii) => radii * EMBLEM_RADIUS).join(' ');

export function SideEmblem({ side }: { side: number }): JSX.Element {
  const { outline, colour } = emblemOf(side);
  return (
    <svg class="emblem" viewBox={EMBLEM_BOX} aria-hidden="true">
      <path d={outline} fill={colour} />
    </svg>
  );
}

export function Meter({ share, colour }: { share: number; colour?: string }): JSX.Element {
  return (
    <div class="meter">
      <i style={{ width: `${share * 100}%`, background: colour }} />
    </div>
  );
}

interface PaintingProps {
  readonly feed: Pick<Feed, 'painters'>;
  readonly class: string;
  readonly label?: string;
  readonly paint: (canvas: HTMLCanvasElement) => void;
  readonly onPick?: (x: number, y: number) => void;
}

/** A canvas that is painted with every frame of the picture. A click on it leaves the focus where it is. */
export function Painting({ feed, class: className, label, paint, onPick }: PaintingProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const painter = (): void => paint(canvas.current!);
    feed.painters.add(painter);
    painter();
    return (): void => void feed.painters.delete(painter);
  }, [feed, paint]);
  return (
    <canvas
      ref={canvas}
      class={onPick ? `${className} pickable` : className}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => onPick?.(event.offsetX, event.offsetY)}
    />
  );
}

interface ScreenProps {
  readonly class: string;
  readonly label: string;
  readonly onEscape?: () => void;
  readonly children: ComponentChildren;
}

/** Covers the page and takes the keyboard. The focus starts on whatever in it is marked `data-first`. */
export function Screen({ class: className, label, onEscape, children }: ScreenProps): JSX.Element {
  const screen = useRef<HTMLDivElement>(null);
  // After every render, since what had the focus may just have gone: a squad to deploy on, say.
  useLayoutEffect(() => {
    if (screen.current?.contains(document.activeElement)) return;
    (screen.current?.querySelector<HTMLElement>('[data-first]') ?? screen.current)?.focus();
  });
  const onKeyDown = (event: KeyboardEvent): void => {
    // A key still held from the fight must not press anything here.
    if (event.repeat && event.code === 'Space') event.preventDefault();
    if (!event.defaultPrevented) steerFocus(screen.current!, event);
    if (event.code !== 'Escape' || event.repeat || !onEscape) return;
    event.preventDefault();
    onEscape();
  };
  return (
    <div
      ref={screen}
      class={`screen ${className}`}
      role="dialog"
      aria-label={label}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      {children}
    </div>
  );
}
