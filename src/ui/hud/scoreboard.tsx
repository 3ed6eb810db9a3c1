import type { JSX } from 'preact';
import { COALITION, VPA } from '../../components/unit.ts';
import { NOBODY } from '../../engine/entities.ts';
import { pointsOwned } from '../../rules/points.ts';
import { scoreOf } from '../../rules/score.ts';
import { type BattleWorld, isAlive } from '../../rules/world.ts';
import { fill } from '../../schema/text.ts';
import type { Feed } from '../feed.ts';
import type { Scorer } from '../kills.ts';
import { SideEmblem } from '../parts.tsx';
import { sideName, useText } from '../text.ts';

const ROWS = 7;

function strengthOf(world: BattleWorld, side: number): { soldiers: number; vehicles: number } {
  const strength = { soldiers: 0, vehicles: 0 };
  for (const id of world.lists.fielded.toArray()) {
    if (world.unit.side[id] !== side) continue;
    if (world.squad.has[id]) strength.soldiers += world.squad.members[id];
    else strength.vehicles++;
  }
  return strength;
}

/** Both armies and their deadliest units, with the player in his place among them. */
export function Scoreboard({ feed }: { feed: Feed }): JSX.Element {
  const { scoreboard, result } = useText();
  const { kills, deaths } = feed.watch().soldier;
  return (
    <div class="scoreboard" role="group" aria-label={scoreboard.heading}>
      <Army feed={feed} side={COALITION} />
      <Army feed={feed} side={VPA} />
      <p>
        {fill(result.record, {
          score: scoreOf(feed.world).total,
          kills: kills[feed.soldier],
          deaths: deaths[feed.soldier],
        })}
      </p>
    </div>
  );
}

function Army({ feed, side }: { feed: Feed; side: number }): JSX.Element {
  const text = useText();
  const { scoreboard, hud } = text;
  const world = feed.watch();
  const own: Scorer[] =
    side === world.setup.playerSide ? [{ side, ref: NOBODY, kills: world.soldier.kills[feed.soldier] }] : [];
  const rows = [...own, ...feed.news.kills.leaders(side, ROWS - own.length)].sort(
    (first, second) => second.kills - first.kills,
  );
  const isGone = ({ ref, name }: Scorer): boolean => {
    const id = world.entities.resolve(ref);
    return name !== undefined && (id === NOBODY || !isAlive(world, id));
  };
  return (
    <section>
      <h2>
        <SideEmblem side={side} /> {sideName(text, side)} <b>{Math.ceil(world.armies.tickets[side])}</b>
      </h2>
      <p>{fill(scoreboard.strength, { ...strengthOf(world, side), points: pointsOwned(world, side) })}</p>
      <table>
        <tr>
          <th scope="col">{scoreboard.unit}</th>
          <th scope="col">{scoreboard.kills}</th>
        </tr>
        {rows.map((row) => (
          <tr key={row.ref} class={row.name === undefined ? 'own' : undefined}>
            <td>{isGone(row) ? <s>{row.name}</s> : (row.name ?? hud.you)}</td>
            <td>{row.kills}</td>
          </tr>
        ))}
      </table>
    </section>
  );
}
