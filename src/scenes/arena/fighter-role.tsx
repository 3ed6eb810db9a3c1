import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Life } from '../../components/soldier.ts';
import { ARENA_ACTIONS } from '../../input/actions.ts';
import { marksOnMonsters } from '../../input/monster-marks.ts';
import { PlayerInput } from '../../input/player-input.ts';
import { PointerLock } from '../../input/pointer-lock.ts';
import { onPlayerAway } from '../../input/scene-input.ts';
import type { ArenaMatch } from '../../modes/arena/match.ts';
import { FighterHud } from '../../ui/arena/arena-hud.tsx';
import { ARENA_HELP, ArenaResult, Briefing, Slain } from '../../ui/arena/arena-screens.tsx';
import { Parries } from '../../ui/arena/guard.ts';
import { Pause } from '../../ui/screens/pause.tsx';
import type { Shot } from '../../view/camera/shot.ts';
import { SoldierCamera } from '../../view/camera/soldier-camera.ts';
import type { Role, Setting } from '../scene.ts';
import { arenaExitsOf } from './exits.ts';

/** Playing Arena: a briefing, one life, and the result. */
export class FighterRole implements Role {
  readonly ui: JSX.Element;
  private readonly phase = signal<'fighting' | 'dying' | 'over'>('fighting');
  private readonly input: PlayerInput;
  private readonly camera: SoldierCamera;
  private readonly pointer: PointerLock;
  private readonly parries: Parries;

  constructor(private readonly setting: Setting<ArenaMatch>) {
    const { address, match, session, feed } = setting;
    const isListening = (): boolean => this.isInTheField();
    this.camera = new SoldierCamera(match.world, feed.soldier);
    this.input = new PlayerInput(
      setting,
      match,
      feed.soldier,
      isListening,
      ARENA_ACTIONS,
      marksOnMonsters(match.world),
    );
    this.pointer = new PointerLock(setting, () => this.pause());
    this.parries = new Parries(match);
    onPlayerAway(() => this.pause(), setting.lifetime);
    this.input.actions.onPress((action) => action === 'menu' && this.pause());
    session.beforeTick = (): void => this.input.controls.sendInput();
    // Under `debug` and `paused`, a script keeps the clock and needs no screen in its way.
    session.isHeld.value = address.paused ? !address.debug : match.world.tick === 0;

    const Screens = (): JSX.Element => this.screen();
    this.ui = <Screens />;
  }

  control(seconds: number): void {
    this.input.update(seconds);
    this.input.aim(seconds, this.camera.zoom);
  }

  present(moment: number): Shot {
    const { match, feed, settings } = this.setting;
    const isAlive = match.world.soldier.life[feed.soldier] === Life.deployed;
    this.phase.value = match.isOver ? 'over' : isAlive ? 'fighting' : 'dying';
    if (this.isInTheField()) this.pointer.takeOnClick();
    else this.freeControls();
    this.camera.comfort = settings.current.peek();
    this.camera.update(moment, this.input.controls.look);
    return this.camera.shot;
  }

  private isInTheField(): boolean {
    return this.phase.peek() !== 'over' && !this.setting.session.isHeld.peek();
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
    this.pointer.take();
  }

  private screen(): JSX.Element {
    const { match, feed, session } = this.setting;
    const { world } = match;
    const exits = arenaExitsOf(this.setting);
    const ways = { onResume: (): void => this.resume(), onLeave: exits.toMenu };
    if (this.phase.value === 'over') return <ArenaResult world={world} {...exits} isPlaying />;
    if (session.isHeld.value)
      return world.tick === 0 ? <Briefing world={world} {...ways} /> : <Pause help={ARENA_HELP} {...ways} />;
    if (this.phase.value === 'dying') return <Slain world={world} />;
    const { parries, camera, input, pointer } = this;
    return (
      <FighterHud
        {...{ world, feed, parries }}
        shot={camera.shot}
        touch={input.touch}
        hasPointer={pointer.isLocked}
      />
    );
  }
}
