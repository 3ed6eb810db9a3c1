import type { Battle } from '../modes/battle-world.ts';
import { type Action, SOLDIER_ACTIONS } from './actions.ts';
import { AimAssist, type Marks } from './aim-assist.ts';
import type { Devices } from './devices.ts';
import { type InputSetting, SceneInput } from './scene-input.ts';
import { SightsSpotter } from './sights-spotter.ts';
import { SoldierControls } from './soldier-controls.ts';

/** From the three devices to the soldier's commands, with the help that a thumb needs. */
export class PlayerInput extends SceneInput {
  readonly controls: SoldierControls;
  private readonly assist: AimAssist;
  private readonly spotter: SightsSpotter;
  private readonly devices: Devices;
  private readonly isOnFoot: () => boolean;

  /** `isListening` is false while a screen is up. */
  constructor(
    setting: InputSetting,
    match: Battle,
    soldier: number,
    isListening: () => boolean,
    scheme: readonly Action[] = SOLDIER_ACTIONS,
    marks?: Marks,
  ) {
    const { world } = match;
    const isOnFoot = (): boolean => world.gait.has[soldier] === 1;
    super(setting, { scheme, looking: 'locked', isListening, isOnFoot });
    this.devices = setting.devices;
    this.isOnFoot = isOnFoot;
    this.assist = new AimAssist(world, soldier, this.actions, marks);
    this.spotter = new SightsSpotter(world, soldier, this.actions);
    this.controls = new SoldierControls(this.actions, match, soldier);
  }

  /** Every frame, after `update`. */
  aim(seconds: number, zoom: number): void {
    const { inUse, settings } = this.devices;
    const device = inUse.peek();
    const isAssisted = device !== 'keyboard' && settings.current.peek().aimAssist;
    this.controls.vaultsUnasked = device === 'touch';
    if (device === 'touch' && this.isOnFoot()) this.spotter.update(seconds);
    if (isAssisted && (this.isOnFoot() || this.controls.vehicle.hasTurret)) this.assist.apply(seconds, zoom);
    this.controls.turn(zoom, seconds);
  }
}
