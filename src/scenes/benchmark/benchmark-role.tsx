import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { secondsIn, ticksIn } from '../../engine/time.ts';
import { createVector } from '../../engine/vector.ts';
import { placeAtMoment } from '../../view/kit/place-at-moment.ts';
import { createShot, type Shot } from '../../view/camera/shot.ts';
import { liveliestUnit } from '../../view/camera/subjects.ts';
import { probeDevice } from '../display.ts';
import { exitsOf, type Role, type Setting } from '../scene.ts';
import { flyRound } from './flight.ts';
import { Progress, Results } from './screens.tsx';
import { type BenchmarkResult, rounded, spreadOf } from './timings.ts';

/** The match is run this far first, so that the armies have met. */
const START_TICK = ticksIn(120);
const FLIGHT_TICKS = ticksIn(20);
const CATCH_UP_MILLISECONDS = 200;
/** Frames drawn at the start of the flight before any is timed, while shaders compile. */
const WARM_UP_FRAMES = 10;

/** A fixed flight over a fixed battle, with every frame timed. */
export class BenchmarkRole implements Role {
  readonly ui: JSX.Element;
  private readonly shot: Shot;
  private readonly centre = createVector();
  private readonly result = signal<BenchmarkResult | undefined>(undefined);
  private readonly times = { frame: [] as number[], simulation: [] as number[], drawing: [] as number[] };
  private readonly most = { mostDrawCalls: 0, mostTriangles: 0 };
  private army = { units: 0, soldiers: 0 };
  private warmFrames = 0;
  private frameBeganAt = 0;
  private drawingBeganAt = 0;

  constructor(private readonly setting: Setting) {
    const { match, session, feed } = setting;
    this.shot = createShot(match.world.content.camera.fieldOfView);
    session.isHeld.value = true;
    feed.painters.add(() => this.endFrame());
    const Screens = (): JSX.Element => {
      const { tick } = feed.watch();
      if (this.result.value) return <Results result={this.result.value} onMenu={exitsOf(setting).toMenu} />;
      if (tick < START_TICK) return <Progress stage="meeting" share={tick / START_TICK} />;
      return <Progress stage="flying" share={(tick - START_TICK) / FLIGHT_TICKS} />;
    };
    this.ui = <Screens />;
  }

  control(): void {
    const { match, session } = this.setting;
    const now = performance.now();
    if (this.isFlying) this.times.frame.push(now - this.frameBeganAt);
    this.frameBeganAt = now;
    if (this.result.peek()) return;
    if (this.isFlying) {
      if (match.world.tick >= START_TICK + FLIGHT_TICKS || match.isOver) this.finish();
    } else if (this.isCatchingUp) {
      while (this.isCatchingUp && performance.now() < now + CATCH_UP_MILLISECONDS) session.step(1);
      if (!this.isCatchingUp) this.takeStock();
    } else if (++this.warmFrames > WARM_UP_FRAMES) {
      session.isHeld.value = false;
    }
  }

  hidesPicture(): boolean {
    return this.isCatchingUp;
  }

  present(moment: number): Shot {
    this.drawingBeganAt = performance.now();
    const share = Math.max(0, moment - START_TICK) / FLIGHT_TICKS;
    flyRound(this.setting.match.world.field, this.centre, share, this.shot);
    return this.shot;
  }

  private get isCatchingUp(): boolean {
    return this.setting.match.world.tick < START_TICK && !this.setting.match.isOver;
  }

  private get isFlying(): boolean {
    return !this.setting.session.isHeld.peek();
  }

  private takeStock(): void {
    const { world } = this.setting.match;
    const units = world.lists.fielded.toArray();
    const soldiers = units.reduce((sum, id) => sum + world.squad.members[id], 0);
    this.army = { units: units.length, soldiers };
    const subject = liveliestUnit(world, (id) => world.squad.has[id]);
    placeAtMoment(world, subject, world.tick, this.centre);
  }

  private endFrame(): void {
    if (!this.isFlying) return;
    const { times, most } = this;
    const { drawCalls, triangles } = this.setting.stage.lastFrame;
    times.simulation.push(this.drawingBeganAt - this.frameBeganAt);
    times.drawing.push(performance.now() - this.drawingBeganAt);
    most.mostDrawCalls = Math.max(most.mostDrawCalls, drawCalls);
    most.mostTriangles = Math.max(most.mostTriangles, triangles);
  }

  private finish(): void {
    const { match, session, stage, canvas } = this.setting;
    const { frame, simulation, drawing } = this.times;
    const seconds = frame.reduce((sum, each) => sum + each) / 1000;
    session.isHeld.value = true;
    this.result.value = {
      benchmark: 'flight',
      version: 1,
      renderer: probeDevice()?.renderer ?? '',
      quality: stage.quality.name,
      width: canvas.width,
      height: canvas.height,
      mode: match.options.mode,
      map: match.world.field.id,
      scale: match.options.scale,
      seed: match.options.seed,
      ...this.army,
      frames: frame.length,
      framesPerSecond: rounded(frame.length / seconds),
      gameSpeed: rounded(secondsIn(match.world.tick - START_TICK) / seconds),
      frame: spreadOf(frame),
      simulation: spreadOf(simulation),
      drawing: spreadOf(drawing),
      ...this.most,
    };
    console.log(JSON.stringify(this.result.peek()));
  }
}
