import { smoothstep } from '../../engine/maths.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import { equipmentInHand, kitIndex } from '../../rules/player/kit.ts';
import type { BattleWorld } from '../../rules/world.ts';
import type { CountedType } from '../../schema/equipment.ts';
import type { Action, HeldItem } from './held-item.ts';

/** By this share of its action, the last of something that is used up has left the picture. */
const GONE_BY = 0.4;

/** What he is doing with the thing in his hands. */
export interface Activity {
  /** What is playing, and how far it has got. */
  action: Action | undefined;
  share: number;
  /** When it last fired, and the seconds since. */
  useTick: number;
  sinceUse: number;
  /** A launcher with nothing left to load. */
  isEmpty: boolean;
  /** From 0 to 1, where he has put his empty hands down. */
  goneShare: number;
}

export function createActivity(): Activity {
  return { action: undefined, share: 0, useTick: 0, sinceUse: Infinity, isEmpty: false, goneShare: 0 };
}

export function readActivity(
  world: BattleWorld,
  soldier: number,
  item: HeldItem,
  moment: number,
  out: Activity,
): void {
  const type = equipmentInHand(world, soldier);
  out.action = undefined;
  out.isEmpty = false;
  out.goneShare = 0;
  if (!type) readGun(world, soldier, item, moment, out);
  else if ('count' in type) readStore(world, soldier, type, item, moment, out);
  else {
    out.useTick = world.tick;
    out.sinceUse = world.kit.isWorking[soldier] ? 0 : Infinity;
  }
}

function secondsSince(tick: number, moment: number): number {
  return Math.max(0, moment - tick) * TICK_SECONDS;
}

function readGun(
  { gun, content, tick }: BattleWorld,
  soldier: number,
  item: HeldItem,
  moment: number,
  out: Activity,
): void {
  const { reloadSeconds, roundsPerSecond } = content.gunTypes[gun.type[soldier]];
  const isReloading = gun.reloadShare[soldier] > 0;
  out.useTick = gun.lastShotTick[soldier];
  out.sinceUse = gun.shotsFired[soldier] > 0 ? secondsSince(out.useTick, moment) : Infinity;
  out.action = isReloading ? item.reload : item.cycle;
  out.share = isReloading
    ? gun.reloadShare[soldier] + ((moment - tick) * TICK_SECONDS) / reloadSeconds
    : out.sinceUse * roundsPerSecond;
}

function readStore(
  { kit }: BattleWorld,
  soldier: number,
  type: CountedType,
  item: HeldItem,
  moment: number,
  out: Activity,
): void {
  const at = kitIndex(soldier, kit.slot[soldier]);
  const hasNone = kit.counts[at] === 0;
  out.useTick = kit.readyTick[at] - type.useSeconds / TICK_SECONDS;
  out.sinceUse = kit.readyTick[at] > 0 ? secondsSince(out.useTick, moment) : Infinity;
  out.share = out.sinceUse / type.useSeconds;
  out.isEmpty = hasNone;
  out.action = hasNone && !item.isUsedUp ? undefined : item.reload;
  if (hasNone && item.isUsedUp) out.goneShare = smoothstep(GONE_BY / 2, GONE_BY, out.share);
}
