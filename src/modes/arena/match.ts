import { type BattleCommand, commandSchema } from '../../components/commands.ts';
import type { BattleEvent } from '../../components/events.ts';
import { NOBODY } from '../../engine/entities.ts';
import { InputError } from '../../engine/input-error.ts';
import type { Game } from '../../engine/simulation.ts';
import { ticksIn } from '../../engine/time.ts';
import { fillTeamGrids } from '../../rules/arena/fighters.ts';
import type { ArenaLeaves } from '../../rules/arena/leaf-types.ts';
import { isStaged, WINNERS } from '../../rules/arena/progress.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';
import { takeInput } from '../../rules/player/controls.ts';
import { equip } from '../../rules/player/kit.ts';
import { playerOnFoot } from '../../rules/player/presence.ts';
import type { Content } from '../../schema/content.ts';
import type { SettledOptions } from '../../schema/match-options.ts';
import { STRUCTURE } from '../../schema/tree-nodes.ts';
import { PLATFORM_VERSION } from '../../space/platform.ts';
import { BUILT_IN_LEAVES } from '../../systems/arena/behaviour.ts';
import { BattleMatch } from '../battle-match.ts';
import { type Facts, type Mode, type Tallier, type TextTable, withUsualSources } from '../mode.ts';
import { type ArenaReport, describeReport, factsOf, reportOn } from './report.ts';
import { adoptEditedContent } from './revision.ts';
import { ARENA_SCHEDULE } from './schedule.ts';
import { setUpArena } from './set-up.ts';
import { loadLevels, settle } from './settle.ts';
import { startTally } from './tally.ts';

const STAGED_SECONDS = 60;

export interface ArenaMode extends Mode<ArenaMatch> {
  /** Throws an `InputError` if any tree, ability, monster or level would be refused. */
  readonly check: (content: Content) => void;
}

/** Arena, with a program's own tasks and conditions for its trees to name. */
export function createArena(own: Partial<ArenaLeaves> = {}): ArenaMode {
  const taken = [STRUCTURE, BUILT_IN_LEAVES.tasks, BUILT_IN_LEAVES.conditions].flatMap(Object.keys);
  for (const name of [own.tasks ?? {}, own.conditions ?? {}].flatMap(Object.keys)) {
    if (taken.includes(name)) throw new InputError(`createArena: there is already a node named "${name}"`);
    taken.push(name);
  }
  const leaves: ArenaLeaves = {
    tasks: { ...BUILT_IN_LEAVES.tasks, ...own.tasks },
    conditions: { ...BUILT_IN_LEAVES.conditions, ...own.conditions },
  };
  const mode: ArenaMode = {
    rulesVersion: 1,
    generatorVersion: PLATFORM_VERSION,
    commandSchema,
    winners: WINNERS,
    check: (content) => void loadLevels(content, leaves),
    createMatch(content, options = {}, sources): ArenaMatch {
      const settled = settle(content, leaves, options, withUsualSources(sources));
      return new ArenaMatch(mode, setUpArena(settled), settled.options);
    },
  };
  return mode;
}

export const ARENA = createArena();

/** Of the soldier's commands, only those that he has a use for here do anything. */
function applyCommand(world: ArenaWorld, given: BattleCommand): void {
  const command = commandSchema.safeParse(given).data;
  const player = playerOnFoot(world);
  if (player === NOBODY) return;
  if (command?.type === 'input') takeInput(world, player, command);
  if (command?.type === 'equip') equip(world, player, command.slot);
}

const GAME: Game<ArenaWorld, BattleCommand> = {
  schedule: ARENA_SCHEDULE,
  applyCommand,
  rebuildDerived(world): void {
    fillTeamGrids(world);
    adoptEditedContent(world);
  },
  gauges: [
    { name: 'monsters', read: ({ lists }) => lists.active.count },
    { name: 'projectiles in flight', read: ({ inFlight }) => inFlight.count[0] },
  ],
};

/** One fight in the Arena. */
export class ArenaMatch extends BattleMatch<ArenaWorld> {
  constructor(
    readonly mode: Mode,
    world: ArenaWorld,
    options: SettledOptions,
  ) {
    super(world, options, GAME, 'arena');
  }

  override get lastTick(): number {
    return ticksIn(this.world.arena.scenario?.seconds ?? (isStaged(this.world) ? STAGED_SECONDS : Infinity));
  }

  report(): ArenaReport {
    return reportOn(this.world, this.hash());
  }

  describe(): (TextTable | string)[] {
    return describeReport(this.report());
  }

  factsOf(event: BattleEvent): Facts | undefined {
    return factsOf(this.world, event);
  }

  startTally(): Tallier {
    return startTally(this);
  }
}
