import { type BattleCommand, commandSchema } from '../../components/commands.ts';
import type { BattleEvent } from '../../components/events.ts';
import type { Game } from '../../engine/simulation.ts';
import { ticksIn } from '../../engine/time.ts';
import { fillGrids } from '../../rules/nearby.ts';
import type { BattleWorld, Setup } from '../../rules/world.ts';
import type { Content } from '../../schema/content.ts';
import { SIDES } from '../../schema/fields.ts';
import type { MatchOptions, SettledOptions } from '../../schema/match-options.ts';
import { GENERATOR_VERSION } from '../../space/build.ts';
import { BattleMatch } from '../battle-match.ts';
import {
  type Facts,
  type Mode,
  type ModeMatch,
  type Sources,
  type Tallier,
  type TextTable,
  withUsualSources,
} from '../mode.ts';
import { factsOf } from './event-log.ts';
import { BATTLE_GAUGES } from './gauges.ts';
import { battlefieldFor } from './ground.ts';
import { applyCommand } from './player-commands.ts';
import { setUpPlayer } from './player.ts';
import { describeReport } from './report-text.ts';
import { type Report, reportOn } from './report.ts';
import { CONQUEST_SCHEDULE } from './schedule.ts';
import { setUpBattle } from './set-up.ts';
import { settleOptions } from './settle-options.ts';
import { startTally } from './tally.ts';

export const CONQUEST: Mode<Match> = {
  rulesVersion: 1,
  generatorVersion: GENERATOR_VERSION,
  commandSchema,
  winners: [...SIDES, 'draw'],
  createMatch,
};

const GAME: Game<BattleWorld, BattleCommand> = {
  schedule: CONQUEST_SCHEDULE,
  applyCommand,
  rebuildDerived: fillGrids,
  gauges: BATTLE_GAUGES,
};

/** A Conquest battle, or a scenario staged under its rules. */
export class Match extends BattleMatch<BattleWorld> {
  readonly mode = CONQUEST;

  constructor(world: BattleWorld, options: SettledOptions) {
    super(world, options, GAME, 'conquest');
  }

  override get lastTick(): number {
    return ticksIn(this.world.setup.scenario?.seconds ?? Infinity);
  }

  override get isPlayed(): boolean {
    return super.isPlayed || this.world.setup.scenario?.player !== undefined;
  }

  /** Where the bots fought alone, he enlists beside them. A scenario has only the player that it lists. */
  override handOver(): ModeMatch {
    if (this.world.setup.scenario) return this;
    const match = super.handOver() as Match;
    if (this.options.player === 'none') setUpPlayer(match.world);
    match.world.entities.refreshLists();
    return match;
  }

  report(): Report {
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

function usualMap({ mode: { map, largeMap }, scale }: Setup): string {
  return largeMap && scale >= largeMap.fromScale ? largeMap.map : map;
}

export function createMatch(content: Content, given: MatchOptions = {}, sources?: Partial<Sources>): Match {
  const { options, setup } = settleOptions(content, given, withUsualSources(sources));
  const field = battlefieldFor(
    content,
    options.map ?? setup.scenario?.map ?? usualMap(setup),
    setup.mode.points,
  );
  return new Match(setUpBattle(content, field, setup), options);
}
