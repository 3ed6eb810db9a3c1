import { NOBODY } from '../../engine/entities.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { headingOf, wrapAngle } from '../../engine/maths.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../engine/time.ts';
import { isFighting, isInLineOfSight, teamNear } from '../../rules/arena/fighters.ts';
import { alert, remember, seenTargetOf, targetOf, writeKey } from '../../rules/arena/perception.ts';
import { type ArenaWorld, monsterTypeOf } from '../../rules/arena/world.ts';
import { playerOf } from '../../rules/player/presence.ts';
import { distanceBetween } from '../../rules/world.ts';
import { Team, TEAMS } from '../../schema/arena/monsters.ts';
import { Key } from '../../schema/arena/tree-names.ts';

export const SIGHT_HZ = 10;

/** Monsters see a target, keep it further out than they first saw it, and forget one that they have lost. */
export function sightSystem(world: ArenaWorld, monsters: Readonly<Batch>): void {
  for (let i = 0; i < monsters.count; i++) {
    const id = monsters.ids[i];
    const seen = lookAbout(world, id);
    if (seen !== NOBODY && seen !== targetOf(world, id)) world.events.emit('detected', id, seen);
    writeKey(world, id, Key.seesTarget, Number(seen !== NOBODY));
    if (seen !== NOBODY) remember(world, id, seen);
    else if (hearsPlayer(world, id)) alert(world, id, playerOf(world));
    else forgetIfStale(world, id);
  }
}

/** It keeps the target that it has, unless that is no enemy and it sees one that is. */
function lookAbout(world: ArenaWorld, id: number): number {
  const last = seenTargetOf(world, id);
  const isKept =
    last !== NOBODY &&
    distanceBetween(world, id, last) <= world.controller.loseSightRadius[id] &&
    isInLineOfSight(world, id, last);
  if (isKept && isEnemy(world, id, world.fighter.team[last])) return last;
  return nearestInView(world, id, true) || (isKept ? last : nearestInView(world, id, false));
}

function isEnemy({ fighter }: ArenaWorld, id: number, team: number): boolean {
  return team !== fighter.team[id] && team !== Team.neutral;
}

function nearestInView(world: ArenaWorld, id: number, amongEnemies: boolean): number {
  const { controller, transform } = world;
  const { nearby } = world.workshop;
  let nearest = NOBODY;
  let range = controller.sightRadius[id];
  for (let team = 0; team < TEAMS.length; team++) {
    if (!(controller.sensedTeams[id] & (1 << team)) || isEnemy(world, id, team) !== amongEnemies) continue;
    const count = teamNear(world, team, transform.x[id], transform.z[id], range, nearby);
    for (let i = 0; i < count; i++) {
      const other = nearby[i];
      const metres = distanceBetween(world, id, other);
      if (other === id || metres > range || !isFighting(world, other)) continue;
      if (!isInCone(world, id, other) || !isInLineOfSight(world, id, other)) continue;
      nearest = other;
      range = metres;
    }
  }
  return nearest;
}

function isInCone(
  { transform: { x, z, heading }, controller }: ArenaWorld,
  id: number,
  other: number,
): boolean {
  const bearing = headingOf(x[other] - x[id], z[other] - z[id]) - heading[id];
  return Math.abs(wrapAngle(bearing)) <= controller.peripheralAngle[id];
}

function hearsPlayer(world: ArenaWorld, id: number): boolean {
  const player = playerOf(world);
  const { shotsFired, lastShotTick } = world.gun;
  return (
    shotsFired[player] > 0 &&
    world.tick - lastShotTick[player] <= TICKS_PER_SECOND / SIGHT_HZ &&
    (world.controller.sensedTeams[id] & (1 << Team.player)) !== 0 &&
    distanceBetween(world, id, player) < monsterTypeOf(world, id).hearingRadius
  );
}

function forgetIfStale(world: ArenaWorld, id: number): void {
  const age = world.tick - world.blackboard.lastKnownTick[id];
  if (targetOf(world, id) !== NOBODY && age < ticksIn(world.arena.rules.memorySeconds)) return;
  world.blackboard.target[id] = NOBODY;
  writeKey(world, id, Key.hasTarget, 0);
}
