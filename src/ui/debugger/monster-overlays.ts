import { NOBODY } from '../../engine/entities.ts';
import type { Place, Vector } from '../../engine/vector.ts';
import { seenTargetOf, targetOf } from '../../rules/arena/perception.ts';
import { type ArenaWorld, isArena, spawnerOf } from '../../rules/arena/world.ts';
import { INK } from '../theme.ts';
import { colourOf, type Overlay, type Scenery } from './parts.tsx';
import type { Sketch } from './sketch.ts';
import { markOf, nearestUnits } from './unit-overlays.ts';

const ARC_SIDES = 48;
const DASHED = [4, 4];
/** The cones of the others are cut short at this, and show only which way each looks. */
const SHORT_CONE_METRES = 2.5;

/** On the level's floor, which is not the ground. */
const onFloor = ({ x, z }: Place): Vector => ({ x, y: 0, z });

function arcOf({ x, z }: Place, radius: number, heading = 0, halfAngle = Math.PI): Vector[] {
  return Array.from({ length: ARC_SIDES + 1 }, (_, side) => {
    const angle = heading + halfAngle * ((2 * side) / ARC_SIDES - 1);
    return onFloor({ x: x + radius * Math.sin(angle), z: z + radius * Math.cos(angle) });
  });
}

function overlayOnMonsters(
  name: 'sightCones' | 'goals',
  draw: (sketch: Sketch, scenery: Scenery, world: ArenaWorld, id: number) => void,
): Overlay {
  return {
    title: ({ content }) => content.text.debugger.overlays[name],
    isFor: isArena,
    startsOn: true,
    draw(sketch, scenery): void {
      const { world } = scenery;
      if (!isArena(world)) return;
      for (const id of nearestUnits(scenery, sketch))
        if (world.active.has[id]) draw(sketch, scenery, world, id);
    },
  };
}

/** The dashed circle is the lose-sight radius, and a dashed line leads to where an unseen target was last known. */
export const SIGHT_CONES = overlayOnMonsters('sightCones', (sketch, scenery, world, id) => {
  const { controller, transform, blackboard } = world;
  const isSelected = id === scenery.selected;
  const eye = markOf(scenery, sketch, id);
  const colour = isSelected ? INK.signal : colourOf(world, id);
  const radius = Math.min(controller.sightRadius[id], isSelected ? Infinity : SHORT_CONE_METRES);
  const arc = arcOf(eye, radius, transform.heading[id], controller.peripheralAngle[id]);
  const apex = controller.peripheralAngle[id] < Math.PI ? [onFloor(eye)] : [];
  sketch.line([...apex, ...arc, ...apex], colour, isSelected ? 2.5 : 1);
  if (!isSelected) return;
  sketch.line(arcOf(eye, controller.loseSightRadius[id]), colour, 1.5, DASHED);
  if (targetOf(world, id) === NOBODY) return;
  const known = onFloor({ x: blackboard.lastX[id], z: blackboard.lastZ[id] });
  sketch.line([eye, known], INK.danger, 2, seenTargetOf(world, id) === NOBODY ? DASHED : []);
  sketch.dot(known, INK.danger, 7, false);
});

/** Where each is walking to, and the selected one's patrol radius. */
export const GOALS = overlayOnMonsters('goals', (sketch, scenery, world, id) => {
  const { legs } = world;
  const spawner = spawnerOf(world, id);
  if (id === scenery.selected) sketch.line(arcOf(spawner, spawner.patrolRadius), INK.light, 1.5, DASHED);
  if (legs.pace[id] === 0) return;
  const goal = onFloor({ x: legs.goalX[id], z: legs.goalZ[id] });
  const way = onFloor({ x: legs.wayX[id], z: legs.wayZ[id] });
  sketch.line([onFloor(markOf(scenery, sketch, id)), way, goal], INK.light, id === scenery.selected ? 2 : 1);
  sketch.dot(goal, INK.light, 3, false);
});
