import { ARENA_LAYOUT } from '../../components/arena.ts';
import type { BattleEventType } from '../../components/events.ts';
import { radians } from '../../engine/maths.ts';
import { ticksIn } from '../../engine/time.ts';
import { sum } from '../../engine/totals.ts';
import { TreeRunner } from '../../engine/tree-runner.ts';
import { createPlace, createVector } from '../../engine/vector.ts';
import type { WorldOf } from '../../engine/world.ts';
import { indexFighters } from '../../rules/arena/fighters.ts';
import { isStaged } from '../../rules/arena/progress.ts';
import { armPlayer } from '../../rules/arena/start-up.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';
import { deployPlayer, enlistPlayer } from '../../rules/player/deployment.ts';
import { createMemberShape } from '../../rules/player/member-shape.ts';
import type { BattleWorld, Setup } from '../../rules/world.ts';
import { Team, TEAMS } from '../../schema/arena/monsters.ts';
import { STANCES } from '../../schema/fields.ts';
import type { ModeData } from '../../schema/match-rules.ts';
import { scenarioSchema } from '../../schema/scenario.ts';
import { NeighbourGrid } from '../../space/grid.ts';
import { placeOf } from '../../space/plan.ts';
import { PlatformRoutes } from '../../space/platform-routes.ts';
import { buildPlatformField } from '../../space/platform.ts';
import { createBattleWorld } from '../battle-world.ts';
import type { Settled } from './settle.ts';

const GRID_CELL_METRES = 4;

/** The battle that the soldier's systems think that they are in. */
const NO_ARMIES: ModeData = {
  map: '',
  roster: '',
  points: 1,
  tickets: 0,
  bleedPerSecond: 0,
  timeLimitSeconds: Infinity,
  handicap: {},
};

function setupOf({ options, arena, skill }: Settled): Setup {
  const script = arena.scenario?.player.script ?? [];
  return {
    mode: NO_ARMIES,
    scale: 1,
    seed: options.seed,
    playerSide: Team.player,
    skill,
    difficulty: options.difficulty,
    scenario: script.length > 0 ? scenarioSchema.parse({ version: 1, player: { script } }) : undefined,
  };
}

/** A world at tick 0, with the player in it and the first wave still to come. */
export function setUpArena(settled: Settled): ArenaWorld {
  const { content, level, arena } = settled;
  const field = buildPlatformField(level.id, level.platform, content.ground);
  const monsters = sum(arena.waves.flatMap(({ spawners }) => spawners.map(({ count }) => count)));
  const battle = createBattleWorld(content, field, setupOf(settled), Math.ceil(monsters / 3), ARENA_LAYOUT);
  const { capacity } = battle.entities;
  const world: ArenaWorld = {
    ...(battle as BattleWorld & WorldOf<typeof ARENA_LAYOUT, BattleEventType>),
    arena,
    teamGrids: TEAMS.map(() => new NeighbourGrid(field.size, GRID_CELL_METRES, capacity)),
    workshop: {
      here: createVector(),
      there: createVector(),
      place: createPlace(),
      shape: createMemberShape(),
      nearby: new Int32Array(capacity),
      routes: new PlatformRoutes(level.platform),
      runner: new TreeRunner(battle.stores.of(ARENA_LAYOUT.tables.brain), battle.random.bots),
    },
  };
  world.waves.revision[0] = arena.revision;
  world.waves.current[0] = (arena.scenario?.firstWave ?? 1) - 1;
  world.waves.clock[0] = isStaged(world) ? 0 : -ticksIn(arena.rules.breakSeconds);
  sendInPlayer(world, settled);
  return world;
}

function sendInPlayer(world: ArenaWorld, { content, level, arena }: Settled): void {
  const { at, heading, stance } = { ...level.data.start, stance: STANCES[0], ...arena.scenario?.player };
  const player = enlistPlayer(world, Team.player);
  world.soldier.class[player] = Object.keys(content.classes).indexOf(arena.rules.player.class);
  deployPlayer(world, player, placeOf(at), radians(heading), STANCES.indexOf(stance));
  world.transform.y[player] = 0;
  armPlayer(world, player);
  indexFighters(world);
}
