import type { JSX } from 'preact';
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
}

/** In place of the tickets: what is left of each side. */
export function BattleStrip({ war, feed }: BattleStripProps): JSX.Element {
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
  return (
    <>
      <div class="scoreline battle-strip">
        {strength(COALITION)}
        <b class="points">{clockTime(seconds - secondsIn(world.tick))}</b>
        {strength(VPA)}
        <time>{battle.aim}</time>
      </div>
      {!war.world.battle && <h2 class="battle-word">{battle.decided}</h2>}
    </>
  );
}
