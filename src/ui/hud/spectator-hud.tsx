import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { NEUTRAL } from '../../components/unit.ts';
import { NOBODY } from '../../engine/entities.ts';
import type { Place } from '../../engine/vector.ts';
import type { Action } from '../../input/actions.ts';
import type { SpectatorControls } from '../../input/spectator-controls.ts';
import type { Touchscreen } from '../../input/touchscreen.ts';
import { isAlive, typeOf } from '../../rules/world.ts';
import { fill } from '../../schema/text.ts';
import { freshPen } from '../canvas.ts';
import type { Feed } from '../feed.ts';
import { Meter, Painting, SideEmblem } from '../parts.tsx';
import { ControlsHelp, SPECTATOR_HELP } from '../screens/controls-help.tsx';
import { useText } from '../text.ts';
import { TouchButton, TouchControls } from '../touch/touch-controls.tsx';
import { KillFeed } from './kill-feed.tsx';
import { Markers } from './markers.ts';
import { Minimap } from './minimap.tsx';
import { Overview } from './overview.tsx';
import { Notices, Scoreline } from './scoreline.tsx';
import { type Pace, Tool, Toolbar } from './toolbar.tsx';

const MINIMAP_METRES = 1600;

interface SpectatorHudProps extends Pace {
  readonly feed: Feed;
  readonly controls: SpectatorControls;
  readonly touch: Touchscreen;
  /** If the match has a player. */
  readonly isInPlayersEyes?: Signal<boolean>;
}

export function SpectatorHud(props: SpectatorHudProps): JSX.Element {
  const { feed, controls, touch } = props;
  const { camera, map } = controls;
  const isMapOpen = controls.isMapOpen.value;
  const goTo = (place: Place): void => controls.goTo(place);
  const markers = useMemo(() => new Markers(feed.world, camera.shot), [feed, camera]);
  return (
    <div class="hud spectating">
      {isMapOpen ? (
        <Overview feed={feed} window={map} viewer={camera.shot} onPick={goTo} />
      ) : (
        <>
          <Painting feed={feed} class="overlay" paint={(canvas) => markers.drawPoints(freshPen(canvas))} />
          <TouchControls touch={touch}>
            <TouchButton touch={touch} place="upperRight" icon="up" action="rise" />
            <TouchButton touch={touch} place="midRight" icon="down" action="sink" />
          </TouchControls>
          <KillFeed feed={feed} />
          <Minimap
            feed={feed}
            shot={camera.shot}
            side={NEUTRAL}
            metresAcross={MINIMAP_METRES}
            onPick={goTo}
          />
          <Followed {...props} />
        </>
      )}
      <Scoreline feed={feed} />
      <Notices feed={feed} />
      <div class="prompts">
        {!isMapOpen && <ControlsHelp help={SPECTATOR_HELP} only={['fly', 'look', 'height']} />}
        <Tools {...props} />
      </div>
    </div>
  );
}

function Followed({ feed, controls: { camera } }: SpectatorHudProps): JSX.Element | null {
  const { spectator } = useText();
  const world = feed.watch();
  const id = camera.followed;
  if (id === NOBODY) return null;
  const { name, men, hp } = typeOf(world, id);
  const strength =
    men > 0
      ? fill(spectator.men, { count: world.squad.members[id], full: men })
      : fill(spectator.hp, { count: Math.ceil(world.unit.hp[id]), full: hp });
  return (
    <div class="gauge followed">
      <span>
        <SideEmblem side={world.unit.side[id]} /> {name}
      </span>
      <p>{isAlive(world, id) ? strength : spectator.destroyed}</p>
      <Meter share={world.unit.hp[id] / hp} />
    </div>
  );
}

function Tools({
  feed,
  controls,
  touch: { actions },
  speed,
  isHeld,
  isInPlayersEyes: eyes,
}: SpectatorHudProps): JSX.Element {
  const { spectator, archive } = useText();
  const { camera, isMapOpen } = controls;
  const isOn: Partial<Record<Action, boolean>> = { director: camera.isDirected, map: isMapOpen.value };
  const isFollowing = camera.followed !== NOBODY && !camera.isDirected;
  feed.watch();
  const button = (action: Action, label: string, sign?: string): JSX.Element => (
    <Tool {...{ actions, action, label, sign }} isOn={isOn[action]} />
  );
  return (
    <Toolbar {...{ actions, speed, isHeld }}>
      {isMapOpen.value ? (
        <>
          {button('zoomOut', spectator.farther)}
          {button('zoomIn', spectator.nearer)}
        </>
      ) : (
        <>
          {button('previousUnit', spectator.previous, '‹')}
          {button('follow', isFollowing ? spectator.fly : spectator.follow)}
          {button('nextUnit', spectator.next, '›')}
          {button('director', spectator.director)}
          {eyes && (
            <button aria-pressed={eyes.value} onClick={() => (eyes.value = !eyes.peek())}>
              {archive.eyes}
            </button>
          )}
        </>
      )}
      {button('map', spectator.map)}
    </Toolbar>
  );
}
