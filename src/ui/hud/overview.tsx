import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Place } from '../../engine/vector.ts';
import type { MapWindow } from '../../view/camera/map-window.ts';
import type { Shot } from '../../view/camera/shot.ts';
import type { Feed } from '../feed.ts';
import { type SignName, SIGNS } from '../map/signs.ts';
import { SituationMap } from '../map/situation-map.ts';
import { Painting } from '../parts.tsx';
import { useText } from '../text.ts';

const WHEEL_PIXELS_PER_DOUBLING = 350;
/** A press that has moved further than this is a drag, and not a click. */
const CLICK_PIXELS = 6;

interface OverviewProps {
  readonly feed: Feed;
  readonly window: MapWindow;
  readonly viewer: Shot;
  readonly onPick: (place: Place) => void;
}

/** The map, over the whole screen. A drag moves it, the wheel zooms, and a click goes there. */
export function Overview({ feed, window, viewer, onPick }: OverviewProps): JSX.Element {
  const { hud } = useText();
  const map = useMemo(() => new SituationMap(feed.world, feed.chart, window), [feed, window]);
  const drag = useMemo(() => ({ x: 0, y: 0, pixels: 0 }), []);
  const onPointerDown = ({ clientX: x, clientY: y }: PointerEvent): unknown =>
    Object.assign(drag, { x, y, pixels: 0 });
  const onPointerMove = ({ buttons, isPrimary, clientX: x, clientY: y }: PointerEvent): void => {
    if (buttons === 0 || !isPrimary) return;
    const pixelsAcross = Math.min(innerWidth, innerHeight);
    window.pan((drag.x - x) / pixelsAcross, (y - drag.y) / pixelsAcross);
    Object.assign(drag, { x, y, pixels: drag.pixels + Math.hypot(x - drag.x, y - drag.y) });
  };
  const onWheel = ({ deltaY, clientX, clientY }: WheelEvent): void =>
    window.zoom(2 ** (-deltaY / WHEEL_PIXELS_PER_DOUBLING), map.placeAt(clientX, clientY));
  return (
    <div class="overview" onPointerDown={onPointerDown} onPointerMove={onPointerMove} onWheel={onWheel}>
      <Painting
        feed={feed}
        class="overlay"
        label={hud.map}
        paint={(canvas) => map.paint(canvas, viewer)}
        onPick={(x, y) => drag.pixels < CLICK_PIXELS && onPick(map.placeAt(x, y))}
      />
      <Legend />
    </div>
  );
}

function Legend(): JSX.Element {
  const { signs } = useText();
  return (
    <ul class="legend">
      {Object.entries(SIGNS).map(([name, sign]) => (
        <li key={name}>
          <svg class="emblem" viewBox="-8 -8 16 16" aria-hidden="true">
            <path d={sign} />
          </svg>
          {signs[name as SignName]}
        </li>
      ))}
    </ul>
  );
}
