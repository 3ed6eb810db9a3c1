import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Life } from '../../components/soldier.ts';
import { COALITION, VPA } from '../../components/unit.ts';
import { secondsIn } from '../../engine/time.ts';
import { sum } from '../../engine/totals.ts';
import type { War } from '../../modes/theatre/war.ts';
import { typeOf } from '../../rules/world.ts';
import { SIDES } from '../../schema/fields.ts';
import type { Feed } from '../feed.ts';
import { Meter, SideEmblem } from '../parts.tsx';
import { clockTime, sideName, useText } from '../text.ts';
import { emblemOf } from '../theme.ts';

interface BattleStripProps {
  readonly war: War;
  readonly feed: Feed;
  readonly speed: ReadonlySignal<number>;
  readonly onLeave: () => void;
}

/** In place of the tickets: what is left of each side, and the way back to the board. */
export function BattleStrip({ war, feed, speed, onLeave }: BattleStripProps): JSX.Element {
  const text = useText();
  const { battle } = text.theatre;
  const world = feed.watch();
  const { units = [], seconds = 0 } = world.setup.scenario ?? {};
  const strength = (side: number): JSX.Element => {
    const ours = world.lists.living.toArray().filter((id) => world.unit.side[id] === side);
    const fielded = units.filter((unit) => unit.side === SIDES[side]).length;
    const share = sum(ours.map((id) => world.unit.hp[id] / typeOf(world, id).hp)) / fielded;
    return (
      <div class="tickets">
        <SideEmblem side={side} />
        <span>{sideName(text, side)}</span>
        <b>{Math.ceil(share * 100)}%</b>
        <Meter share={share} colour={emblemOf(side).colour} />
      </div>
    );
  };
  const isDead = world.soldier.life[feed.soldier] !== Life.deployed;
  return (
    <>
      <div class="scoreline battle-strip">
        {strength(COALITION)}
        <b>{clockTime(seconds - secondsIn(world.tick))}</b>
        {strength(VPA)}
        <time>{battle.aim}</time>
      </div>
      <div class="battle-word">
        {!war.world.battle && <h2>{battle.decided}</h2>}
        {war.world.battle && isDead && speed.value === 1 && (
          <button class="primary" autoFocus onClick={onLeave}>
            {battle.leave}
          </button>
        )}
      </div>
    </>
  );
}
