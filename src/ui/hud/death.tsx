import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DEATH_CAUSES } from '../../components/soldier.ts';
import { NOBODY } from '../../engine/entities.ts';
import { TWO_PI } from '../../engine/maths.ts';
import { distanceBetween } from '../../rules/world.ts';
import { fill, type Text } from '../../schema/text.ts';
import type { Shot } from '../../view/camera/shot.ts';
import { freshPen } from '../canvas.ts';
import type { Feed } from '../feed.ts';
import { Painting } from '../parts.tsx';
import type { Way } from '../screens/result-screen.tsx';
import { useText } from '../text.ts';
import { Markers } from './markers.ts';

const KILLER_PIXELS = 9;

const COMPASS = [
  'north',
  'northEast',
  'east',
  'southEast',
  'south',
  'southWest',
  'west',
  'northWest',
] as const;

/** Who killed the player, and then with what and from where, as far as that is known. */
function causeOfDeath({ world, news, soldier: id }: Feed, { death, compass }: Text): string[] {
  const { soldier, content, entities, transform } = world;
  const cause = DEATH_CAUSES[soldier.deathCause[id]];
  const unit = content.unitTypes.find((_, type) => type + 1 === soldier.killerType[id])?.name;
  const killer = entities.resolve(soldier.killer[id]);
  const who = cause === 'shot' ? (unit ?? '') : death[cause];
  if (killer === NOBODY) return [who];
  if (cause !== 'shot') return [who, unit ?? ''];
  const turns =
    Math.atan2(transform.x[killer] - transform.x[id], transform.z[killer] - transform.z[id]) / TWO_PI;
  const where = fill(death.from, {
    metres: Math.round(distanceBetween(world, id, killer)),
    direction: compass[COMPASS.at(Math.round(turns * COMPASS.length))!],
  });
  return news.lastShot.by === killer
    ? [who, content.weaponTypes[news.lastShot.weapon].name, where]
    : [who, where];
}

interface DeathProps {
  readonly feed: Feed;
  readonly shot: Shot;
  /** Where no deploy map follows. */
  readonly way?: Way;
}

export function Death({ feed, shot, way }: DeathProps): JSX.Element {
  const text = useText();
  const [who, ...how] = useMemo(() => causeOfDeath(feed, text), [feed, text]);
  const markers = useMemo(() => new Markers(feed.world, shot), [feed, shot]);
  const markKiller = (canvas: HTMLCanvasElement): void => {
    const pen = freshPen(canvas);
    const killer = feed.world.entities.resolve(feed.world.soldier.killer[feed.soldier]);
    if (killer !== NOBODY) markers.drawOver(pen, killer, KILLER_PIXELS);
  };
  return (
    <div class="hud death">
      <div class="hurt" />
      <Painting feed={feed} class="overlay" paint={markKiller} />
      <div class="epitaph" role="alert">
        <h3>{text.death.heading}</h3>
        <h2>{who}</h2>
        <p>{how.join(' · ')}</p>
        {way && (
          <button class="primary" onClick={way.take}>
            {way.label}
          </button>
        )}
      </div>
    </div>
  );
}
