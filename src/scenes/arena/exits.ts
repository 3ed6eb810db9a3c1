import type { ArenaMatch } from '../../modes/arena/match.ts';
import type { ArenaExits } from '../../ui/arena/arena-screens.tsx';
import { exitsOf, type Setting } from '../scene.ts';

export function arenaExitsOf({ address, go, match: { world } }: Setting<ArenaMatch>): ArenaExits {
  // To the menu a map is one of Conquest's.
  const { toMenu } = exitsOf({ address: { ...address, match: { ...address.match, map: undefined } }, go });
  const level = world.field.id;
  const { again: retry } = exitsOf({
    address,
    go: (next) => go(next, { version: 1, level, firstWave: world.waves.current[0] + 1 }),
  });
  return { toMenu, retry, again: exitsOf({ address, go }).again };
}
