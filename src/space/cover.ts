import { length2 } from '../engine/maths.ts';
import type { Place } from '../engine/vector.ts';
import type { Battlefield, ControlPoint, CoverSlots } from './battlefield.ts';
import { forEachCellUnder } from './cells.ts';
import { canStand, isOnRoad, type Mobility } from './footing.ts';
import { distanceBetween, placeOn } from './lines.ts';
import type { Solid } from './solid.ts';

/** A slot has this much room around it, and lies a little further than that from its cover. */
const SLOT_RADIUS = 1.5;
const STAND_OFF = 1.8;

export const NO_COVER: CoverSlots = {
  firstOfPoint: new Int32Array(1),
  x: new Float32Array(0),
  z: new Float32Array(0),
};

export function findCover(field: Battlefield): CoverSlots {
  const byPoint = field.points.map((point) => slotsOf(field, point));
  const firstOfPoint = new Int32Array(byPoint.length + 1);
  byPoint.forEach((slots, point) => (firstOfPoint[point + 1] = firstOfPoint[point] + slots.length));
  const slots = byPoint.flat();
  return {
    firstOfPoint,
    x: Float32Array.from(slots, ({ x }) => x),
    z: Float32Array.from(slots, ({ z }) => z),
  };
}

function slotsOf(field: Battlefield, point: ControlPoint): Place[] {
  const { cover, routeGradient } = field.rules;
  const squad: Mobility = {
    radius: SLOT_RADIUS,
    maxGradient: routeGradient,
    wadeDepth: 0,
    keepsToRoads: false,
    onFoot: true,
  };
  const reach = point.radius + cover.reach;
  const candidates = solidsNear(field, point, reach)
    .filter((solid) => solid.stopsFeet)
    .flatMap(placesBeside)
    .filter((at) => distanceBetween(at, point) <= reach)
    .filter(({ x, z }) => canStand(field, squad, x, z) && !isOnRoad(field, x, z))
    .sort((a, b) => distanceBetween(a, point) - distanceBetween(b, point));
  const slots: Place[] = [];
  for (const at of candidates) {
    if (slots.every((slot) => length2(at.x - slot.x, at.z - slot.z) >= cover.spacing)) slots.push(at);
  }
  return slots;
}

function solidsNear({ index }: Battlefield, { x, z }: Place, reach: number): Solid[] {
  const { first, items } = index.solidsByCell;
  const ids = new Set<number>();
  forEachCellUnder(
    index.cells,
    { x, z, sine: 0, cosine: 1, halfWidth: reach, halfLength: reach },
    0,
    (cell) => {
      for (let i = first[cell]; i < first[cell + 1]; i++) ids.add(items[i]);
    },
  );
  return [...ids]
    .sort((a, b) => a - b)
    .map((id) => index.solids[id])
    .filter((solid) => length2(solid.x - x, solid.z - z) < reach + solid.halfWidth + solid.halfLength);
}

/** By the middle of each face; but a wall's end hides nobody. */
function placesBeside(solid: Solid): Place[] {
  const { halfWidth, halfLength } = solid;
  return [-1, 1].flatMap((sign) => [
    ...(halfLength * 2 >= halfWidth ? [placeOn(solid, sign * (halfWidth + STAND_OFF), 0)] : []),
    ...(halfWidth * 2 >= halfLength ? [placeOn(solid, 0, sign * (halfLength + STAND_OFF))] : []),
  ]);
}
