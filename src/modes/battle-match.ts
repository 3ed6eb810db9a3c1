import type { BattleCommand } from '../components/commands.ts';
import { extendSchedule, type PluginSystem } from '../engine/plugin.ts';
import type { Game } from '../engine/simulation.ts';
import type { BattleWorld } from '../rules/world.ts';
import type { SettledOptions } from '../schema/match-options.ts';
import { ModeMatch } from './mode.ts';

/** A match on a battlefield, with the systems that plugins give for its kind. */
export abstract class BattleMatch<W extends BattleWorld> extends ModeMatch<W, BattleCommand> {
  constructor(
    world: W,
    readonly options: SettledOptions,
    game: Game<W, BattleCommand>,
    kind: PluginSystem['mode'],
  ) {
    super(world, { ...game, schedule: extendSchedule(game.schedule, world.content.plugins, kind) });
  }

  /** A staged fight is never over: it runs for as long as it is stepped. */
  get isOver(): boolean {
    return this.world.outcome.isOver[0] === 1;
  }

  get mapChecksum(): string {
    return this.world.field.checksum;
  }
}
