import type { JSX } from 'preact';
import { RequestState } from '../../components/support.ts';
import { secondsIn } from '../../engine/time.ts';
import { killsNeeded } from '../../rules/requests.ts';
import { fill } from '../../schema/text.ts';
import type { Feed } from '../feed.ts';
import { Keys } from '../keys.tsx';
import { useText } from '../text.ts';

const SUBTITLE_SECONDS = 8;
const AWARD_SECONDS = 2.5;

/** The request for support that stands, and subtitles for the radio. */
export function RadioTraffic({ feed }: { feed: Feed }): JSX.Element {
  const { radio } = useText();
  const { news } = feed;
  feed.watch();
  const fresh = news.dispatches.subtitles.filter(({ tick }) => news.secondsSince(tick) < SUBTITLE_SECONDS);
  return (
    <div class="radio-traffic">
      <Request feed={feed} />
      <div role="log" aria-label={radio.heading}>
        {fresh.map((line) => (
          <p key={line}>
            <b>{line.speaker}</b> {line.words}
          </p>
        ))}
      </div>
    </div>
  );
}

function Request({ feed }: { feed: Feed }): JSX.Element | null {
  const { radio } = useText();
  const world = feed.watch();
  const { state, point, credited, endTick } = world.request;
  if (state[0] === RequestState.none) return null;
  const isAccepted = state[0] === RequestState.accepted;
  const figures = {
    id: world.field.points[point[0]].id,
    destroyed: credited[0],
    needed: killsNeeded(world),
    seconds: Math.ceil(secondsIn(endTick[0] - world.tick)),
  };
  return (
    <p class="request">
      {!isAccepted && <Keys actions={['radio']} />} {fill(isAccepted ? radio.progress : radio.asked, figures)}
    </p>
  );
}

export function Awards({ feed }: { feed: Feed }): JSX.Element {
  const { deeds } = useText();
  const { news } = feed;
  feed.watch();
  const fresh = news.dispatches.awards.filter(({ tick }) => news.secondsSince(tick) < AWARD_SECONDS);
  return (
    <ul class="awards">
      {fresh.map((award) => (
        <li key={award} class={award.points < 0 ? 'penalty' : undefined}>
          <b>{award.points < 0 ? `−${-award.points}` : `+${award.points}`}</b> {deeds[award.deed]}
        </li>
      ))}
    </ul>
  );
}
