import { signal } from '@preact/signals';
import { NOBODY } from '../engine/entities.ts';
import type { Place } from '../engine/vector.ts';
import type { CameraData } from '../schema/camera.ts';
import type { MapWindow } from '../view/camera/map-window.ts';
import type { SpectatorCamera } from '../view/camera/spectator-camera.ts';
import type { Action, Actions, Turn } from './actions.ts';

const MAP_ZOOM_STEP = 1.4;
/** What needs the picture, and so puts the map away. */
const CAMERA_ACTIONS: readonly Action[] = ['director', 'follow', 'nextUnit', 'previousUnit'];

/** Turns actions into moves of the spectator's camera, or of his map while that is open. */
export class SpectatorControls {
  readonly isMapOpen = signal(false);
  private readonly turn: Turn = { right: 0, up: 0 };

  constructor(
    private readonly actions: Actions,
    readonly camera: SpectatorCamera,
    readonly map: MapWindow,
    private readonly figures: CameraData['spectator'],
  ) {
    actions.onPress((action) => this.act(action));
  }

  /** In real seconds, so that the camera flies alike at any speed of the match. */
  update(seconds: number): void {
    const { actions, camera } = this;
    const { right, up } = actions.takeTurn(this.turn);
    const flight = seconds * (actions.isHeld('sprint') ? this.figures.hurry : 1);
    if (this.isMapOpen.peek()) return this.map.pan(actions.right * flight, actions.forward * flight);
    camera.turn(right, up);
    camera.fly(actions.right * flight, actions.axis('sink', 'rise') * flight, actions.forward * flight);
  }

  goTo(place: Place): void {
    this.isMapOpen.value = false;
    this.camera.overlook(place);
  }

  private act(action: Action): void {
    const { camera, isMapOpen } = this;
    if (CAMERA_ACTIONS.includes(action)) isMapOpen.value = false;
    if (action === 'map') isMapOpen.value = !isMapOpen.peek();
    else if (action === 'zoomIn') this.zoom(1);
    else if (action === 'zoomOut') this.zoom(-1);
    else if (action === 'nextUnit') camera.followNext(1);
    else if (action === 'previousUnit') camera.followNext(-1);
    else if (action === 'director' && !camera.isDirected) camera.direct();
    else if (action === 'director' || (action === 'follow' && camera.isDirected)) camera.takeOver();
    else if (action === 'follow' && camera.followed === NOBODY) camera.followNearest();
    else if (action === 'follow') camera.follow(NOBODY);
  }

  private zoom(direction: 1 | -1): void {
    if (this.isMapOpen.peek()) this.map.zoom(MAP_ZOOM_STEP ** direction);
    else this.camera.zoom(direction);
  }
}
