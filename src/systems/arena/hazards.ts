import { DeathCause } from '../../components/soldier.ts';
import { NOBODY } from '../../engine/entities.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { length2 } from '../../engine/maths.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import { setPlace } from '../../engine/vector.ts';
import { heightOf, isFighting, radiusOf, teamNear } from '../../rules/arena/fighters.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';
import { killPlayer } from '../../rules/player/health.ts';
import { Team, TEAMS } from '../../schema/arena/monsters.ts';
import { pushOutOfObstacles } from '../../space/collision.ts';

/** More than he can run at, so that he cannot walk through a body; but no leap when one appears on him. */
const SHOVE_METRES = 9 * TICK_SECONDS;

/** Monsters are solid to the player, and a pit is the end of him. */
export function hazardsSystem(world: ArenaWorld, soldiers: Readonly<Batch>): void {
  const { transform, workshop } = world;
  for (let i = 0; i < soldiers.count; i++) {
    const id = soldiers.ids[i];
    if (transform.y[id] < -world.arena.rules.pitDepth) killPlayer(world, id, DeathCause.fell, NOBODY);
    if (transform.y[id] < 0) continue;
    for (let team = 0; team < TEAMS.length; team++) {
      const count =
        team === Team.player
          ? 0
          : teamNear(world, team, transform.x[id], transform.z[id], 0, workshop.nearby);
      for (let each = 0; each < count; each++) shove(world, id, workshop.nearby[each]);
    }
  }
}

function shove(world: ArenaWorld, id: number, monster: number): void {
  const { x, y, z } = world.transform;
  const metres = length2(x[id] - x[monster], z[id] - z[monster]);
  if (metres === 0 || !isFighting(world, monster)) return;
  const share = Math.min(SHOVE_METRES, radiusOf(world, id) + radiusOf(world, monster) - metres) / metres;
  if (share <= 0) return;
  const place = setPlace(
    world.workshop.place,
    x[id] + (x[id] - x[monster]) * share,
    z[id] + (z[id] - z[monster]) * share,
  );
  pushOutOfObstacles(
    world.field,
    place,
    radiusOf(world, id),
    y[id] + world.field.rules.stepHeight,
    y[id] + heightOf(world, id),
  );
  x[id] = place.x;
  z[id] = place.z;
}
