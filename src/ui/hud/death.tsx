import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DEATH_CAUSES } from '../../components/soldier.ts';
import { NOBODY } from '../../engine/entities.ts';
import { distanceBetween } from '../../rules/world.ts';
import { fill, type Text } from '../../schema/text.ts';
import type { Shot } from '../../view/camera/shot.ts';
import { freshPen } from '../canvas.ts';
import type { Feed } from '../feed.ts';
import { Painting } from '../parts.tsx';
import { useText } from '../text.ts';
import { Markers } from './markers.ts';

const KILLER_PIXELS = 9;

function causeOfDeath({ world, soldier: id }: Feed, death: Text['death']): string {
  const { soldier, content, entities } = world;
  const cause = DEATH_CAUSES[soldier.deathCause[id]];
  if (cause !== 'shot') return death[cause];
  const unit = content.unitTypes[soldier.killerType[id] - 1]?.name ?? '';
  const killer = entities.resolve(soldier.killer[id]);
  if (killer === NOBODY) return fill(death.shot, { unit });
  return fill(death.shotFrom, { unit, metres: Math.round(distanceBetween(world, id, killer)) });
}

export function Death({ feed, shot }: { feed: Feed; shot: Shot }): JSX.Element {
  const { death } = useText();
  const cause = useMemo(() => causeOfDeath(feed, death), [feed, death]);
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
        <h2>{death.heading}</h2>
        <p>{cause}</p>
      </div>
    </div>
  );
}
