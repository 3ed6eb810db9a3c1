import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Life } from '../components/soldier.ts';
import { ticksIn } from '../engine/time.ts';
import { Actions, SOLDIER_ACTIONS } from '../input/actions.ts';
import { attachKeyboardMouse } from '../input/keyboard-mouse.ts';
import { PointerLock } from '../input/pointer-lock.ts';
import { SoldierControls } from '../input/soldier-controls.ts';
import type { SpawnChoice } from '../rules/player/spawn-choices.ts';
import { Death } from '../ui/hud/death.tsx';
import { SoldierHud } from '../ui/hud/soldier-hud.tsx';
import { SOLDIER_HELP } from '../ui/screens/controls-help.tsx';
import { Deploy } from '../ui/screens/deploy.tsx';
import { Pause } from '../ui/screens/pause.tsx';
import { Result } from '../ui/screens/result.tsx';
import type { Shot } from '../view/camera/shot.ts';
import { SoldierCamera } from '../view/camera/soldier-camera.ts';
import { exitsOf, type Role, type Setting } from './scene.ts';

/** From a death to the deploy map: time to see who did it. */
const DYING_TICKS = ticksIn(3);

type Phase = 'deploying' | 'fighting' | 'dying' | 'over';

/** Playing: the round of deploying, fighting and dying, and who has the mouse in each. */
export class PlayerRole implements Role {
  readonly ui: JSX.Element;
  private readonly actions = new Actions();
  private readonly phase = signal<Phase>('deploying');
  private readonly controls: SoldierControls;
  private readonly camera: SoldierCamera;
  private readonly pointer: PointerLock;
  /** The tick on which the last deploy command takes effect. */
  private deployTick = -1;

  constructor(private readonly setting: Setting) {
    const { address, match, session, feed, canvas, settings, lifetime } = setting;
    const { actions } = this;
    this.camera = new SoldierCamera(match.world, feed.soldier);
    this.controls = new SoldierControls(actions, match, feed.soldier);
    this.pointer = new PointerLock(canvas, () => this.pause(), lifetime);
    const degreesPerPixel = match.world.content.camera.mouseDegreesPerPixel;
    const isListening = (): boolean => this.isInTheField();
    attachKeyboardMouse(
      canvas,
      actions,
      { scheme: SOLDIER_ACTIONS, settings, looking: 'locked', degreesPerPixel, isListening },
      lifetime,
    );
    actions.onPress((action) => action === 'menu' && this.pause());
    session.beforeTick = (): void => this.controls.sendInput();
    // Under `debug`, a script keeps the clock and needs no pause screen in its way.
    session.isHeld.value = address.paused && !address.debug;

    const Screens = (): JSX.Element => this.screen();
    this.ui = <Screens />;
  }

  control(): void {
    this.controls.turn(this.camera.zoom);
  }

  present(moment: number): Shot {
    const phase = this.phaseNow();
    const isAboutToDeploy = this.setting.match.world.tick === this.deployTick;
    if (phase === 'fighting' && this.phase.peek() !== phase) this.pointer.takeOnClick();
    this.phase.value = phase;
    if (!this.isInTheField() && !isAboutToDeploy) this.freeControls();
    this.camera.update(moment, this.controls.look);
    return this.camera.shot;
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
    return (phase === 'fighting' || phase === 'dying') && !this.setting.session.isHeld.peek();
  }

  private freeControls(): void {
    this.pointer.release();
    this.actions.releaseAll();
  }

  private pause(): void {
    this.setting.session.isHeld.value = true;
    this.freeControls();
  }

  private resume(): void {
    this.setting.session.isHeld.value = false;
    if (this.isInTheField()) this.pointer.take();
  }

  private deploy({ at, id }: SpawnChoice): void {
    const { match } = this.setting;
    match.send({ type: 'deploy', at, id });
    this.deployTick = match.world.tick;
    this.pointer.take();
  }

  private screen(): JSX.Element {
    const { feed, session } = this.setting;
    const { toMenu, again } = exitsOf(this.setting);
    const phase = this.phase.value;
    if (phase === 'over') return <Result feed={feed} onAgain={again} onMenu={toMenu} />;
    if (session.isHeld.value)
      return <Pause help={SOLDIER_HELP} onResume={() => this.resume()} onLeave={toMenu} />;
    if (phase === 'dying') return <Death feed={feed} shot={this.camera.shot} />;
    if (phase === 'deploying')
      return <Deploy feed={feed} onDeploy={(choice) => this.deploy(choice)} onMenu={() => this.pause()} />;
    return <SoldierHud feed={feed} shot={this.camera.shot} hasPointer={this.pointer.isLocked} />;
  }
}
