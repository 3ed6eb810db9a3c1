import type { JSX } from 'preact';
import { NOBODY } from '../../engine/entities.ts';
import { secondsIn } from '../../engine/time.ts';
import type { Action } from '../../input/actions.ts';
import { equipmentInHand, kitIndex } from '../../rules/player/kit.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import type { EquipmentType } from '../../schema/equipment.ts';
import { fill, type Text } from '../../schema/text.ts';
import type { Feed } from '../feed.ts';
import { Keys } from '../keys.tsx';
import { Meter } from '../parts.tsx';
import { useText } from '../text.ts';
import { LOW_SHARE } from './gauges.tsx';
import { isScoped } from './kit-state.ts';

export interface Advice {
  readonly words: string;
  readonly action?: Action;
  readonly share?: number;
}

type Words = Text['kit'];

function adviseOnGun(world: BattleWorld, id: number, words: Words): Advice | undefined {
  const { gun, content } = world;
  const isLow = gun.magazine[id] <= content.gunTypes[gun.type[id]].magazine * LOW_SHARE;
  if (gun.magazine[id] + gun.spare[id] === 0) return { words: words.noAmmunition };
  if (isScoped(world, id)) {
    const share = 1 - gun.breathUsed[id];
    if (gun.isOutOfBreath[id]) return { words: words.outOfBreath, share };
    return { words: words.holdBreath, action: 'holdBreath', share };
  }
  return isLow && gun.spare[id] > 0 && gun.reloadShare[id] === 0
    ? { words: words.reload, action: 'reload' }
    : undefined;
}

function adviseOnEquipment(
  world: BattleWorld,
  id: number,
  words: Words,
  type: EquipmentType,
): Advice | undefined {
  const { kit, gun, laser, entities, tick } = world;
  const at = kitIndex(id, kit.slot[id]);
  if ('count' in type && kit.counts[at] === 0) {
    const seconds = Math.ceil(secondsIn(kit.returnTick[at] - tick));
    return { words: seconds > 0 ? fill(words.returns, { seconds }) : words.noneLeft };
  }
  const isLasing = type.kind === 'designator' && laser.targetUntil[0] > tick;
  const target = entities.resolve(isLasing ? laser.target[0] : kit.target[id]);
  const about = (phrase: string): string => fill(phrase, { unit: typeOf(world, target).name });
  const aim = gun.aimShare[id] === 1 ? undefined : 'aim';
  const share = kit.lockShare[id];
  switch (type.kind) {
    case 'launcher':
      if (!type.lock) return undefined;
      if (target === NOBODY) return { words: words.seek, action: aim };
      return share === 1
        ? { words: about(words.locked), action: 'fire', share }
        : { words: about(words.locking), share };
    case 'binoculars':
      if (target === NOBODY) return { words: words.scan, action: aim };
      return { words: about(share === 1 ? words.spotted : words.spotting), share };
    case 'designator':
      return target === NOBODY
        ? { words: words.designate, action: 'fire' }
        : { words: about(words.designated) };
    case 'repairTool':
      if (target === NOBODY) return { words: words.findVehicle };
      return {
        words: about(words.repair),
        action: 'fire',
        share: world.unit.hp[target] / typeOf(world, target).hp,
      };
    default:
      return { words: words[type.kind], action: 'fire' };
  }
}

/** What he most needs telling about the thing in his hands. */
export function adviceOn(world: BattleWorld, id: number, words: Words): Advice | undefined {
  const equipment = equipmentInHand(world, id);
  return equipment ? adviseOnEquipment(world, id, words, equipment) : adviseOnGun(world, id, words);
}

export function KitPrompt({ feed }: { feed: Feed }): JSX.Element | null {
  return <AdvicePrompt advice={adviceOn(feed.watch(), feed.soldier, useText().kit)} />;
}

export function AdvicePrompt({ advice }: { advice?: Advice }): JSX.Element | null {
  if (!advice) return null;
  return (
    <div class="prompt advice">
      {advice.action && <Keys actions={[advice.action]} />} {advice.words}
      {advice.share !== undefined && <Meter share={advice.share} />}
    </div>
  );
}
