import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { NEUTRAL } from '../../components/unit.ts';
import { NOBODY } from '../../engine/entities.ts';
import type { Action, Actions } from '../../input/actions.ts';
import { isAlive, typeOf } from '../../rules/world.ts';
import { fill } from '../../schema/text.ts';
import type { SpectatorCamera } from '../../view/camera/spectator-camera.ts';
import { freshPen } from '../canvas.ts';
import type { Feed } from '../feed.ts';
import { Meter, Painting, SideEmblem } from '../parts.tsx';
import { ControlsHelp, SPECTATOR_HELP } from '../screens/controls-help.tsx';
import { useText } from '../text.ts';
import { Markers } from './markers.ts';
import { Minimap } from './minimap.tsx';
import { Notices, Scoreline } from './scoreline.tsx';

const MINIMAP_METRES = 1600;

interface SpectatorHudProps {
  readonly feed: Feed;
  readonly camera: SpectatorCamera;
  readonly actions: Actions;
  readonly speed: ReadonlySignal<number>;
  readonly isHeld: ReadonlySignal<boolean>;
}

export function SpectatorHud(props: SpectatorHudProps): JSX.Element {
  const { feed, camera } = props;
  const markers = useMemo(() => new Markers(feed.world, camera.shot), [feed, camera]);
  return (
    <div class="hud spectating">
      <Painting feed={feed} class="overlay" paint={(canvas) => markers.drawPoints(freshPen(canvas))} />
      <Scoreline feed={feed} />
      <Notices feed={feed} />
      <Minimap
        feed={feed}
        shot={camera.shot}
        side={NEUTRAL}
        metresAcross={MINIMAP_METRES}
        onPick={(place) => camera.overlook(place)}
      />
      <Followed {...props} />
      <div class="prompts">
        <ControlsHelp help={SPECTATOR_HELP} only={['fly', 'look', 'height']} />
        <Toolbar {...props} />
      </div>
    </div>
  );
}

function Followed({ feed, camera }: SpectatorHudProps): JSX.Element | null {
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

function Toolbar({ feed, camera, actions, speed, isHeld }: SpectatorHudProps): JSX.Element {
  const { spectator } = useText();
  feed.watch();
  const button = (action: Action, label: string, sign?: string): JSX.Element => (
    <button
      class={sign && 'sign'}
      aria-label={label}
      title={sign && label}
      onClick={() => actions.tap(action)}
    >
      {sign ?? label}
    </button>
  );
  // A click leaves the focus where it was, so that Space still pauses and does not press the button again.
  return (
    <div class="toolbar" onMouseDown={(event) => event.preventDefault()}>
      {button('holdTime', isHeld.value ? spectator.resume : spectator.hold)}
      {button('slower', spectator.slower, '−')}
      <output>{fill(spectator.speed, { speed: speed.value })}</output>
      {button('faster', spectator.faster, '+')}
      {button('previousUnit', spectator.previous, '‹')}
      {button('follow', camera.followed === NOBODY ? spectator.follow : spectator.fly)}
      {button('nextUnit', spectator.next, '›')}
      {button('menu', spectator.menu)}
    </div>
  );
}
