import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { BoardSound } from '../../audio/board-sound.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { type Action, SPEED_ACTIONS, THEATRE_ACTIONS } from '../../input/actions.ts';
import { BoardControls } from '../../input/board-controls.ts';
import { attachBoardPointer } from '../../input/board-pointer.ts';
import { SceneInput } from '../../input/scene-input.ts';
import type { War } from '../../modes/theatre/war.ts';
import { NO_HEX } from '../../space/hex/grid.ts';
import type { Table } from '../../ui/theatre/table.ts';
import { marksFor } from '../../ui/theatre/marks.ts';
import { roomForPanels, TheatreScreens } from '../../ui/theatre/theatre-screens.tsx';
import { BoardCamera } from '../../view/board/board-camera.ts';
import { BoardView } from '../../view/board/board-view.ts';
import { Choreography } from '../../view/board/choreography.ts';
import type { HexMark } from '../../view/board/hex-marks.ts';
import { exitsOf, type Premises, type Scene } from '../scene.ts';
import type { Session } from '../session.ts';

const PAN_PIXELS_PER_SECOND = 700;
/** The last blow is seen before the result covers it. */
const LAST_LOOK_TICKS = 150;
/** Faster than this, sounds would only run together. */
const FASTEST_HEARD = 2;

/** What outlasts a battle, so that the board is found as it was left. */
export function setTable({ match: war, address }: Premises<War>, session: Session): Table {
  const { world, options } = war;
  const settle = (): void => {
    while (!war.awaitsOrders && war.general === 'human' && !war.isOver && !world.battle) war.step();
  };
  return {
    war,
    camera: new BoardCamera(
      world.board,
      options.ai.vpa === 'human' && options.ai.coalition !== 'human' ? 1 : 0,
    ),
    choreography: new Choreography(world),
    controls: new BoardControls(war, address.spectate, settle),
    isWatching: address.spectate || !war.isPlayed,
    speed: session.speed,
    isHeld: session.isHeld,
    isMenuOpen: signal(false),
    isConcluded: signal(false),
    influenceOf: signal(undefined),
    version: signal(0),
    plans: [],
    painters: new Set(),
    idleTicks: 0,
    now: 0,
  };
}

/** A war on its board. */
export class BoardScene implements Scene {
  readonly match: War;
  readonly role: { readonly ui: JSX.Element; readonly spectator: BoardCamera };
  view: BoardView;
  private readonly input: SceneInput;
  private readonly sound: BoardSound;
  private readonly lifetime = new AbortController();
  private marks: { key: string; marks: readonly HexMark[] } = { key: '', marks: [] };

  constructor(
    private readonly premises: Premises<War>,
    readonly session: Session,
    private readonly table: Table,
  ) {
    const { match, display, devices, speakers } = premises;
    const { camera, controls, choreography } = table;
    const lifetime = this.lifetime.signal;
    const isListening = (): boolean => !table.isMenuOpen.peek() && !table.isConcluded.peek();
    this.match = match;
    this.view = new BoardView(display.engine, match.world, choreography, display.look.peek());
    for (const cue of choreography.cues) this.view.clashes.stage(cue);
    this.sound = new BoardSound(speakers, match.world.content);
    this.input = new SceneInput(
      { canvas: display.canvas, devices, lifetime },
      { scheme: THEATRE_ACTIONS, looking: 'drag', isListening },
    );
    this.input.actions.onPress((action) => this.onPress(action));
    attachBoardPointer(
      display.canvas,
      {
        tap: (at) => controls.pick(camera.hexUnder(at)),
        cancel: () => controls.cancel(),
        hover: (at) => (controls.hovered.value = at ? camera.hexUnder(at) : NO_HEX),
        drag: (from, to, zoom) => camera.drag(from, to, zoom),
      },
      lifetime,
    );
    // The table's own listener came first, so the event is a cue by now.
    const stopListening = match.listen(() => {
      const cue = choreography.cues.at(-1)!;
      this.view.clashes.stage(cue);
      if (session.speed.peek() <= FASTEST_HEARD && !session.isHeld.peek())
        this.sound.play(cue, choreography.beat, session.speed.peek());
    });
    lifetime.addEventListener('abort', stopListening);
    this.role = { ui: <TheatreScreens table={table} {...exitsOf(premises)} />, spectator: camera };
  }

  frame(seconds: number): void {
    const { session, table, input } = this;
    input.update(seconds);
    const pixels = seconds * PAN_PIXELS_PER_SECOND;
    const { right, forward } = input.actions;
    const middle = { x: innerWidth / 2, y: innerHeight / 2 };
    if (right || forward)
      table.camera.drag(middle, { x: middle.x - right * pixels, y: middle.y + forward * pixels });
    const before = session.moment;
    if (!table.isMenuOpen.peek()) session.advance(seconds);
    if (session.moment === before && !session.isHeld.peek()) table.idleTicks += seconds * TICKS_PER_SECOND;
    this.present();
    this.view.draw();
  }

  step(ticks: number): void {
    const before = this.match.world.tick;
    this.session.step(ticks);
    this.table.idleTicks += ticks - (this.match.world.tick - before);
    this.present();
  }

  async drawFully(): Promise<void> {
    this.present();
    await this.view.stage.scene.whenReadyAsync();
    this.view.draw();
  }

  forget(): void {
    this.view.clashes.forget();
  }

  dispose(): void {
    this.lifetime.abort();
    this.sound.dispose();
    this.view.dispose();
  }

  private present(): void {
    const { table, match } = this;
    const { camera, choreography, controls } = table;
    const { look, engine, canvas } = this.premises.display;
    if (look.peek() !== this.view.look) {
      this.view.dispose();
      this.view = new BoardView(engine, match.world, choreography, look.peek());
    }
    table.now = Math.max(this.session.moment, match.world.tick - 1) + table.idleTicks;
    choreography.update(table.now);
    table.version.value = choreography.version;
    table.isConcluded.value = match.isOver && table.now - choreography.beat > LAST_LOOK_TICKS;
    camera.fit(canvas.clientWidth, canvas.clientHeight, roomForPanels(table));
    const key =
      [table.version, table.influenceOf, controls.selected, controls.hovered]
        .map((each) => each.peek())
        .join() + controls.proposal.peek()?.to;
    if (key !== this.marks.key) this.marks = { key, marks: marksFor(table) };
    this.view.stage.systems.beginFrame();
    this.view.update(camera, this.marks.marks, table.now);
    for (const paint of table.painters) paint();
  }

  private onPress(action: Action): void {
    const { controls, camera, isMenuOpen, isHeld, speed, isWatching } = this.table;
    const speeds = this.match.world.content.theatre.speeds;
    const key = SPEED_ACTIONS.findIndex((each) => each === action);
    if (key >= 0) speed.value = speeds[key];
    if (action === 'holdTime' && isWatching) isHeld.value = !isHeld.peek();
    if (action === 'menu' && !controls.cancel()) isMenuOpen.value = true;
    if (action === 'endTurn') controls.endTurn();
    if (action === 'undo') controls.act('undo');
    if (action === 'nextUnit') controls.selectNext();
    if (action === 'nextUnit' && controls.selected.peek() !== NO_HEX) camera.reveal(controls.selected.peek());
  }
}
