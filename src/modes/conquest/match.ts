import type { BattleCommand } from '../../components/commands.ts';
import { type Game, Simulation } from '../../engine/simulation.ts';
import { ticksIn } from '../../engine/time.ts';
import { fillGrids } from '../../rules/nearby.ts';
import { isBattleUnderWay } from '../../rules/player/joining.ts';
import type { BattleWorld, Setup } from '../../rules/world.ts';
import type { Content } from '../../schema/content.ts';
import type { MatchOptions, SettledOptions } from '../../schema/match-options.ts';
import { inFile } from '../../schema/validate.ts';
import { battlefieldFor } from './ground.ts';
import { applyCommand } from './player-commands.ts';
import { type Report, reportOn } from './report.ts';
import { CONQUEST_SCHEDULE } from './schedule.ts';
import { setUpBattle } from './set-up.ts';
import { settleOptions, type Sources } from './settle-options.ts';

const CONQUEST: Game<BattleWorld, BattleCommand> = {
  schedule: CONQUEST_SCHEDULE,
  applyCommand,
  rebuildDerived: fillGrids,
};

/** A Conquest battle, or a scenario staged under its rules. */
export class Match extends Simulation<BattleWorld, BattleCommand> {
  constructor(
    world: BattleWorld,
    readonly options: SettledOptions,
  ) {
    super(world, CONQUEST);
  }

  /** A scenario is never over: it runs for as long as it is stepped. */
  get isOver(): boolean {
    return this.world.outcome.isOver[0] === 1;
  }

  /** Runs for that many more seconds; if left out, to the scenario's own time. It stops at a match's end. */
  run(seconds?: number): this {
    const { world } = this;
    const lastTick =
      seconds === undefined
        ? ticksIn(world.setup.scenario?.seconds ?? Infinity)
        : world.tick + ticksIn(seconds);
    while (world.tick < lastTick && !this.isOver) this.step();
    return this;
  }

  /**
   * Runs a new match forward, by whole seconds, until the player has a fight to join. It gives up after
   * `mostSeconds` and says false, so that a page can spread the work over several calls.
   */
  runUntilUnderWay(mostSeconds = Infinity): boolean {
    for (let seconds = 0; !this.isOver && !isBattleUnderWay(this.world); seconds++) {
      if (seconds >= mostSeconds) return false;
      this.run(1);
    }
    return true;
  }

  report(): Report {
    return reportOn(this.world, this.hash());
  }
}

function usualMap({ mode: { map, largeMap }, scale }: Setup): string {
  return largeMap && scale >= largeMap.fromScale ? largeMap.map : map;
}

export function createMatch(
  content: Content,
  given: MatchOptions = {},
  sources: Partial<Sources> = {},
): Match {
  const { options, setup } = settleOptions(content, given, {
    options: inFile('options'),
    scenario: inFile('scenario'),
    ...sources,
  });
  const field = battlefieldFor(
    content,
    options.map ?? setup.scenario?.map ?? usualMap(setup),
    setup.mode.points,
  );
  return new Match(setUpBattle(content, field, setup), options);
}
