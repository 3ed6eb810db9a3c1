import type { JSX } from 'preact';
import { secondsIn } from '../../engine/time.ts';
import { SLOT_ACTIONS } from '../../input/actions.ts';
import { equipmentInHand, kitIndex } from '../../rules/player/kit.ts';
import { stanceOf } from '../../rules/player/presence.ts';
import type { BattleWorld } from '../../rules/world.ts';
import type { EquipmentType } from '../../schema/equipment.ts';
import type { Text } from '../../schema/text.ts';
import { useDevices } from '../devices.ts';
import type { Feed } from '../feed.ts';
import { Icon, iconFor } from '../icon.tsx';
import { Keys } from '../keys.tsx';
import { Meter } from '../parts.tsx';
import { useText } from '../text.ts';
import { slotsOf } from './kit-state.ts';

export const LOW_SHARE = 0.25;

export function Vitals({ feed }: { feed: Feed }): JSX.Element {
  const { hud } = useText();
  const world = feed.watch();
  const { soldier, gait, content } = world;
  const id = feed.soldier;
  const health = soldier.hp[id] / content.soldier.health.hp;
  const stamina = gait.stamina[id] / content.soldier.sprint.staminaSeconds;
  return (
    <div
      class={health > LOW_SHARE ? 'gauge vitals' : 'gauge vitals low'}
      role="group"
      aria-label={hud.health}
    >
      <span>{hud[stanceOf(world, id)]}</span>
      <p>
        <i class="cross" />
        <b>{Math.ceil(soldier.hp[id])}</b>
      </p>
      <Meter share={health} />
      <div class="stamina" title={hud.stamina} style={{ opacity: stamina < 1 ? 1 : 0 }}>
        <Meter share={stamina} />
      </div>
    </div>
  );
}

/** The edges of the picture redden as he weakens. */
export function Hurt({ feed }: { feed: Feed }): JSX.Element {
  const { soldier, content } = feed.watch();
  const health = soldier.hp[feed.soldier] / content.soldier.health.hp;
  return <div class="hurt" style={{ opacity: 1 - health }} hidden={health === 1} />;
}

interface Reading {
  readonly heading: string;
  readonly figure?: number;
  readonly after?: string;
  readonly share: number;
  readonly isLow: boolean;
}

function readGun({ gun, content }: BattleWorld, id: number, hud: Text['hud']): Reading {
  const type = content.gunTypes[gun.type[id]];
  const loaded = gun.magazine[id] / type.magazine;
  const isReloading = gun.reloadShare[id] > 0;
  return {
    heading: isReloading ? hud.reloading : type.name,
    figure: gun.magazine[id],
    after: ` / ${gun.spare[id]}`,
    share: isReloading ? gun.reloadShare[id] : loaded,
    isLow: loaded <= LOW_SHARE,
  };
}

function readEquipment(
  { kit, tick }: BattleWorld,
  id: number,
  hud: Text['hud'],
  type: EquipmentType,
): Reading {
  if (!('count' in type)) {
    const isHot = type.kind === 'repairTool' && kit.isOverheated[id] === 1;
    return {
      heading: isHot ? hud.overheated : type.name,
      share: type.kind === 'repairTool' ? 1 - kit.heat[id] : 1,
      isLow: isHot,
    };
  }
  const at = kitIndex(id, kit.slot[id]);
  const count = kit.counts[at];
  const progress = (endTick: number, seconds: number): number =>
    Math.min(1, 1 - secondsIn(endTick - tick) / seconds);
  const readiness = progress(kit.readyTick[at], type.useSeconds);
  const returned = type.returnsAfterSeconds ? progress(kit.returnTick[at], type.returnsAfterSeconds) : 0;
  return {
    heading: count > 0 && readiness < 1 && type.kind === 'launcher' ? hud.reloading : type.name,
    figure: count,
    share: count > 0 ? readiness : returned,
    isLow: count === 0,
  };
}

/** What is in his hands, and how much of it is left. */
export function InHand({ feed }: { feed: Feed }): JSX.Element {
  const { hud } = useText();
  const world = feed.watch();
  const id = feed.soldier;
  const equipment = equipmentInHand(world, id);
  const { heading, figure, after, share, isLow } = equipment
    ? readEquipment(world, id, hud, equipment)
    : readGun(world, id, hud);
  return (
    <div class={isLow ? 'gauge ammunition low' : 'gauge ammunition'} role="group" aria-label={hud.ammunition}>
      <span>{heading}</span>
      <p>
        <Icon name={equipment ? iconFor(equipment.id) : 'gun'} />
        <b>{figure ?? '∞'}</b>
        {after}
      </p>
      <Meter share={share} />
    </div>
  );
}

/** All that he carries. */
export function KitBar({ feed }: { feed: Feed }): JSX.Element {
  const world = feed.watch();
  const hasKeys = useDevices().inUse.value === 'keyboard';
  return (
    <ul class="kit-bar">
      {slotsOf(world, feed.soldier).map(({ slot, name, icon, count }) => (
        <li
          key={slot}
          aria-label={name}
          aria-current={slot === world.kit.slot[feed.soldier]}
          class={count === 0 ? 'spent' : undefined}
        >
          {hasKeys && <Keys actions={[SLOT_ACTIONS[slot]]} />}
          <Icon name={icon} />
          <b>{count}</b>
        </li>
      ))}
    </ul>
  );
}
