import type { Action } from '../input/actions.ts';
import type { Marks } from '../input/aim-assist.ts';
import { PlayerInput } from '../input/player-input.ts';
import { PointerLock } from '../input/pointer-lock.ts';
import { onPlayerAway } from '../input/scene-input.ts';
import type { Battle } from '../modes/battle-world.ts';
import type { ModeMatch } from '../modes/mode.ts';
import type { HudProps } from '../ui/hud/player-hud.tsx';
import type { Shot } from '../view/camera/shot.ts';
import { SoldierCamera } from '../view/camera/soldier-camera.ts';
import type { Setting } from './scene.ts';

interface FirstPersonOptions {
  /** False while one of the role's own screens is up. */
  readonly wantsControls: () => boolean;
  readonly scheme?: readonly Action[];
  /** What aim assist is drawn to, if not Conquest's units. */
  readonly marks?: Marks;
}

/** Being the soldier, in any game: his controls, his eyes, the pointer lock, and the pause that frees it. */
export class FirstPerson {
  readonly input: PlayerInput;
  readonly pointer: PointerLock;
  readonly camera: SoldierCamera;
  private readonly wantsControls: () => boolean;

  constructor(
    private readonly setting: Setting<ModeMatch & Battle>,
    { wantsControls, scheme, marks }: FirstPersonOptions,
  ) {
    const { address, match, session, feed, lifetime } = setting;
    this.wantsControls = wantsControls;
    this.camera = new SoldierCamera(match.world, feed.soldier);
    this.input = new PlayerInput(setting, match, feed.soldier, () => this.isInControl, scheme, marks);
    this.pointer = new PointerLock(setting, this.pause);
    onPlayerAway(this.pause, lifetime);
    this.input.actions.onPress((action) => action === 'menu' && this.pause());
    session.beforeTick = (): void => this.input.controls.sendInput();
    // Under `debug`, a script keeps the clock and needs no pause screen in its way.
    session.isHeld.value = address.paused && !address.debug;
  }

  get isInControl(): boolean {
    return this.wantsControls() && !this.setting.session.isHeld.peek();
  }

  get hud(): HudProps {
    const { setting, input, camera, pointer } = this;
    return { feed: setting.feed, touch: input.touch, shot: camera.shot, hasPointer: pointer.isLocked };
  }

  control(seconds: number): void {
    this.input.update(seconds);
    this.input.aim(seconds, this.camera.zoom);
  }

  /** Once a frame, after the role has caught up with the match. */
  present(moment: number, isAboutToTakeControl = false): Shot {
    if (this.isInControl) this.pointer.takeOnClick();
    else if (!isAboutToTakeControl) this.letGo();
    this.camera.comfort = this.setting.settings.current.peek();
    this.camera.update(moment, this.input.controls.look);
    return this.camera.shot;
  }

  readonly pause = (): void => {
    this.setting.session.isHeld.value = true;
    this.letGo();
  };

  readonly resume = (): void => {
    this.setting.session.isHeld.value = false;
    if (this.isInControl) this.pointer.take();
  };

  private letGo(): void {
    this.pointer.release();
    this.input.releaseAll();
  }
}
