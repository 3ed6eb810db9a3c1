import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Life } from '../components/soldier.ts';
import { ticksIn } from '../engine/time.ts';
import { PlayerInput } from '../input/player-input.ts';
import { PointerLock } from '../input/pointer-lock.ts';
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
  private readonly phase = signal<Phase>('deploying');
  private readonly input: PlayerInput;
  private readonly camera: SoldierCamera;
  private readonly pointer: PointerLock;
  /** The tick on which the last deploy command takes effect. */
  private deployTick = -1;

  constructor(private readonly setting: Setting) {
    const { address, match, session, feed } = setting;
    this.camera = new SoldierCamera(match.world, feed.soldier);
    this.input = new PlayerInput(setting, match, feed.soldier, () => this.isInTheField());
    this.pointer = new PointerLock(setting, () => this.pause());
    this.input.actions.onPress((action) => action === 'menu' && this.pause());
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
    if (!this.isInTheField() && !isAboutToDeploy) this.freeControls();
    this.camera.comfort = this.setting.settings.current.peek();
    this.camera.update(moment, this.input.controls.look);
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
    if (phase === 'over') return <Result feed={feed} onAgain={again} onMenu={toMenu} />;
    if (session.isHeld.value)
      return <Pause help={SOLDIER_HELP} onResume={() => this.resume()} onLeave={toMenu} />;
    if (phase === 'dying') return <Death feed={feed} shot={this.camera.shot} />;
    if (phase === 'deploying')
      return (
        <Deploy
          feed={feed}
          onDeploy={(choice, classId) => this.deploy(choice, classId)}
          onMenu={() => this.pause()}
        />
      );
    return (
      <SoldierHud
        feed={feed}
        shot={this.camera.shot}
        touch={this.input.touch}
        hasPointer={this.pointer.isLocked}
      />
    );
  }
}
