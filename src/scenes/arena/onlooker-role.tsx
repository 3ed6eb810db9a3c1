import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { unpackAngle } from '../../components/commands.ts';
import { NOBODY } from '../../engine/entities.ts';
import { radians } from '../../engine/maths.ts';
import type { ArenaMatch } from '../../modes/arena/match.ts';
import { OnlookerHud } from '../../ui/arena/arena-hud.tsx';
import { ArenaResult, ONLOOKER_HELP } from '../../ui/arena/arena-screens.tsx';
import { Parries } from '../../ui/arena/guard.ts';
import { Pause } from '../../ui/screens/pause.tsx';
import type { Shot } from '../../view/camera/shot.ts';
import { SoldierCamera } from '../../view/camera/soldier-camera.ts';
import { type Pose, SpectatorCamera } from '../../view/camera/spectator-camera.ts';
import type { Role, Setting } from '../scene.ts';
import { Watcher } from '../watcher.ts';
import { arenaExitsOf } from './exits.ts';

/** A level is a small part of a battlefield, and its ground is far below: the camera flies at this share. */
const FLIGHT_PACE = 0.2;
/** Where the free camera starts, as shares of the level's size. */
const GALLERY = { back: 0.4, up: 0.28 };

/** Watching a fight or its replay, through the player's eyes or from anywhere. */
export function createOnlookerRole(setting: Setting<ArenaMatch>): Role {
  const { match, session, feed } = setting;
  const { world } = match;
  const exits = arenaExitsOf(setting);
  const isFree = signal(false);
  const watcher = new Watcher(setting);
  const { input, isMenuOpen, isOver } = watcher;
  const { actions } = input;
  const parries = new Parries(match);
  const eyes = new SoldierCamera(world, feed.soldier);
  const camera = new SpectatorCamera(world);
  const shot = { ...camera.shot };
  const { size } = world.field;
  camera.lookAt({ x: 0, y: size * GALLERY.up, z: -size * GALLERY.back }, { x: 0, y: 0, z: 0 });
  actions.onPress((action) => {
    if (action === 'follow') isFree.value = !isFree.peek();
  });

  function Screens(): JSX.Element {
    if (isOver.value) return <ArenaResult world={world} {...exits} />;
    if (isMenuOpen.value)
      return <Pause help={ONLOOKER_HELP} onResume={() => watcher.showMenu(false)} onLeave={exits.toMenu} />;
    const { speed, isHeld } = session;
    return <OnlookerHud {...{ world, feed, parries, shot, speed, isHeld, isFree }} touch={input.touch} />;
  }

  return {
    ui: <Screens />,
    spectator: {
      lookAt(eye, target, fieldOfView): void {
        isFree.value = true;
        camera.lookAt(eye, target, fieldOfView);
      },
      get pose(): Pose | undefined {
        return isFree.peek() ? camera.pose : undefined;
      },
      set pose(pose) {
        isFree.value = pose !== undefined;
        if (pose) camera.pose = pose;
      },
    },
    control(seconds: number): void {
      input.update(seconds);
      const { right, up } = actions.takeTurn({ right: 0, up: 0 });
      const flight = [actions.right, actions.axis('sink', 'rise'), actions.forward];
      if (!isFree.peek() && flight.some((part) => part !== 0)) {
        const fieldOfView = radians(world.content.camera.fieldOfView);
        Object.assign(camera.shot, shot, { isFirstPerson: false, hiddenVehicle: NOBODY, fieldOfView });
        isFree.value = true;
      }
      if (!isFree.peek()) return;
      const [across, rise, ahead] = flight.map((part) => part * seconds * FLIGHT_PACE);
      camera.turn(right, up);
      camera.fly(across, rise, ahead);
    },
    present(moment: number): Shot {
      const { heading, pitch } = world.controls;
      isOver.value = match.isOver;
      eyes.update(moment, {
        heading: unpackAngle(heading[feed.soldier]),
        pitch: unpackAngle(pitch[feed.soldier]),
      });
      return Object.assign(shot, isFree.peek() ? camera.shot : eyes.shot);
    },
  };
}
