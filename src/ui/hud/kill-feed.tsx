import type { JSX } from 'preact';
import { fill } from '../../schema/text.ts';
import type { Feed } from '../feed.ts';
import { Icon } from '../icon.tsx';
import { type Fighter, isPlayers } from '../kills.ts';
import { SideEmblem } from '../parts.tsx';
import { useText } from '../text.ts';

const LINE_SECONDS = 7;

function Name({ fighter: { side, name }, isOneMan }: { fighter: Fighter; isOneMan?: boolean }): JSX.Element {
  const { hud } = useText();
  return (
    <span>
      <SideEmblem side={side} /> {isOneMan ? fill(hud.oneMan, { unit: name ?? '' }) : (name ?? hud.you)}
    </span>
  );
}

export function KillFeed({ feed }: { feed: Feed }): JSX.Element {
  const { hud } = useText();
  const { news } = feed;
  feed.watch();
  const fresh = news.kills.latest.filter(({ tick }) => news.secondsSince(tick) < LINE_SECONDS);
  return (
    <ol class="kill-feed" aria-label={hud.killFeed}>
      {fresh.map((kill) => (
        <li key={kill} class={isPlayers(kill) ? 'own' : undefined}>
          {kill.by && <Name fighter={kill.by} />}
          <Icon name={kill.by ? 'aim' : 'down'} />
          <Name fighter={kill.victim} isOneMan={kill.isOneMan} />
        </li>
      ))}
    </ol>
  );
}
