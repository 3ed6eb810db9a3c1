import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { secondsIn } from '../../engine/time.ts';
import type { WarWorld } from '../../rules/theatre/position.ts';
import type { FrameStats } from '../battle-view.ts';
import { type Look, Stage } from '../stage.ts';
import type { BoardCamera } from './board-camera.ts';
import type { Choreography } from './choreography.ts';
import { Clashes } from './clashes.ts';
import { Countryside } from './countryside.ts';
import { type HexMark, HexMarks } from './hex-marks.ts';
import { Pieces } from './pieces.ts';
import { extentOf } from './relief.ts';

/** The whole picture of a war. It only reads the world. */
export class BoardView {
  readonly stage: Stage;
  readonly clashes: Clashes;
  private readonly pieces: Pieces;
  private readonly countryside: Countryside;
  private readonly marks: HexMarks;
  private laidVersion = -1;

  constructor(
    engine: AbstractEngine,
    world: WarWorld,
    private readonly choreography: Choreography,
    readonly look: Look,
  ) {
    this.stage = new Stage(engine, look);
    this.pieces = new Pieces(this.stage, world);
    this.countryside = new Countryside(this.stage, world);
    this.marks = new HexMarks(this.stage, world.board);
    this.clashes = new Clashes(this.stage, world.board);
    const { x, z } = extentOf(world.board);
    this.stage.shadows.fixedSpan = Math.hypot(x, z) * 2.5;
  }

  /** `now` is in ticks of the view's clock, which runs on while the war waits. */
  update(camera: BoardCamera, marks: readonly HexMark[], now: number): void {
    const { stage, choreography, countryside } = this;
    const { systems } = stage;
    stage.placeCamera(camera.shot);
    countryside.seconds = secondsIn(now);
    if (this.laidVersion !== choreography.version) systems.run('countryside', () => countryside.layOut());
    this.laidVersion = choreography.version;
    systems.run('pieces', () => this.pieces.update(choreography.figurines, secondsIn(Math.max(0, now))));
    systems.run('marks', () => this.marks.show(marks));
    systems.run('clashes', () => this.clashes.update(now));
  }

  draw(): void {
    this.stage.draw();
  }

  stats(): FrameStats {
    return { ...this.stage.lastFrame, puppets: { near: this.pieces.soldiers.count, mid: 0, far: 0 } };
  }

  dispose(): void {
    this.stage.dispose();
  }
}
