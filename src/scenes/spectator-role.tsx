import type { JSX } from 'preact';
import { NOBODY } from '../engine/entities.ts';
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
import { Watcher } from './watcher.ts';

const MAP_MARGIN = 1.3;

/** Watching a battle, from anywhere and at any speed. */
export function createSpectatorRole(setting: Setting): Role {
  const { match, session, feed } = setting;
  const figures = match.world.content.camera;
  const { toMenu, again } = exitsOf(setting);
  const watcher = new Watcher(setting);
  const { input, isMenuOpen, isOver } = watcher;
  const camera = openingCamera(match.world);
  const controls = new SpectatorControls(input.actions, camera, openingMap(match.world), figures.spectator);
  const eyes = feed.soldier === NOBODY ? undefined : new PlayerEyes(match.world, feed.soldier, camera);

  function Screens(): JSX.Element {
    if (isOver.value) return <Result feed={feed} onAgain={again} onMenu={toMenu} />;
    if (isMenuOpen.value)
      return <Pause help={SPECTATOR_HELP} onResume={() => watcher.showMenu(false)} onLeave={toMenu} />;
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
    hidesPicture: () => controls.isMapOpen.peek() && watcher.isInControl,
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
