import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GUN_SLOT } from '../../components/equipment.ts';
import { NO_POINT, pointAt } from '../../rules/points.ts';
import { stanceOf } from '../../rules/player/presence.ts';
import type { BattleWorld } from '../../rules/world.ts';
import type { Text } from '../../schema/text.ts';
import { useDevices } from '../devices.ts';
import type { Feed } from '../feed.ts';
import { type Deed, Keys } from '../keys.tsx';
import { useText } from '../text.ts';

const HINT_SECONDS = 10;
const WALKED_METRES = 20;

type Test = (world: BattleWorld, soldier: number) => boolean;

interface Hint {
  readonly id: keyof Text['hints'];
  readonly keys?: readonly Deed[];
  /** Always, if left out. */
  readonly isDue?: Test;
  /** He has done what it says, and needs no more telling. */
  readonly isLearnt?: Test;
}

/** The most urgent first. */
const HINTS: readonly Hint[] = [
  {
    id: 'cover',
    keys: ['crouch', 'prone'],
    isDue: ({ soldier, content }, id) => soldier.hp[id] < content.soldier.health.hp,
    isLearnt: (world, id) => stanceOf(world, id) !== 'standing',
  },
  {
    id: 'move',
    keys: ['forward', 'left', 'back', 'right', 'sprint'],
    isLearnt: ({ gait }, id) => gait.metresWalked[id] > WALKED_METRES,
  },
  {
    id: 'capture',
    isDue: ({ field }) => field.points.length > 0,
    isLearnt: (world, id) => pointAt(world, world.transform.x[id], world.transform.z[id]) !== NO_POINT,
  },
  {
    id: 'equipment',
    keys: ['previousItem', 'nextItem'],
    isLearnt: ({ kit }, id) => kit.slot[id] !== GUN_SLOT,
  },
  { id: 'spot', keys: ['spot'], isDue: ({ gun }, id) => gun.shotsFired[id] > 0 },
];

/** One at a time, and each once: it goes when he has done it or had time to read it, and the settings remember. */
export function Hints({ feed }: { feed: Feed }): JSX.Element | null {
  const { hints, touchHints } = useText();
  const { settings, inUse } = useDevices();
  const world = feed.watch();
  const { hintsLearnt } = settings.current.value;
  // None comes between him and his sights.
  const isFree = world.gun.aimShare[feed.soldier] === 0;
  const hint = HINTS.find(
    ({ id, isDue }) => isFree && !hintsLearnt.includes(id) && (isDue?.(world, feed.soldier) ?? true),
  );
  const shown = useRef({ hint, tick: world.tick });
  if (shown.current.hint !== hint) shown.current = { hint, tick: world.tick };
  const isDone =
    hint?.isLearnt?.(world, feed.soldier) || feed.news.secondsSince(shown.current.tick) > HINT_SECONDS;
  useLayoutEffect(() => {
    if (hint && isDone) settings.change({ hintsLearnt: [...hintsLearnt, hint.id] });
  });
  if (!hint || isDone) return null;
  const byTouch: Partial<Text['hints']> = inUse.value === 'touch' ? touchHints : {};
  return (
    <p class="prompt hint" role="status">
      <Keys actions={hint.keys ?? []} /> {byTouch[hint.id] ?? hints[hint.id]}
    </p>
  );
}
