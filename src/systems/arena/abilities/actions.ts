import { NOBODY } from '../../../engine/entities.ts';
import { atan2, cos, headingOf, length2, radians, sin } from '../../../engine/maths.ts';
import { setPlace } from '../../../engine/vector.ts';
import { abilityAt, aimOf, announce } from '../../../rules/arena/abilities.ts';
import { indexFighters, isFighting, partOf, radiusOf, teamNear } from '../../../rules/arena/fighters.ts';
import { landOn } from '../../../rules/arena/harm.ts';
import { alert, targetOf } from '../../../rules/arena/perception.ts';
import { aimHeadingOf, wouldCatch } from '../../../rules/arena/reach.ts';
import type { ArenaWorld } from '../../../rules/arena/world.ts';
import { launchProjectile } from '../../../rules/player/launch.ts';
import { directionOf } from '../../../rules/player/sighting.ts';
import { distanceBetween, stop } from '../../../rules/world.ts';
import type { AbilityAction } from '../../../schema/arena/abilities.ts';
import { TEAMS } from '../../../schema/arena/monsters.ts';

/** Of its user's height: about the shoulder. */
const MUZZLE_SHARE = 0.79;

/** What happens as a wind-up ends. Shots and dashes take time, so they are not here. */
export function act(world: ArenaWorld, id: number, use: number): void {
  const { action } = abilityAt(world, use);
  if (action.type === 'melee') strikeAround(world, id, use, action.reach);
  else if (action.type === 'column' || action.type === 'sweep') strikeAround(world, id, use, action.length);
  else if (action.type === 'teleport') teleport(world, id, use);
  else if (action.type === 'call') call(world, id, action.radius);
}

function strikeAround(world: ArenaWorld, id: number, use: number, range: number): void {
  const { nearby, place } = world.workshop;
  setPlace(place, world.transform.x[id], world.transform.z[id]);
  for (let team = 0; team < TEAMS.length; team++) {
    if (team === world.fighter.team[id]) continue;
    const count = teamNear(world, team, place.x, place.z, range, nearby);
    for (let i = 0; i < count; i++) {
      if (isFighting(world, nearby[i]) && wouldCatch(world, id, use, nearby[i]))
        landOn(world, nearby[i], abilityAt(world, use), id, place);
    }
  }
}

function teleport(world: ArenaWorld, id: number, use: number): void {
  const { transform, abilities, blackboard, legs } = world;
  transform.x[id] = abilities.aimX[use];
  transform.z[id] = abilities.aimZ[use];
  const facing = headingOf(blackboard.lastX[id] - transform.x[id], blackboard.lastZ[id] - transform.z[id]);
  transform.heading[id] = legs.wantedHeading[id] = facing;
  legs.planTick[id] = 0;
  stop(world, id);
  indexFighters(world);
}

function call(world: ArenaWorld, id: number, radius: number): void {
  const { transform, fighter } = world;
  const { nearby } = world.workshop;
  const target = targetOf(world, id);
  const count =
    target === NOBODY
      ? 0
      : teamNear(world, fighter.team[id], transform.x[id], transform.z[id], radius, nearby);
  for (let i = 0; i < count; i++) {
    if (nearby[i] !== id && distanceBetween(world, id, nearby[i]) <= radius) alert(world, nearby[i], target);
  }
}

export function shoot(
  world: ArenaWorld,
  id: number,
  use: number,
  { spread }: Extract<AbilityAction, { type: 'projectile' }>,
): void {
  const { here: muzzle, there: aim } = world.workshop;
  const { bots } = world.random;
  const heading = aimHeadingOf(world, id, use) + radians(bots.between(-spread, spread));
  partOf(world, id, MUZZLE_SHARE, muzzle);
  aimOf(world, use, aim);
  const metres = length2(aim.x - muzzle.x, aim.z - muzzle.z);
  const pitch = atan2(aim.y - muzzle.y, metres) + radians(bots.between(-spread, spread)) / 2;
  muzzle.x += sin(heading) * radiusOf(world, id);
  muzzle.z += cos(heading) * radiusOf(world, id);
  const type = world.arena.shotOf[world.abilities.type[use]]!;
  launchProjectile(world, type, id, world.fighter.team[id], muzzle, directionOf(heading, pitch, aim));
  announce(world, 'released', id, use);
}
