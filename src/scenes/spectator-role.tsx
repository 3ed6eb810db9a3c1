import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { NOBODY } from '../engine/entities.ts';
import { clamp } from '../engine/maths.ts';
import { type Action, SPECTATOR_ACTIONS } from '../input/actions.ts';
import { SceneInput } from '../input/scene-input.ts';
import { SpectatorControls } from '../input/spectator-controls.ts';
import type { BattleWorld } from '../rules/world.ts';
import { SpectatorHud } from '../ui/hud/spectator-hud.tsx';
import { frontOf } from '../ui/map/map-view.ts';
import { SPECTATOR_HELP } from '../ui/screens/controls-help.tsx';
import { Pause } from '../ui/screens/pause.tsx';
import { Result } from '../ui/screens/result.tsx';
import { MapWindow } from '../view/camera/map-window.ts';
import type { Shot } from '../view/camera/shot.ts';
import { SpectatorCamera } from '../view/camera/spectator-camera.ts';
import { PlayerEyes } from './player-eyes.ts';
import { exitsOf, type Role, type Setting } from './scene.ts';
import type { Session } from './session.ts';

const MAP_MARGIN = 1.3;

/** Watching a battle, from anywhere and at any speed. */
export function createSpectatorRole(setting: Setting): Role {
  const { address, match, session, feed } = setting;
  const figures = match.world.content.camera;
  const { toMenu, again } = exitsOf(setting);
  const isMenuOpen = signal(false);
  const isOver = signal(false);
  const isListening = (): boolean => !isMenuOpen.peek() && !isOver.peek();
  const input = new SceneInput(setting, { scheme: SPECTATOR_ACTIONS, looking: 'drag', isListening });
  const { actions } = input;
  const camera = openingCamera(match.world);
  const controls = new SpectatorControls(actions, camera, openingMap(match.world), figures.spectator);
  const eyes = feed.soldier === NOBODY ? undefined : new PlayerEyes(match.world, feed.soldier, camera);
  let wasHeld = false;

  const showMenu = (isOpen: boolean): void => {
    if (isOpen) wasHeld = session.isHeld.peek();
    session.isHeld.value = isOpen || wasHeld;
    isMenuOpen.value = isOpen;
    input.releaseAll();
  };
  actions.onPress((action) =>
    action === 'menu' ? showMenu(true) : steerTime(session, figures.spectator.timeSpeeds, action),
  );
  session.isHeld.value = address.paused;

  function Screens(): JSX.Element {
    if (isOver.value) return <Result feed={feed} onAgain={again} onMenu={toMenu} />;
    if (isMenuOpen.value)
      return <Pause help={SPECTATOR_HELP} onResume={() => showMenu(false)} onLeave={toMenu} />;
    return (
      <SpectatorHud
        feed={feed}
        controls={controls}
        touch={input.touch}
        speed={session.speed}
        isHeld={session.isHeld}
        isInPlayersEyes={eyes?.isChosen}
      />
    );
  }

  return {
    ui: <Screens />,
    spectator: camera,
    control(seconds: number): void {
      input.update(seconds);
      controls.update(seconds);
    },
    hidesPicture: () => controls.isMapOpen.peek() && isListening(),
    present(moment: number): Shot {
      isOver.value = match.isOver;
      eyes?.update(moment);
      camera.update(moment, session.speed.peek());
      return camera.shot;
    },
  };
}

/** The director has it. With no unit to show, it overlooks the middle of the map. */
function openingCamera(world: BattleWorld): SpectatorCamera {
  const camera = new SpectatorCamera(world);
  camera.overlook({ x: 0, z: 0 });
  camera.direct();
  return camera;
}

function openingMap({ field }: BattleWorld): MapWindow {
  const map = new MapWindow(field.size);
  const { centre, width, depth } = frontOf(field);
  const pixels = Math.min(innerWidth, innerHeight);
  map.show(centre, MAP_MARGIN * pixels * Math.max(width / innerWidth, depth / innerHeight));
  return map;
}

export function steerTime(session: Session, speeds: readonly number[], action: Action): void {
  if (action === 'holdTime') session.isHeld.value = !session.isHeld.peek();
  if (action !== 'faster' && action !== 'slower') return;
  const next = speeds.indexOf(session.speed.peek()) + (action === 'faster' ? 1 : -1);
  session.speed.value = speeds[clamp(next, 0, speeds.length - 1)];
}
