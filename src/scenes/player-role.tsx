import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { BattleCommand } from '../components/commands.ts';
import { Life } from '../components/soldier.ts';
import { NOBODY } from '../engine/entities.ts';
import { ticksIn } from '../engine/time.ts';
import type { Action } from '../input/actions.ts';
import { vehicleOf } from '../rules/crew/aboard.ts';
import type { SpawnChoice } from '../rules/player/spawn-choices.ts';
import { Death } from '../ui/hud/death.tsx';
import { SoldierHud } from '../ui/hud/soldier-hud.tsx';
import { RadioMenu } from '../ui/radio/radio-menu.tsx';
import { SOLDIER_HELP } from '../ui/screens/controls-help.tsx';
import { Deploy } from '../ui/screens/deploy.tsx';
import { Pause } from '../ui/screens/pause.tsx';
import { Result } from '../ui/screens/result.tsx';
import type { Way } from '../ui/screens/result-screen.tsx';
import { helpFor } from '../ui/vehicle/vehicle-help.ts';
import { VehicleHud } from '../ui/vehicle/vehicle-hud.tsx';
import type { Shot } from '../view/camera/shot.ts';
import { VehicleCamera } from '../view/camera/vehicle-camera.ts';
import { FirstPerson } from './first-person.ts';
import { exitsOf, type Role, type Setting } from './scene.ts';

/** From a death to the deploy map: time to see who did it. */
const DYING_TICKS = ticksIn(3);

type Phase = 'deploying' | 'fighting' | 'dying' | 'over';

/** Playing: the round of deploying, fighting and dying. */
export class PlayerRole implements Role {
  readonly ui: JSX.Element;
  private readonly phase = signal<Phase>('deploying');
  private readonly player: FirstPerson;
  private readonly vehicleCamera: VehicleCamera;
  private readonly vehicle = signal(NOBODY);
  private readonly isOnRadio = signal(false);
  /** The tick on which the last deploy command takes effect. */
  private deployTick = -1;

  /** `wayOut` is what he is offered in place of the menu, in a battle that is part of something larger. */
  constructor(
    private readonly setting: Setting,
    private readonly wayOut?: Way,
  ) {
    const { match, feed } = setting;
    this.player = new FirstPerson(setting, { wantsControls: (): boolean => this.isInTheField() });
    this.vehicleCamera = new VehicleCamera(match.world, feed.soldier, this.player.camera.shot);
    this.player.input.actions.onPress((action) => this.onPress(action));

    const Screens = (): JSX.Element => this.screen();
    this.ui = <Screens />;
  }

  control(seconds: number): void {
    this.player.control(seconds);
  }

  present(moment: number): Shot {
    const { match, feed } = this.setting;
    const { look, vehicle } = this.player.input.controls;
    this.phase.value = this.phaseNow();
    this.vehicle.value = vehicleOf(match.world, feed.soldier);
    if (this.phase.peek() !== 'fighting') this.isOnRadio.value = false;
    const shot = this.player.present(moment, match.world.tick === this.deployTick);
    if (this.isOut()) this.player.pointer.release();
    this.vehicleCamera.update(moment, look);
    if (vehicle.isSeated) vehicle.range.measure(shot, this.vehicleCamera.eye);
    return shot;
  }

  private onPress(action: Action): void {
    const { vehicleCamera } = this;
    if (action === 'view' && this.vehicle.peek() !== NOBODY)
      vehicleCamera.isChasing = !vehicleCamera.isChasing;
    if (action === 'radio' && this.phase.peek() === 'fighting') this.isOnRadio.value = true;
  }

  private closeRadio(command?: BattleCommand): void {
    if (command) this.setting.match.send(command);
    this.isOnRadio.value = false;
    this.player.resume();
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
    return (phase === 'fighting' || phase === 'dying') && !this.isOnRadio.peek();
  }

  /** Dead for good, with a button to press. */
  private isOut(): boolean {
    return this.phase.peek() === 'dying' && this.setting.match.world.setup.scenario !== undefined;
  }

  private deploy({ at, id }: SpawnChoice, classId: string): void {
    const { match } = this.setting;
    match.send({ type: 'deploy', at, id, class: classId });
    this.deployTick = match.world.tick;
    this.player.pointer.take();
  }

  private screen(): JSX.Element {
    const { setting } = this;
    const { feed, session } = setting;
    const { hud, input, pause, resume } = this.player;
    const { toMenu, again } = exitsOf(setting);
    const wayOut = this.wayOut ?? { label: feed.world.content.text.pause.leave, take: toMenu };
    const phase = this.phase.value;
    const vehicle = this.vehicle.value;
    const help = vehicle === NOBODY ? SOLDIER_HELP : helpFor(feed.world, vehicle);
    if (phase === 'over') return <Result feed={feed} onAgain={again} onMenu={toMenu} />;
    if (session.isHeld.value)
      return <Pause help={help} onResume={resume} onLeave={wayOut.take} leaveLabel={wayOut.label} />;
    if (phase === 'dying')
      return (
        <Death
          feed={feed}
          shot={hud.shot}
          way={this.isOut() && session.speed.value === 1 ? wayOut : undefined}
        />
      );
    if (phase === 'deploying')
      return (
        <Deploy feed={feed} onDeploy={(choice, classId) => this.deploy(choice, classId)} onMenu={pause} />
      );
    return (
      <>
        {vehicle === NOBODY ? (
          <SoldierHud {...hud} />
        ) : (
          <VehicleHud {...hud} camera={this.vehicleCamera} range={input.controls.vehicle.range} />
        )}
        {this.isOnRadio.value && <RadioMenu feed={feed} onClose={(command) => this.closeRadio(command)} />}
      </>
    );
  }
}
