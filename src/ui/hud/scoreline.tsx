import type { ComponentChildren, JSX } from 'preact';
import { COALITION, NEUTRAL, VPA } from '../../components/unit.ts';
import { secondsIn } from '../../engine/time.ts';
import { fill } from '../../schema/text.ts';
import { freshPen } from '../canvas.ts';
import type { Feed } from '../feed.ts';
import { Meter, Painting, SideEmblem } from '../parts.tsx';
import { MOST_POINTS_SHOWN } from '../point-order.ts';
import { drawPoint } from '../symbols.ts';
import { clockTime, sideName, useText } from '../text.ts';
import { emblemOf } from '../theme.ts';

const NOTICE_SECONDS = 5;

/** Tickets, points and the clock. */
export function Scoreline({ feed }: { feed: Feed }): JSX.Element {
  const text = useText();
  const world = feed.watch();
  const { scenario, mode } = world.setup;
  const hasMany = world.field.points.length > MOST_POINTS_SHOWN;
  const elapsed = secondsIn(world.tick);
  const paintPoint = (canvas: HTMLCanvasElement, point: number): void => {
    const half = canvas.clientWidth / 2;
    drawPoint(freshPen(canvas), half, half, half - 1, world, point);
  };
  return (
    <div class="scoreline">
      <Tickets feed={feed} side={COALITION} />
      <div class="points">
        {hasMany && <PointCounts feed={feed} />}
        {!hasMany &&
          world.field.points.map(({ id, name }, point) => (
            <Painting
              key={id}
              feed={feed}
              class="point"
              label={fill(text.hud.point, { id, name, owner: sideName(text, world.points.owner[point]) })}
              paint={(canvas) => paintPoint(canvas, point)}
            />
          ))}
      </div>
      <Tickets feed={feed} side={VPA} />
      <time title={text.hud.timeLeft}>{clockTime(scenario ? elapsed : mode.timeLimitSeconds - elapsed)}</time>
    </div>
  );
}

function PointCounts({ feed }: { feed: Feed }): JSX.Element {
  const text = useText();
  const { field, points } = feed.watch();
  return (
    <>
      {[COALITION, NEUTRAL, VPA].map((side) => (
        <b key={side} title={sideName(text, side)}>
          <SideEmblem side={side} /> {field.points.filter((_, point) => points.owner[point] === side).length}
        </b>
      ))}
    </>
  );
}

function Tickets({ feed, side }: { feed: Feed; side: number }): JSX.Element {
  const text = useText();
  const { armies, setup } = feed.watch();
  const tickets = Math.ceil(armies.tickets[side]);
  const name = sideName(text, side);
  const isOwn = side === setup.playerSide;
  return (
    <div class="tickets" role="group" aria-label={fill(text.hud.tickets, { side: name, tickets })}>
      <SideEmblem side={side} />
      <span>
        <span>{isOwn ? `${name} · ` : name}</span>
        {isOwn && text.hud.you}
      </span>
      <b>{tickets}</b>
      <Meter share={tickets / (setup.mode.tickets * setup.scale)} colour={emblemOf(side).colour} />
    </div>
  );
}

/** Under the scoreline: `children`, and then the points that have just changed hands. */
export function Notices({ feed, children }: { feed: Feed; children?: ComponentChildren }): JSX.Element {
  const text = useText();
  const { field } = feed.watch();
  const fresh = feed.news.captures.filter(({ tick }) => feed.news.secondsSince(tick) < NOTICE_SECONDS);
  return (
    <div class="notices" role="status">
      {children}
      {fresh.map(({ tick, point, owner }) => {
        const { id, name } = field.points[point];
        const phrase = owner === NEUTRAL ? text.hud.neutralised : text.hud.captured;
        return (
          <p key={`${tick} ${point}`}>
            <SideEmblem side={owner} /> {fill(phrase, { side: sideName(text, owner), id, name })}
          </p>
        );
      })}
    </div>
  );
}
