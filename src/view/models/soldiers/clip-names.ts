import { type ActionId, ACTIONS, type SoldierEntry } from '../../../schema/assets.ts';
import { type SourceClip, wordsOf } from '../source.ts';

const STILL = /^(idle|stand|standing|breathing|survey|aim|aiming)$/;
const WALK = /^(walk|walking|march|marching)$/;
const RUN = /^(run|running|jog|jogging|sprint|sprinting)$/;
const FIRE = /^(fire|firing|shoot|shooting)$/;
const CROUCH = /^(crouch|crouching|crouched|kneel|kneeling|duck)$/;
const PRONE = /^(prone)$/;
const DEATH = /^(death|die|dying|dies|dead|defeat|killed)$/;
const ANY_OF = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'));

/** What a clip's name must say, a word of each pattern, in one of these ways. The first way is the best. */
const USUAL_NAMES: Readonly<Record<ActionId, readonly (readonly RegExp[])[]>> = {
  idle: [[/^idle$/], [STILL]],
  fire: [[FIRE]],
  walk: [[WALK]],
  run: [[/^(run|running)$/], [RUN]],
  advance: [
    [RUN, FIRE],
    [WALK, FIRE],
  ],
  crouch: [[CROUCH]],
  sneak: [[CROUCH, WALK], [/^(sneak|sneaking)$/], [CROUCH, /^(fwd|forward)$/]],
  prone: [[PRONE]],
  crawl: [[/^(crawl|crawling)$/], [PRONE, /^(fwd|forward|walk)$/]],
  fall: [[DEATH], [/^fall$/]],
  fallSideways: [
    [DEATH, /^(side|sideways|left|right)$/],
    [/^fall$/, /^(side|sideways)$/],
  ],
  fallCrouched: [[ANY_OF(DEATH, /^fall$/), CROUCH]],
  fallProne: [[ANY_OF(DEATH, /^fall$/), PRONE]],
};

/** A word of these that an action does not ask for shows that the clip is of something else. */
const TELLING = ANY_OF(
  WALK,
  RUN,
  FIRE,
  CROUCH,
  PRONE,
  DEATH,
  /^(fall|falling|strafe|strafing|left|right|turn|start|stop|to|up|down|jump|jumping|sit|sitting|lie|swim|swimming|climb|crawl|crawling|reload|hit|spellcast)$/,
);
const BACKWARD = /^(back|backward|backwards)$/;
/** These count against no clip, and a little for it: a soldier's clip is better than a civilian's. */
const SOLDIERLY = /^(rifle|gun|ranged|2|h)$/;

/** The lower the better; Infinity for a clip that is not of this action. */
function misfitOf(name: string, action: ActionId): number {
  const words = wordsOf(name.slice(name.lastIndexOf('|') + 1));
  const misfits = USUAL_NAMES[action].map((wanted, way) => {
    const others = words.filter((word) => !wanted.some((pattern) => pattern.test(word)));
    const isOtherAction = others.some(
      (word) => TELLING.test(word) || (BACKWARD.test(word) && !action.startsWith('fall')),
    );
    if (isOtherAction || !wanted.every((pattern) => words.some((word) => pattern.test(word))))
      return Infinity;
    return way * 10 + others.reduce((sum, word) => sum + (SOLDIERLY.test(word) ? -0.01 : 1), 0);
  });
  return Math.min(...misfits);
}

export type ClipChoice = Partial<Record<ActionId, SourceClip>>;

function likeliest(clips: readonly SourceClip[], action: ActionId): SourceClip | undefined {
  const misfits = clips.map(({ name }) => misfitOf(name, action));
  const least = Math.min(...misfits);
  return least < Infinity ? clips[misfits.indexOf(least)] : undefined;
}

/** Each action's clip: the one that the manifest names, or else the one with the likeliest name. */
export function chooseClips(clips: readonly SourceClip[], entry: SoldierEntry, faults: string[]): ClipChoice {
  const choice: ClipChoice = {};
  for (const action of ACTIONS) {
    const wanted = entry.clips[action];
    if (wanted === null) continue;
    const named = clips.findLast(({ name }) => name.toLowerCase() === wanted?.toLowerCase());
    if (wanted !== undefined && !named) {
      const known = clips.map(({ name }) => name).join(', ') || 'none';
      faults.push(`${entry.model}: clips.${action}: no clip is called "${wanted}"; it has ${known}`);
    }
    choice[action] = named ?? likeliest(clips, action);
  }
  return choice;
}
