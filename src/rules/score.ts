import { type Deed, DEEDS } from '../schema/support.ts';
import { playerOf } from './player/presence.ts';
import type { BattleWorld } from './world.ts';

export interface ScoreLine {
  readonly kind: Deed;
  readonly count: number;
  readonly points: number;
}

export interface ScoreSheet {
  readonly total: number;
  readonly lines: readonly ScoreLine[];
}

export function award(world: BattleWorld, deed: Deed): void {
  const row = DEEDS.indexOf(deed);
  world.score.count[row]++;
  world.events.emit('scored', playerOf(world), 0, row).amount = world.content.score[deed];
}

/** The player's score, with a line for each kind of deed that he has done. */
export function scoreOf({ score, content }: BattleWorld): ScoreSheet {
  const lines = DEEDS.map((kind, row) => ({
    kind,
    count: score.count[row],
    points: score.count[row] * content.score[kind],
  })).filter(({ count }) => count > 0);
  return { total: lines.reduce((sum, { points }) => sum + points, 0), lines };
}
