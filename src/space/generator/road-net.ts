import type { Place } from '../../engine/vector.ts';
import type { Patch, Terrain } from '../battlefield.ts';
import { curveThrough, distanceBetween, distanceToSegment, placeBetween, type Line } from '../lines.ts';
import { buildRoadGraph, type RoadGraph } from '../road-graph.ts';
import { heightAt } from '../terrain.ts';
import { RoadFinder } from './road-finder.ts';
import { ROAD_SPACING } from './roads.ts';

/** How far a corner is drawn in toward its neighbours, to round it. */
const ROUNDING = 0.35;

/** Centre lines that join each place to its neighbours, where the `listed` ones do not already. */
export function findRoads(
  terrain: Terrain,
  waterLevel: number,
  places: readonly Patch[],
  listed: readonly Line[],
): Line[] {
  const graph = buildRoadGraph(listed.map((centreLine) => ({ centreLine, width: ROAD_SPACING })));
  const networks = new Map(places.map((place) => [place, networkThrough(graph, place)]));
  const finder = new RoadFinder(terrain, waterLevel);
  const found: Line[] = [];
  // A road's embankment would lift a sunken place out of the water, where it should be refused.
  const dry = places.filter(({ x, z }) => heightAt(terrain, x, z) >= waterLevel);
  for (const [from, to] of neighboursAmong(dry)) {
    if (networks.get(from) !== undefined && networks.get(from) === networks.get(to)) continue;
    for (const stretch of finder.connect(from, to)) {
      const meet = (end: Place): Place => (end === from || end === to ? end : nearestOn(found, end));
      const corners = [meet(stretch[0]), ...roundCorners(stretch), meet(stretch[stretch.length - 1])];
      const line = curveThrough(
        corners.map(({ x, z }) => ({ x, z })),
        ROAD_SPACING,
      );
      if (line.length > 1) found.push(line);
    }
  }
  return found;
}

/** Pairs with no other place in the circle between them, the nearest first. They join all the places. */
function neighboursAmong(places: readonly Patch[]): (readonly [Patch, Patch])[] {
  return places
    .flatMap((from, index) => places.slice(0, index).map((to) => [from, to] as const))
    .filter(([from, to]) => {
      const middle = placeBetween(from, to, 0.5);
      const isBetween = (other: Patch): boolean =>
        distanceBetween(other, middle) < distanceBetween(from, middle);
      return !places.some((other) => other !== from && other !== to && isBetween(other));
    })
    .sort((a, b) => distanceBetween(...a) - distanceBetween(...b));
}

function networkThrough({ nodes, segments }: RoadGraph, place: Patch): number | undefined {
  const segment = segments.find(
    ({ from, to }) => distanceToSegment(place, nodes[from], nodes[to]) <= place.radius,
  );
  return segment && nodes[segment.from].network;
}

/** Without its two ends. */
function roundCorners(line: Line): Place[] {
  return line
    .slice(1, -1)
    .map((at, step) => placeBetween(at, placeBetween(line[step], line[step + 2], 0.5), ROUNDING));
}

function nearestOn(lines: readonly Line[], to: Place): Place {
  const places = lines.flat();
  return places.reduce(
    (best, at) => (distanceBetween(at, to) < distanceBetween(best, to) ? at : best),
    places[0] ?? to,
  );
}
