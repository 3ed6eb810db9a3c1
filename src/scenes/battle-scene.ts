import type { Match } from '../modes/conquest/match.ts';
import { Feed } from '../ui/feed.ts';
import { type BattleView, createBattleView } from '../view/battle-view.ts';
import type { Display } from './display.ts';
import type { Role, Setting } from './scene.ts';
import { Session } from './session.ts';

/** Figures on the screen change no faster than they can be read. */
const READOUT_SECONDS = 0.1;

/** A match on the page: its clock, its picture, and the visitor's role in it. */
export class BattleScene {
  readonly match: Match;
  readonly session: Session;
  readonly view: BattleView;
  readonly role: Role;
  private readonly feed: Feed;
  private readonly lifetime = new AbortController();
  private secondsSinceReadout = 0;

  constructor(
    { engine, canvas, quality }: Display,
    setting: Pick<Setting, 'address' | 'match' | 'go' | 'settings' | 'devices' | 'assets'>,
    createRole: (setting: Setting) => Role,
  ) {
    this.match = setting.match;
    this.session = new Session(this.match);
    this.view = createBattleView(engine, this.match, quality);
    const stopFollowing = setting.assets.assets.subscribe((assets) => this.view.useAssets(assets));
    this.lifetime.signal.addEventListener('abort', stopFollowing);
    this.feed = new Feed(this.match);
    this.role = createRole({
      ...setting,
      canvas,
      stage: this.view.stage,
      session: this.session,
      feed: this.feed,
      lifetime: this.lifetime.signal,
    });
  }

  frame(seconds: number): void {
    this.role.control?.(seconds);
    this.session.advance(seconds);
    this.draw();
    this.secondsSinceReadout += seconds;
    if (this.secondsSinceReadout < READOUT_SECONDS) return;
    this.secondsSinceReadout = 0;
    this.feed.refresh();
  }

  step(ticks: number): void {
    this.role.control?.(0);
    this.session.step(ticks);
    this.role.present(this.session.moment);
    this.feed.refresh();
  }

  /** One frame with nothing missing from it: it waits for any shader that is still compiling. */
  async drawFully(): Promise<void> {
    this.step(0);
    this.view.update(this.role.present(this.session.moment), this.session.moment);
    await this.view.stage.scene.whenReadyAsync();
    this.draw();
  }

  dispose(): void {
    this.lifetime.abort();
    this.view.dispose();
  }

  private draw(): void {
    const { moment } = this.session;
    this.view.update(this.role.present(moment), moment);
    this.view.draw();
    this.feed.paint();
  }
}
