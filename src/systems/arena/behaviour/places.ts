import { cos, headingOf, length2, radians, sin } from '../../../engine/maths.ts';
import { type Place, setPlace, setVector } from '../../../engine/vector.ts';
import { CROUCH_SHARE } from '../../../rules/arena/fighters.ts';
import { isReachable } from '../../../rules/arena/legs.ts';
import { type ArenaWorld, monsterTypeOf } from '../../../rules/arena/world.ts';
import { isFloorBetween, tileAt, tileCentre, TILES } from '../../../space/platform.ts';
import { visibility } from '../../../space/sight.ts';

/** Straight back if it can, else more and more to one side. */
const RETREAT_TURNS = [0, 30, -30, 60, -60, 90, -90].map(radians);
/** Cover any nearer to its target would be walked round at once. */
const LEAST_COVER_METRES = 6;

/** A place that far further from its target, with clear floor all the way. */
export function findRetreat(world: ArenaWorld, agent: number, metres: number, out: Place): boolean {
  const { transform, blackboard, arena } = world;
  const here = setPlace(world.workshop.here, transform.x[agent], transform.z[agent]);
  const away = headingOf(here.x - blackboard.lastX[agent], here.z - blackboard.lastZ[agent]);
  for (let i = 0; i < RETREAT_TURNS.length; i++) {
    setPlace(
      out,
      here.x + sin(away + RETREAT_TURNS[i]) * metres,
      here.z + cos(away + RETREAT_TURNS[i]) * metres,
    );
    if (isFloorBetween(arena.platform, here, out, monsterTypeOf(world, agent).radius)) return true;
  }
  return false;
}

/** The nearest tile beside a pillar or a wall on which, crouched, it would be hidden from its target. */
export function findCover(world: ArenaWorld, agent: number, within: number, out: Place): boolean {
  const { transform, blackboard, field, workshop } = world;
  const { platform } = world.arena;
  const { eye: threat, otherEye: head } = world.scratch;
  const { radius, height } = monsterTypeOf(world, agent);
  const here = setPlace(workshop.here, transform.x[agent], transform.z[agent]);
  const eyeY = blackboard.lastY[agent] + world.content.soldier.stances.standing.eyeHeight;
  setVector(threat, blackboard.lastX[agent], eyeY, blackboard.lastZ[agent]);
  let nearest = within;
  for (let tile = 0; tile < platform.signs.length; tile++) {
    if (!platform.blocked[tile] || platform.signs[tile] === TILES.pit) continue;
    tileCentre(platform, tile, head);
    const behind = platform.tileSize / Math.max(Math.abs(head.x - threat.x), Math.abs(head.z - threat.z), 1);
    const far = tileAt(
      platform,
      head.x + (head.x - threat.x) * behind,
      head.z + (head.z - threat.z) * behind,
    );
    tileCentre(platform, far, head);
    head.y = (height * CROUCH_SHARE) / 2;
    const metres = length2(head.x - here.x, head.z - here.z);
    if (metres >= nearest || length2(head.x - threat.x, head.z - threat.z) < LEAST_COVER_METRES) continue;
    if (!isReachable(world, here, head, radius) || visibility(field, threat, head) > 0) continue;
    nearest = metres;
    setPlace(out, head.x, head.z);
  }
  return nearest < within;
}
