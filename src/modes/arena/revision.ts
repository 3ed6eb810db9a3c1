import { StartUp } from '../../components/arena.ts';
import { Projectiles } from '../../components/projectiles.ts';
import { addToAttribute, attributeOf, fullValueOf } from '../../rules/arena/attributes.ts';
import { indexFighters } from '../../rules/arena/fighters.ts';
import { armPlayer, initialize } from '../../rules/arena/start-up.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';
import { playerOf } from '../../rules/player/presence.ts';
import { Attribute } from '../../schema/arena/abilities.ts';
import { isOnFloor } from '../../space/platform.ts';

/**
 * A fight that is restored under edited content goes on under it: each monster is set up again from its row,
 * with the same share of its health, and starts its tree from the root.
 */
export function adoptEditedContent(world: ArenaWorld): void {
  const { arena, waves, lists, entities } = world;
  if (waves.revision[0] === arena.revision) return;
  waves.revision[0] = arena.revision;
  waves.current[0] = Math.min(waves.current[0], arena.waves.length - 1);
  while (world.inFlight.count[0] > 0) world.stores.clearRow(Projectiles, --world.inFlight.count[0]);
  armPlayer(world, playerOf(world));
  for (const id of lists.monsters.toArray()) revise(world, id);
  entities.endTick();
  indexFighters(world);
}

function revise(world: ArenaWorld, id: number): void {
  const { arena, monster, transform } = world;
  const spawner = arena.spawners.find(({ key }) => key === monster.spawnerKey[id]);
  if (!spawner || world.fallen.has[id]) return world.entities.retire(id);
  monster.spawner[id] = spawner.index;
  if (!isOnFloor(arena.platform, transform.x[id], transform.z[id], spawner.type.radius)) {
    transform.x[id] = spawner.x;
    transform.z[id] = spawner.z;
  }
  if (monster.state[id] < StartUp.dataInitialized) return;
  const lost = 1 - attributeOf(world, id, Attribute.health) / fullValueOf(world, id, Attribute.health);
  initialize(world, id);
  addToAttribute(world, id, Attribute.health, -lost * spawner.type.attributes.health);
}
