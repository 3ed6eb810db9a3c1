import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { BattleCommand } from '../components/commands.ts';
import { Life } from '../components/soldier.ts';
import { NOBODY } from '../engine/entities.ts';
import { ticksIn } from '../engine/time.ts';
import type { Action } from '../input/actions.ts';
import { PlayerInput } from '../input/player-input.ts';
import { PointerLock } from '../input/pointer-lock.ts';
import { vehicleOf } from '../rules/crew/aboard.ts';
import { onPlayerAway } from '../input/scene-input.ts';
import type { SpawnChoice } from '../rules/player/spawn-choices.ts';
import { Death } from '../ui/hud/death.tsx';
import { SoldierHud } from '../ui/hud/soldier-hud.tsx';
import { RadioMenu } from '../ui/radio/radio-menu.tsx';
import { SOLDIER_HELP } from '../ui/screens/controls-help.tsx';
import { Deploy } from '../ui/screens/deploy.tsx';
import { Pause } from '../ui/screens/pause.tsx';
import { Result } from '../ui/screens/result.tsx';
import { helpFor } from '../ui/vehicle/vehicle-help.ts';
import { VehicleHud } from '../ui/vehicle/vehicle-hud.tsx';
import type { Shot } from '../view/camera/shot.ts';
import { SoldierCamera } from '../view/camera/soldier-camera.ts';
import { VehicleCamera } from '../view/camera/vehicle-camera.ts';
import { exitsOf, type Role, type Setting } from './scene.ts';

/** From a death to the deploy map: time to see who did it. */
const DYING_TICKS = ticksIn(3);

type Phase = 'deploying' | 'fighting' | 'dying' | 'over';

/** Playing: the round of deploying, fighting and dying, and who has the mouse in each. */
export class PlayerRole implements Role {
  readonly ui: JSX.Element;
  private readonly phase = signal<Phase>('deploying');
  private readonly input: PlayerInput;
  private readonly camera: SoldierCamera;
  private readonly vehicleCamera: VehicleCamera;
  private readonly vehicle = signal(NOBODY);
  private readonly isOnRadio = signal(false);
  private readonly pointer: PointerLock;
  /** The tick on which the last deploy command takes effect. */
  private deployTick = -1;

  constructor(private readonly setting: Setting) {
    const { address, match, session, feed } = setting;
    this.camera = new SoldierCamera(match.world, feed.soldier);
    this.vehicleCamera = new VehicleCamera(match.world, feed.soldier, this.camera.shot);
    this.input = new PlayerInput(setting, match, feed.soldier, () => this.isInTheField());
    this.pointer = new PointerLock(setting, () => this.pause());
    onPlayerAway(() => this.pause(), setting.lifetime);
    this.input.actions.onPress((action) => this.onPress(action));
    session.beforeTick = (): void => this.input.controls.sendInput();
    // Under `debug`, a script keeps the clock and needs no pause screen in its way.
    session.isHeld.value = address.paused && !address.debug;

    const Screens = (): JSX.Element => this.screen();
    this.ui = <Screens />;
  }

  control(seconds: number): void {
    this.input.update(seconds);
    this.input.aim(seconds, this.camera.zoom);
  }

  present(moment: number): Shot {
    const phase = this.phaseNow();
    const isAboutToDeploy = this.setting.match.world.tick === this.deployTick;
    if (phase === 'fighting' && this.phase.peek() !== phase) this.pointer.takeOnClick();
    this.phase.value = phase;
    this.vehicle.value = vehicleOf(this.setting.match.world, this.setting.feed.soldier);
    if (phase !== 'fighting') this.isOnRadio.value = false;
    if (!this.isInTheField() && !isAboutToDeploy) this.freeControls();
    this.camera.comfort = this.setting.settings.current.peek();
    const { look, vehicle } = this.input.controls;
    this.camera.update(moment, look);
    this.vehicleCamera.update(moment, look);
    if (vehicle.isSeated) vehicle.range.measure(this.camera.shot, this.vehicleCamera.eye);
    return this.camera.shot;
  }

  private onPress(action: Action): void {
    const { vehicleCamera } = this;
    if (action === 'menu') this.pause();
    if (action === 'view' && this.vehicle.peek() !== NOBODY)
      vehicleCamera.isChasing = !vehicleCamera.isChasing;
    if (action === 'radio' && this.phase.peek() === 'fighting') this.isOnRadio.value = true;
  }

  private closeRadio(command?: BattleCommand): void {
    if (command) this.setting.match.send(command);
    this.isOnRadio.value = false;
    this.resume();
  }

  private phaseNow(): Phase {
    const { match, feed } = this.setting;
    const { soldier, tick, setup } = match.world;
    if (match.isOver) return 'over';
    if (soldier.life[feed.soldier] === Life.deployed) return 'fighting';
    if (soldier.life[feed.soldier] === Life.waiting) return 'deploying';
    // A scenario has no second life.
    return setup.scenario || tick < soldier.diedTick[feed.soldier] + DYING_TICKS ? 'dying' : 'deploying';
  }

  private isInTheField(): boolean {
    const phase = this.phase.peek();
    const isOnScreen = this.setting.session.isHeld.peek() || this.isOnRadio.peek();
    return (phase === 'fighting' || phase === 'dying') && !isOnScreen;
  }

  private freeControls(): void {
    this.pointer.release();
    this.input.releaseAll();
  }

  private pause(): void {
    this.setting.session.isHeld.value = true;
    this.freeControls();
  }

  private resume(): void {
    this.setting.session.isHeld.value = false;
    if (this.isInTheField()) this.pointer.take();
  }

  private deploy({ at, id }: SpawnChoice, classId: string): void {
    const { match } = this.setting;
    match.send({ type: 'deploy', at, id, class: classId });
    this.deployTick = match.world.tick;
    this.pointer.take();
  }

  private screen(): JSX.Element {
    const { feed, session } = this.setting;
    const { toMenu, again } = exitsOf(this.setting);
    const phase = this.phase.value;
    const vehicle = this.vehicle.value;
    const help = vehicle === NOBODY ? SOLDIER_HELP : helpFor(feed.world, vehicle);
    if (phase === 'over') return <Result feed={feed} onAgain={again} onMenu={toMenu} />;
    if (session.isHeld.value) return <Pause help={help} onResume={() => this.resume()} onLeave={toMenu} />;
    if (phase === 'dying') return <Death feed={feed} shot={this.camera.shot} />;
    if (phase === 'deploying')
      return (
        <Deploy
          feed={feed}
          onDeploy={(choice, classId) => this.deploy(choice, classId)}
          onMenu={() => this.pause()}
        />
      );
    const { touch, controls } = this.input;
    const hud = { feed, touch, shot: this.camera.shot, hasPointer: this.pointer.isLocked };
    return (
      <>
        {vehicle === NOBODY ? (
          <SoldierHud {...hud} />
        ) : (
          <VehicleHud {...hud} camera={this.vehicleCamera} range={controls.vehicle.range} />
        )}
        {this.isOnRadio.value && <RadioMenu feed={feed} onClose={(command) => this.closeRadio(command)} />}
      </>
    );
  }
}
