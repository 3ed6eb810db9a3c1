import type { Match } from '../modes/conquest/match.ts';
import { createBattleView } from '../view/battle-view.ts';
import { GroundScene } from './ground-scene.ts';
import type { Premises, Role, Setting } from './scene.ts';
import type { Session } from './session.ts';

/** A battle of Conquest on the page. */
export class BattleScene extends GroundScene<Match> {
  constructor(premises: Premises, createRole: (setting: Setting) => Role, session?: Session) {
    super(premises, { createView: createBattleView }, createRole, session);
  }
}
