import { hearArena } from '../../audio/arena-sounds.ts';
import { ARENA, type ArenaMatch } from '../../modes/arena/match.ts';
import { describePath } from '../../schema/validate.ts';
import { createArenaView } from '../../view/arena/arena-view.ts';
import type { ScenePlan } from '../catalogue.ts';
import { GroundScene } from '../ground-scene.ts';
import { createFighterRole } from './fighter-role.tsx';
import { createOnlookerRole } from './onlooker-role.tsx';

export const PLAN: ScenePlan<ArenaMatch> = {
  createMatch: (content, { match, spectate }, scenario) =>
    ARENA.createMatch(
      content,
      { ...match, scenario, player: spectate ? 'none' : 'human' },
      { options: (path) => `address: ${describePath(path)}` },
    ),
  headStartSeconds: 0,
  createScene: (premises) =>
    new GroundScene(
      premises,
      { createView: createArenaView, hear: hearArena(premises.match.world) },
      premises.address.spectate ? createOnlookerRole : createFighterRole,
    ),
};
