import { NEUTRAL } from '../../components/unit.ts';
import { ticksIn } from '../../engine/time.ts';
import type { Place } from '../../engine/vector.ts';
import type { BattleWorld } from '../../rules/world.ts';
import type { MapWindow } from '../../view/camera/map-window.ts';
import type { Shot } from '../../view/camera/shot.ts';
import { drawPoint } from '../symbols.ts';
import { MapView } from './map-view.ts';
import { drawThrusts, type Thrust, thrustsOf } from './order-arrows.ts';

const POINT_PIXELS = 12;
const UNIT_PIXELS = 8;
/** Points have their names where there is this much room for each. */
const NAME_ROOM_PIXELS = 110;
/** Platoons within this share of the window have one arrow between them. */
const GATHER_SHARE = 0.25;
const MOST_ARROWS = 48;
/** Platoons take stock no oftener. */
const ARROW_TICKS = ticksIn(1);

/** The whole battle from above: every unit, and the orders that move them. */
export class SituationMap {
  private readonly map: MapView;
  private readonly pointSpacing: number;
  private thrusts: readonly Thrust[] = [];
  private gathered = '';

  constructor(
    private readonly world: BattleWorld,
    chart: HTMLCanvasElement,
    private readonly window: MapWindow,
  ) {
    const { points } = world.field;
    this.map = new MapView(world, chart);
    this.pointSpacing = Math.min(
      ...points.flatMap((a, i) => points.slice(i + 1).map((b) => Math.hypot(a.x - b.x, a.z - b.z))),
    );
  }

  /** Of a pixel in the last painting. */
  placeAt(x: number, y: number): Place {
    return this.map.placeAt(x, y);
  }

  paint(canvas: HTMLCanvasElement, viewer: Shot): void {
    const { map, window, world } = this;
    const pen = map.begin(canvas, window, window.metres, window.metres);
    const isInView = ({ x, z }: Place): boolean =>
      Math.abs(map.xOf(x) / canvas.clientWidth - 0.5) < 0.5 &&
      Math.abs(map.yOf(z) / canvas.clientHeight - 0.5) < 0.5;
    const thrusts = this.freshThrusts().filter(isInView);
    map.markCircles(pen);
    drawThrusts(pen, map, thrusts.slice(0, MOST_ARROWS));
    map.markUnits(pen, NEUTRAL, UNIT_PIXELS);
    const hasRoom = map.xOf(this.pointSpacing) - map.xOf(0) >= NAME_ROOM_PIXELS;
    world.field.points.forEach((point, index) => {
      if (!isInView(point)) return;
      // Above its circle, clear of those who are fighting in it.
      const top = { x: point.x, z: point.z + point.radius };
      drawPoint(pen, map.xOf(top.x), map.yOf(top.z) - POINT_PIXELS, POINT_PIXELS, world, index);
      if (hasRoom) map.write(pen, point.name, top, -POINT_PIXELS * 2.8);
    });
    map.markViewer(pen, viewer);
  }

  private freshThrusts(): readonly Thrust[] {
    // In steps of two, so that the arrows do not regroup at every notch of the wheel.
    const gatherMetres = 2 ** Math.round(Math.log2(this.window.metres * GATHER_SHARE));
    const gathered = [Math.floor(this.world.tick / ARROW_TICKS), gatherMetres].join();
    if (gathered !== this.gathered) this.thrusts = thrustsOf(this.world, gatherMetres);
    this.gathered = gathered;
    return this.thrusts;
  }
}
