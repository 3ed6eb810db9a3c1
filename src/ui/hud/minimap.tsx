import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { clamp } from '../../engine/maths.ts';
import type { Place } from '../../engine/vector.ts';
import type { Shot } from '../../view/camera/shot.ts';
import type { Feed } from '../feed.ts';
import { MapView } from '../map/map-view.ts';
import { Painting } from '../parts.tsx';
import { drawWaypoint, waypointsOf } from '../radio/waypoints.ts';
import { useText } from '../text.ts';

const POINT_PIXELS = 10;
const UNIT_PIXELS = 4.5;

interface MinimapProps {
  readonly feed: Feed;
  readonly shot: Shot;
  /** Whose knowledge it shows; `NEUTRAL` for everything. */
  readonly side: number;
  readonly metresAcross: number;
  readonly onPick?: (place: Place) => void;
}

export function Minimap({ feed, shot, side, metresAcross, onPick }: MinimapProps): JSX.Element {
  const { hud } = useText();
  const map = useMemo(() => new MapView(feed.world, feed.chart), [feed]);
  const paint = (canvas: HTMLCanvasElement): void => {
    const pen = map.begin(canvas, shot, metresAcross, metresAcross);
    map.markCircles(pen);
    // Units go on top: an enemy inside a point matters more than its letter.
    map.markPoints(pen, POINT_PIXELS);
    map.markUnits(pen, side, UNIT_PIXELS);
    for (const waypoint of waypointsOf(feed.world)) {
      const x = clamp(map.xOf(waypoint.x), POINT_PIXELS, canvas.clientWidth - POINT_PIXELS);
      const y = clamp(map.yOf(waypoint.z), POINT_PIXELS, canvas.clientHeight - POINT_PIXELS);
      drawWaypoint(pen, x, y, waypoint);
    }
    map.markViewer(pen, shot);
  };
  return (
    <div class="minimap">
      <Painting
        feed={feed}
        class="chart"
        label={hud.map}
        paint={paint}
        onPick={onPick && ((x, y): void => onPick(map.placeAt(x, y)))}
      />
      <span aria-hidden="true">{hud.north}</span>
    </div>
  );
}
