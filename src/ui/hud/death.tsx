import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DEATH_CAUSES } from '../../components/soldier.ts';
import { NOBODY } from '../../engine/entities.ts';
import { distanceBetween } from '../../rules/world.ts';
import { fill, type Text } from '../../schema/text.ts';
import type { Feed } from '../feed.ts';
import { useText } from '../text.ts';

function causeOfDeath({ world, soldier: id }: Feed, death: Text['death']): string {
  const { soldier, content, entities } = world;
  const cause = DEATH_CAUSES[soldier.deathCause[id]];
  if (cause !== 'shot') return death[cause];
  const unit = content.unitTypes[soldier.killerType[id] - 1]?.name ?? '';
  const killer = entities.resolve(soldier.killer[id]);
  if (killer === NOBODY) return fill(death.shot, { unit });
  return fill(death.shotFrom, { unit, metres: Math.round(distanceBetween(world, id, killer)) });
}

export function Death({ feed }: { feed: Feed }): JSX.Element {
  const { death } = useText();
  const cause = useMemo(() => causeOfDeath(feed, death), [feed, death]);
  return (
    <div class="hud death">
      <div class="hurt" />
      <div class="epitaph" role="alert">
        <h2>{death.heading}</h2>
        <p>{cause}</p>
      </div>
    </div>
  );
}
