import { restoreSnapshot, type Snapshot } from '../../engine/snapshot.ts';
import { planTurn } from '../../modes/theatre/ai/plan-turn.ts';
import { setUpWar } from '../../modes/theatre/set-up.ts';
import type { LedWorld } from '../../modes/theatre/world.ts';
import { compileContent } from '../../schema/content.ts';
import type { SettledWarOptions } from '../../schema/war-options.ts';

/** The first message says which war, and each later one is a position in it. */
export type Question = { readonly source: unknown; readonly options: SettledWarOptions } | Snapshot;

let world: LedWorld;

self.onmessage = ({ data }: MessageEvent<Question>): void => {
  if ('options' in data) world = setUpWar(compileContent(data.source), data.options);
  else {
    restoreSnapshot(world, data);
    self.postMessage(planTurn(world));
  }
};
