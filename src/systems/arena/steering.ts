import { Phase } from '../../components/arena.ts';
import { NOBODY } from '../../engine/entities.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { cos, headingOf, length2, sin } from '../../engine/maths.ts';
import { ticksIn } from '../../engine/time.ts';
import { setPlace } from '../../engine/vector.ts';
import { abilityAt, endOfUses, firstUseOf, NO_USE, paceOf } from '../../rules/arena/abilities.ts';
import { attributeOf } from '../../rules/arena/attributes.ts';
import { isFighting, radiusOf } from '../../rules/arena/fighters.ts';
import { hasArrived } from '../../rules/arena/legs.ts';
import { seenTargetOf, targetOf } from '../../rules/arena/perception.ts';
import { aimHeadingOf } from '../../rules/arena/reach.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';
import { distanceTo } from '../../rules/world.ts';
import { Attribute } from '../../schema/arena/abilities.ts';
import { LARGEST_RADIUS } from '../../schema/arena/monsters.ts';

export const STEERING_HZ = 10;

const PLAN_TICKS = ticksIn(0.5);
/** Nearer than this to a waypoint, it looks for the next. */
const WAYPOINT_METRES = 0.8;
/** Friends keep this far apart, beyond their bodies, and step aside at up to this speed to do so. */
const ELBOW_ROOM = 0.7;
const SIDESTEP_SPEED = 2.5;
const MOST_NEIGHBOURS = 4;

/** Turns where each monster wants to go into a velocity, and picks the way that it faces. */
export function steeringSystem(world: ArenaWorld, monsters: Readonly<Batch>): void {
  const { legs } = world;
  for (let i = 0; i < monsters.count; i++) {
    const id = monsters.ids[i];
    const aimed = aimedUseOf(world, id);
    legs.wantedX[id] = legs.wantedZ[id] = 0;
    if (legs.pace[id] > 0 && !hasArrived(world, id)) walk(world, id);
    face(world, id, aimed);
    if (paceOf(world, id) > 0) makeRoom(world, id);
    if (aimed !== NO_USE) dash(world, id, aimed);
  }
}

/** The ability that it is pointing at something, if any. */
function aimedUseOf(world: ArenaWorld, id: number): number {
  if (world.abilities.inUse[id] === 0) return NO_USE;
  for (let use = firstUseOf(id); use < endOfUses(world, id); use++) {
    if (world.abilities.phase[use] !== Phase.idle && abilityAt(world, use).action.type !== 'teleport')
      return use;
  }
  return NO_USE;
}

function walk(world: ArenaWorld, id: number): void {
  const { legs, transform, workshop } = world;
  if (
    world.tick >= legs.planTick[id] ||
    distanceTo(world, id, legs.wayX[id], legs.wayZ[id]) < WAYPOINT_METRES
  ) {
    const here = setPlace(workshop.here, transform.x[id], transform.z[id]);
    const goal = setPlace(workshop.there, legs.goalX[id], legs.goalZ[id]);
    const way = workshop.routes.waypoint(here, goal, radiusOf(world, id), workshop.place);
    legs.wayX[id] = way.x;
    legs.wayZ[id] = way.z;
    legs.planTick[id] = world.tick + PLAN_TICKS;
  }
  const metres = distanceTo(world, id, legs.wayX[id], legs.wayZ[id]);
  const top = attributeOf(world, id, Attribute.speed) * legs.pace[id] * paceOf(world, id);
  const perMetre = Math.min(top / metres, STEERING_HZ / 2) || 0;
  legs.wantedX[id] = (legs.wayX[id] - transform.x[id]) * perMetre;
  legs.wantedZ[id] = (legs.wayZ[id] - transform.z[id]) * perMetre;
}

function face(world: ArenaWorld, id: number, aimed: number): void {
  const { legs, transform, blackboard } = world;
  const isWalking = legs.wantedX[id] !== 0 || legs.wantedZ[id] !== 0;
  if (aimed !== NO_USE) legs.wantedHeading[id] = aimHeadingOf(world, id, aimed);
  else if (isWalking && seenTargetOf(world, id) === NOBODY)
    legs.wantedHeading[id] = headingOf(legs.wantedX[id], legs.wantedZ[id]);
  else if (targetOf(world, id) !== NOBODY)
    legs.wantedHeading[id] = headingOf(
      blackboard.lastX[id] - transform.x[id],
      blackboard.lastZ[id] - transform.z[id],
    );
}

function makeRoom(world: ArenaWorld, id: number): void {
  const { legs, transform, fighter } = world;
  const { nearby } = world.workshop;
  const radius = radiusOf(world, id) + ELBOW_ROOM;
  const grid = world.teamGrids[fighter.team[id]];
  const count = grid.nearest(
    transform.x[id],
    transform.z[id],
    radius + LARGEST_RADIUS,
    MOST_NEIGHBOURS,
    nearby,
  );
  for (let i = 0; i < count; i++) {
    const other = nearby[i];
    if (other === id || !isFighting(world, other)) continue;
    const awayX = transform.x[id] - transform.x[other];
    const awayZ = transform.z[id] - transform.z[other];
    const metres = length2(awayX, awayZ);
    const push = SIDESTEP_SPEED * (1 - metres / (radius + radiusOf(world, other)));
    if (push <= 0) continue;
    legs.wantedX[id] += metres === 0 ? Math.sign(id - other) * push : (awayX / metres) * push;
    legs.wantedZ[id] += metres === 0 ? 0 : (awayZ / metres) * push;
  }
}

/** It goes the way that it faced as the wind-up ended, even past its mark. */
function dash(world: ArenaWorld, id: number, use: number): void {
  const { action } = abilityAt(world, use);
  if (action.type !== 'dash' || world.abilities.phase[use] === Phase.windUp) return;
  const heading = (world.legs.wantedHeading[id] = world.transform.heading[id]);
  if (world.abilities.phase[use] !== Phase.active) return;
  world.legs.wantedX[id] = sin(heading) * action.speed;
  world.legs.wantedZ[id] = cos(heading) * action.speed;
}
