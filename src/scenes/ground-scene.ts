import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { secondsIn } from '../engine/time.ts';
import { BattleSound } from '../audio/battle-sound.ts';
import type { Hearer } from '../audio/soundscape.ts';
import type { Battle } from '../modes/battle-world.ts';
import type { ModeMatch } from '../modes/mode.ts';
import { Feed } from '../ui/feed.ts';
import type { BattleView } from '../view/battle-view.ts';
import type { Shot } from '../view/camera/shot.ts';
import type { Look } from '../view/stage.ts';
import type { AssetStore } from './asset-store.ts';
import type { Display } from './display.ts';
import type { Premises, Role, Scene, Setting } from './scene.ts';
import { Session } from './session.ts';

/** Figures on the screen change no faster than they can be read. */
const READOUT_SECONDS = 0.1;

/** How one mode is seen and heard. */
export interface Presentation<Played> {
  createView(engine: AbstractEngine, match: Played, look: Look): BattleView;
  readonly hear?: Hearer;
}

/** A match that the soldier can be in, on the page: its clock, its picture, its sound, and the visitor's role. */
export class GroundScene<Played extends ModeMatch & Battle> implements Scene {
  readonly match: Played;
  readonly session: Session;
  /** Replaced when the quality or the time of day changes. */
  view: BattleView;
  readonly role: Role;
  private readonly display: Display;
  private look: Look;
  readonly assets: AssetStore;
  private readonly sound: BattleSound;
  readonly feed: Feed;
  private readonly lifetime = new AbortController();
  private secondsSinceReadout = 0;

  /** A match that runs inside another is given that one's `session`. */
  constructor(
    { display, speakers, ...setting }: Premises<Played>,
    private readonly presentation: Presentation<Played>,
    createRole: (setting: Setting<Played>) => Role,
    session = new Session(setting.match),
  ) {
    this.display = display;
    this.match = setting.match;
    this.session = session;
    this.assets = setting.assets;
    this.sound = new BattleSound(speakers, this.match, presentation.hear);
    this.look = display.look.peek();
    this.view = presentation.createView(display.engine, this.match, this.look);
    const stopFollowing = setting.assets.assets.subscribe((assets) => this.view.useAssets(assets));
    this.lifetime.signal.addEventListener('abort', stopFollowing);
    this.feed = new Feed(this.match);
    this.role = createRole({
      ...setting,
      canvas: display.canvas,
      stage: this.view.stage,
      session: this.session,
      feed: this.feed,
      lifetime: this.lifetime.signal,
    });
  }

  frame(seconds: number): void {
    this.role.control?.(seconds);
    this.session.advance(seconds);
    const { moment, speed, isStopped } = this.session;
    this.followLook();
    const shot = this.draw();
    this.view.stage.systems.run('sound', () => this.sound.update(shot, moment, isStopped ? 0 : speed.peek()));
    this.secondsSinceReadout += seconds;
    if (this.secondsSinceReadout < READOUT_SECONDS) return;
    this.secondsSinceReadout = 0;
    this.feed.refresh();
  }

  step(ticks: number): void {
    this.role.control?.(secondsIn(ticks));
    this.session.step(ticks);
    this.role.present(this.session.moment);
    this.feed.refresh();
  }

  async drawFully(): Promise<void> {
    this.followLook();
    this.step(0);
    this.view.update(this.role.present(this.session.moment), this.session.moment);
    await this.view.stage.scene.whenReadyAsync();
    this.draw();
  }

  forget(): void {
    this.view.forget();
    this.feed.forget();
    this.sound.dispose();
  }

  dispose(): void {
    this.lifetime.abort();
    this.sound.dispose();
    this.view.dispose();
  }

  private followLook(): void {
    const { look, engine } = this.display;
    if (look.peek() === this.look) return;
    this.look = look.peek();
    this.view.dispose();
    this.view = this.presentation.createView(engine, this.match, this.look);
    this.view.useAssets(this.assets.assets.peek());
  }

  private draw(): Shot {
    const { moment } = this.session;
    const { systems } = this.view.stage;
    systems.beginFrame();
    const shot = systems.runVital('camera', () => this.role.present(moment));
    this.view.update(shot, moment);
    if (!this.role.hidesPicture?.()) this.view.draw();
    systems.run('hud', () => this.feed.paint());
    return shot;
  }
}
