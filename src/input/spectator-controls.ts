import { NOBODY } from '../engine/entities.ts';
import type { CameraData } from '../schema/camera.ts';
import { turnShot } from '../view/camera/shot.ts';
import type { SpectatorCamera } from '../view/camera/spectator-camera.ts';
import type { Action, Actions, Turn } from './actions.ts';

/** Turns actions into moves of the spectator's camera. */
export class SpectatorControls {
  private readonly turn: Turn = { right: 0, up: 0 };

  constructor(
    private readonly actions: Actions,
    private readonly camera: SpectatorCamera,
    private readonly figures: CameraData['spectator'],
  ) {
    actions.onPress((action) => this.act(action));
  }

  /** In real seconds, so that the camera flies alike at any speed of the match. */
  update(seconds: number): void {
    const { actions, camera } = this;
    const { right, up } = actions.takeTurn(this.turn);
    const flight = seconds * (actions.isHeld('sprint') ? this.figures.hurry : 1);
    turnShot(camera.shot, right, up);
    camera.fly(actions.right * flight, actions.axis('sink', 'rise') * flight, actions.forward * flight);
  }

  private act(action: Action): void {
    const { camera } = this;
    if (action === 'zoomIn') camera.zoom(1);
    else if (action === 'zoomOut') camera.zoom(-1);
    else if (action === 'nextUnit') camera.followNext(1);
    else if (action === 'previousUnit') camera.followNext(-1);
    else if (action === 'follow' && camera.followed === NOBODY) camera.followNearest();
    else if (action === 'follow') camera.follow(NOBODY);
  }
}
