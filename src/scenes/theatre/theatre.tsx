import { signal } from '@preact/signals';
import type { ComponentChild, JSX } from 'preact';
import { CONQUEST, type Match } from '../../modes/conquest/match.ts';
import { createTheatre, type War } from '../../modes/theatre/war.ts';
import type { Battle } from '../../modes/theatre/world.ts';
import { SIDES } from '../../schema/fields.ts';
import { generalNamed } from '../../schema/war-options.ts';
import { type Axial, NO_HEX } from '../../space/hex/grid.ts';
import { BattleStrip } from '../../ui/theatre/battle-strip.tsx';
import type { Table } from '../../ui/theatre/table.ts';
import type { Pixel } from '../../view/board/board-camera.ts';
import { topOf } from '../../view/board/relief.ts';
import type { Address } from '../address.ts';
import { BattleScene } from '../battle-scene.ts';
import type { ScenePlan } from '../catalogue.ts';
import { PlayerRole } from '../player-role.tsx';
import type { Premises, Role, Scene, Setting } from '../scene.ts';
import { Session, type Steppable } from '../session.ts';
import { createSpectatorRole } from '../spectator-role.tsx';
import { BoardScene, setTable } from './board-scene.tsx';
import { Thinker } from './thinker.ts';

/** A battle that the player has left is fought to its end this fast. */
const HURRIED_SPEED = 60;
/** The field stays in view this long after it is decided. */
const LAST_LOOK_SECONDS = 2;

/** A war on the page: its board, and the battlefield while an attack is fought out. One clock runs both. */
class TheatreScene implements Scene {
  readonly match: War;
  readonly session: Session;
  private readonly table: Table;
  private readonly thinker: Thinker;
  private readonly screens = signal<ComponentChild>(null);
  private readonly ui: JSX.Element;
  private readonly stopListening: () => void;
  private shown!: Scene;
  private battle?: Battle;
  private boardSpeed = 1;
  private secondsDecided = 0;
  /** A script's steps do not wait for the worker: the war thinks for itself. */
  private isScripted = false;

  constructor(private readonly premises: Premises<War>) {
    const { match: war, address } = premises;
    this.match = war;
    this.thinker = new Thinker(war);
    this.session = new Session(this.clockwork());
    const table = (this.table = setTable(premises, this.session));
    // A person's turn waits for him anyway, so his pause is the menu.
    const pause = table.isWatching || war.world.battle ? this.session.isHeld : table.isMenuOpen;
    pause.value = address.paused && !address.debug;
    this.stopListening = war.listen((event) => {
      const { plan, tick } = war.world;
      if (plan) table.plans[plan.side] = plan;
      table.choreography.hear(event, tick - 1 + table.idleTicks);
    });
    const Screens = (): JSX.Element => <>{this.screens.value}</>;
    this.ui = <Screens />;
    this.show();
  }

  get view(): Scene['view'] {
    return this.shown.view;
  }

  get inner(): Scene | undefined {
    return this.battle && this.shown;
  }

  get role(): Scene['role'] {
    return { ui: this.ui, spectator: this.shown.role.spectator };
  }

  frame(seconds: number): void {
    const isDecided = this.battle && !this.match.world.battle;
    this.secondsDecided = isDecided ? this.secondsDecided + seconds : 0;
    if (!isDecided || this.secondsDecided > LAST_LOOK_SECONDS) this.follow();
    this.shown.frame(seconds);
  }

  step(ticks: number): void {
    this.follow();
    this.isScripted = true;
    this.shown.step(ticks);
    this.isScripted = false;
    this.follow();
  }

  drawFully(): Promise<void> {
    this.follow();
    return this.shown.drawFully();
  }

  forget(): void {
    const { choreography, plans } = this.table;
    choreography.reset();
    plans.length = 0;
    this.shown.forget?.();
    this.follow();
  }

  pixelOf([q, r]: Axial): Pixel | undefined {
    const { board } = this.match.world;
    const hex = board.grid.at(q, r);
    return hex === NO_HEX ? undefined : this.table.camera.pixelOf(topOf(board, hex));
  }

  dispose(): void {
    this.stopListening();
    this.thinker.dispose();
    this.shown.dispose();
  }

  /** The war as the clock sees it: it stands still while it waits for a person, a plan or a change of scene. */
  private clockwork(): Steppable {
    const war = this.match;
    const worldShown = (): Steppable['world'] => (this.battle ?? war).world;
    const isWaiting = (): boolean => {
      if (war.isOver || war.world.tick >= this.session.lastTick || war.world.battle !== this.battle)
        return true;
      if (!war.awaitsOrders || this.isScripted) return false;
      // In a replay, a person's commands come from the recording.
      return war.general === 'human' ? !this.premises.address.spectate : !this.thinker.hasPlan();
    };
    return {
      get world(): Steppable['world'] {
        return worldShown();
      },
      get isOver(): boolean {
        return isWaiting();
      },
      step: () => war.step(),
    };
  }

  private follow(): void {
    if (this.match.world.battle === this.battle) return;
    this.shown.dispose();
    this.show();
  }

  private show(): void {
    const { premises, session, match: war } = this;
    if (!premises.address.spectate) {
      if (!this.battle) this.boardSpeed = session.speed.peek();
      session.speed.value = war.world.battle ? 1 : this.boardSpeed;
    }
    session.beforeTick = undefined;
    this.battle = war.world.battle;
    if (!this.battle) {
      this.shown = new BoardScene(premises, session, this.table);
      this.screens.value = this.shown.role.ui;
      return;
    }
    const leave = (): void => {
      session.isHeld.value = false;
      session.speed.value = HURRIED_SPEED;
    };
    const createRole = (setting: Setting): Role => {
      const role = premises.address.spectate
        ? createSpectatorRole(setting)
        : new PlayerRole(setting, { label: war.world.content.text.theatre.battle.leave, take: leave });
      const strip = <BattleStrip war={war} feed={setting.feed} />;
      this.screens.value = <div class="hud engagement">{[role.ui, strip]}</div>;
      return role;
    };
    // A link's pause was for its own moment, and not for every battle after it.
    const address = { ...premises.address, paused: session.isHeld.peek() };
    // Its battles are Conquest's, as `PLAN` sees to.
    this.shown = new BattleScene({ ...premises, address, match: this.battle as Match }, createRole, session);
  }
}

/** A side that the address does not name is the visitor's if it is his `side`, and else the advanced AI's. */
function generalsOf(address: Address): Record<string, string> {
  const { side = SIDES[0], difficulty = 'normal' } = address.match;
  const entries = SIDES.map((each) => {
    const named = address[each] ?? (each === side ? 'human' : 'advanced');
    return [each, generalNamed(named === 'human' && address.spectate ? 'advanced' : named, difficulty)];
  });
  return Object.fromEntries(entries);
}

export const PLAN: ScenePlan<War> = {
  createMatch: (content, address) =>
    createTheatre(CONQUEST).createMatch(content, { seed: address.match.seed, ai: generalsOf(address) }),
  headStartSeconds: 0,
  createScene: (premises) => new TheatreScene(premises),
};
