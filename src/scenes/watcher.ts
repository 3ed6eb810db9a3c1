import { signal } from '@preact/signals';
import { clamp } from '../engine/maths.ts';
import { type Action, SPECTATOR_ACTIONS } from '../input/actions.ts';
import { SceneInput } from '../input/scene-input.ts';
import type { ModeMatch } from '../modes/mode.ts';
import type { Setting } from './scene.ts';

/** Watching, in any game: the spectator's devices, the speed of time, and the menu that holds it. */
export class Watcher {
  readonly input: SceneInput;
  readonly isMenuOpen = signal(false);
  /** The role sets it, so that the result comes up with the frame that shows the end. */
  readonly isOver = signal(false);
  private wasHeld = false;

  constructor(private readonly setting: Setting<ModeMatch>) {
    const isListening = (): boolean => this.isInControl;
    this.input = new SceneInput(setting, { scheme: SPECTATOR_ACTIONS, looking: 'drag', isListening });
    this.input.actions.onPress((action) => this.onPress(action));
    setting.session.isHeld.value = setting.address.paused;
  }

  get isInControl(): boolean {
    return !this.isMenuOpen.peek() && !this.isOver.peek();
  }

  showMenu(isOpen: boolean): void {
    const { isHeld } = this.setting.session;
    if (isOpen) this.wasHeld = isHeld.peek();
    isHeld.value = isOpen || this.wasHeld;
    this.isMenuOpen.value = isOpen;
    this.input.releaseAll();
  }

  private onPress(action: Action): void {
    const { isHeld } = this.setting.session;
    if (action === 'menu') this.showMenu(true);
    if (action === 'holdTime') isHeld.value = !isHeld.peek();
    if (action === 'faster') this.changeSpeed(1);
    if (action === 'slower') this.changeSpeed(-1);
  }

  private changeSpeed(steps: number): void {
    const { session, match } = this.setting;
    const speeds = match.world.content.camera.spectator.timeSpeeds;
    const next = speeds.indexOf(session.speed.peek()) + steps;
    session.speed.value = speeds[clamp(next, 0, speeds.length - 1)];
  }
}
