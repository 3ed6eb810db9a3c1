import { DETOUR_WAYPOINTS, ROUTE_WAYPOINTS, Travel } from '../../components/navigation.ts';
import { NOBODY } from '../../engine/entities.ts';
import { createVector, type Place, type Vector } from '../../engine/vector.ts';
import { nameOf } from '../../modes/conquest/report.ts';
import { isArena } from '../../rules/arena/world.ts';
import { isKnownToEnemy } from '../../rules/sight.ts';
import { hasSomewhereToGo } from '../../rules/travel.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { fill } from '../../schema/text.ts';
import { placeAtMoment } from '../../view/kit/place-at-moment.ts';
import { sideName } from '../text.ts';
import { emblemOf, INK } from '../theme.ts';
import { colourOf, labelOf, type Overlay, type Scenery } from './parts.tsx';
import { candidatesOf } from './reasons.ts';
import type { Sketch } from './sketch.ts';

/** In a large army, only so many of the units nearest to the eye are drawn on. */
const MOST_UNITS = 300;
const MARK_HEIGHT = 1.5;
const DASHED = [4, 4];
const VERDICT_INKS = { chosen: INK.signal, hidden: INK.danger } as Record<string, string | undefined>;

/** Where an entity is marked. A platoon has no body, and is marked at its centre. */
export function markOf({ world, moment }: Scenery, sketch: Sketch, id: number): Vector {
  if (world.platoon.has[id]) return sketch.onGround({ x: world.platoon.x[id], z: world.platoon.z[id] });
  const at = placeAtMoment(
    world,
    world.entities.resolve(world.embarked.vehicle[id]) || id,
    moment,
    createVector(),
  );
  at.y += MARK_HEIGHT;
  return at;
}

/** Those that are drawn on, and so can be clicked. */
export function nearestUnits({ world, selected }: Scenery, { eye }: Sketch): number[] {
  const { transform, lists } = world;
  const ids = (isArena(world) ? world.lists.active : lists.fielded).toArray();
  if (ids.length <= MOST_UNITS) return ids;
  const remoteness = (id: number): number =>
    id === selected ? 0 : (transform.x[id] - eye.x) ** 2 + (transform.z[id] - eye.z) ** 2;
  return ids.sort((a, b) => remoteness(a) - remoteness(b)).slice(0, MOST_UNITS);
}

export function drawMarks(sketch: Sketch, scenery: Scenery): void {
  const { world, selected } = scenery;
  for (const id of nearestUnits(scenery, sketch))
    sketch.dot(markOf(scenery, sketch, id), colourOf(world, id), 2.5);
  if (selected === NOBODY) return;
  const at = markOf(scenery, sketch, selected);
  sketch.dot(at, INK.signal, 9, false);
  sketch.label(at, labelOf(world, selected), INK.signal);
}

function waypointsLeft(
  x: Float32Array,
  z: Float32Array,
  first: number,
  next: number,
  count: number,
): Place[] {
  return Array.from({ length: Math.max(0, count - next) }, (_, i) => ({
    x: x[first + next + i],
    z: z[first + next + i],
  }));
}

function wayOf({ navigation: way }: BattleWorld, id: number): { detour: Place[]; route: Place[] } {
  if (way.status[id] === Travel.awaitingRoute) return { detour: [], route: [] };
  return {
    detour: waypointsLeft(
      way.detourX,
      way.detourZ,
      id * DETOUR_WAYPOINTS,
      way.detourNext[id],
      way.detourCount[id],
    ),
    route: waypointsLeft(way.routeX, way.routeZ, id * ROUTE_WAYPOINTS, way.routeNext[id], way.routeCount[id]),
  };
}

/** A detour is white, and the way that is yet to be planned is dashed. */
export const ROUTES: Overlay = {
  title: ({ content }) => content.text.debugger.overlays.routes,
  startsOn: true,
  draw(sketch, scenery) {
    const { world, selected } = scenery;
    for (const id of nearestUnits(scenery, sketch)) {
      if (!hasSomewhereToGo(world, id)) continue;
      const [colour, width] = id === selected ? [INK.signal, 2.5] : [colourOf(world, id), 1];
      const { detour, route } = wayOf(world, id);
      const start = markOf(scenery, sketch, id);
      const goal = { x: world.navigation.goalX[id], z: world.navigation.goalZ[id] };
      sketch.trail([start, ...detour], INK.light, width);
      sketch.trail([detour.at(-1) ?? start, ...route], colour, width);
      sketch.trail([route.at(-1) ?? start, goal], colour, width, DASHED);
      sketch.dot(sketch.onGround(goal), colour, 3, false);
    }
  },
};

/** From each unit to its target, and from the selected one to each candidate as it last judged them. */
export const SIGHT_LINES: Overlay = {
  title: ({ content }) => content.text.debugger.overlays.sightLines,
  startsOn: true,
  draw(sketch, scenery) {
    const { world, selected } = scenery;
    const mark = (id: number): Vector => markOf(scenery, sketch, id);
    for (const id of nearestUnits(scenery, sketch)) {
      const target = world.entities.resolve(world.weapon.target[id]);
      if (target !== NOBODY && id !== selected)
        sketch.line([mark(id), mark(target)], colourOf(world, id), 1, [2, 4]);
    }
    for (const { id, verdict } of world.lists.fielded.has[selected] ? candidatesOf(world, selected) : []) {
      const colour = VERDICT_INKS[verdict] ?? INK.light;
      sketch.line(
        [mark(selected), mark(id)],
        colour,
        verdict === 'chosen' ? 2.5 : 1.5,
        verdict === 'hidden' ? DASHED : [],
      );
      sketch.label(mark(id), nameOf(world, id), colour);
    }
  },
};

/** A ring where the side believes each enemy to be, tied to where he really is. */
export function intelOverlay(side: number): Overlay {
  return {
    title: ({ content: { text } }) => fill(text.debugger.overlays.intel, { side: sideName(text, side) }),
    draw(sketch, scenery): void {
      const { world } = scenery;
      const { colour } = emblemOf(side);
      const player = world.setup.playerSide === side ? [] : world.lists.onFoot.toArray();
      for (const id of [
        ...nearestUnits(scenery, sketch).filter((id) => world.unit.side[id] !== side),
        ...player,
      ]) {
        if (!isKnownToEnemy(world, id)) continue;
        const believed = sketch.onGround({ x: world.intel.x[id], z: world.intel.z[id] });
        sketch.line([believed, markOf(scenery, sketch, id)], colour, 1, DASHED);
        sketch.dot(believed, colour, 7, false);
      }
    },
  };
}
