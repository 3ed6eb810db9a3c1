import { clamp, radians } from '../../engine/maths.ts';
import { createVector, type Place, type Vector } from '../../engine/vector.ts';
import type { Board } from '../../space/hex/board.ts';
import { NO_HEX } from '../../space/hex/grid.ts';
import { createShot, halfHeightOf, pointShotAt, seenFrom } from '../camera/shot.ts';
import { extentOf, HEX_METRES, TILE_HEIGHTS, topOf } from './relief.ts';

const FIELD_OF_VIEW_DEGREES = 34;
const PITCH = radians(58);
const NEAREST_METRES = 34;
/** Of the window's width, what the whole board may fill. */
const ROOM_ACROSS = 0.98;
const HEIGHTS = Object.values(TILE_HEIGHTS).sort((a, b) => b - a);

/** In CSS pixels from the top left. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** Looks down on the board, and turns pixels into hexes and back. In a tall window the board stands on end. */
export class BoardCamera {
  readonly shot = createShot(FIELD_OF_VIEW_DEGREES);
  readonly centre: Place = { x: 0, z: 0 };
  metres = 0;
  private farthest = 0;
  private room = { top: 0, bottom: 0 };
  private width = 0;
  private height = 0;
  private readonly seen = createVector();

  /** `homeSide` is the side whose base is nearest on a board that stands on end. */
  constructor(
    private readonly board: Board,
    private readonly homeSide = 0,
  ) {}

  /** When the window has changed, shows the whole board between the panels along its top and bottom. */
  fit(width: number, height: number, room: { top: number; bottom: number }): void {
    if (width === this.width && height === this.height) return;
    Object.assign(this, { width, height, room });
    Object.assign(this.centre, { x: 0, z: 0 });
    const { x, z } = extentOf(this.board);
    const isInside = (corner: Vector): boolean => {
      const pixel = this.pixelOf(corner);
      const isClear = pixel.y >= room.top && pixel.y <= height - room.bottom;
      return this.seen.z > 0 && isClear && Math.abs((2 * pixel.x) / width - 1) <= ROOM_ACROSS;
    };
    const corners = [-x, x].flatMap((east) => [-z, z].map((north) => ({ x: east, y: 0, z: north })));
    this.metres = NEAREST_METRES;
    for (this.place(); !corners.every(isInside) && this.metres < x * 100; this.place()) this.metres *= 1.01;
    this.farthest = this.metres;
  }

  /** Keeps the ground that was under one pixel under the other. */
  drag(from: Pixel, to: Pixel, zoom = 1): void {
    const held = this.groundUnder(from, 0);
    this.metres = clamp(this.metres / zoom, NEAREST_METRES, this.farthest);
    this.place();
    const found = this.groundUnder(to, 0);
    this.centreOn({ x: this.centre.x + held.x - found.x, z: this.centre.z + held.z - found.z });
  }

  /** The further out it is, the less it may stray, so the board cannot be lost. */
  centreOn({ x, z }: Place): void {
    const extent = extentOf(this.board);
    const freedom = Math.min(1, 1.25 - this.metres / this.farthest);
    this.centre.x = clamp(x, -extent.x * freedom, extent.x * freedom);
    this.centre.z = clamp(z, -extent.z * freedom, extent.z * freedom);
    this.place();
  }

  /** Brings a hex into the picture, if it is near an edge or out of it. */
  reveal(hex: number): void {
    const { x, y } = this.pixelOf(topOf(this.board, hex));
    const isSeen = Math.abs(x / this.width - 0.5) < 0.47 && Math.abs(y / this.height - 0.5) < 0.4;
    if (!isSeen) this.centreOn(topOf(this.board, hex));
  }

  lookAt(eye: Vector, target: Vector): void {
    pointShotAt(Object.assign(this.shot, eye), target);
  }

  pixelOf({ x, y, z }: Vector): Pixel {
    const seen = seenFrom(this.shot, x, y, z, this.seen);
    const perMetre = this.pixelsPerRadian / seen.z;
    return { x: this.width / 2 + seen.x * perMetre, y: this.height / 2 - seen.y * perMetre };
  }

  /** Across a hex in the middle of the picture. */
  get hexPixels(): number {
    return (HEX_METRES * this.pixelsPerRadian) / this.metres;
  }

  hexUnder(pixel: Pixel): number {
    for (const height of HEIGHTS) {
      const { x, z } = this.groundUnder(pixel, height);
      const hex = this.board.grid.under(x / HEX_METRES, z / HEX_METRES);
      if (hex !== NO_HEX && topOf(this.board, hex).y >= height) return hex;
    }
    return NO_HEX;
  }

  private get pixelsPerRadian(): number {
    return this.height / 2 / halfHeightOf(this.shot);
  }

  private groundUnder({ x, y }: Pixel, height: number): Place {
    const { shot } = this;
    const right = (x - this.width / 2) / this.pixelsPerRadian;
    const up = (this.height / 2 - y) / this.pixelsPerRadian;
    const ahead = Math.cos(shot.pitch) - up * Math.sin(shot.pitch);
    const length = (height - shot.y) / (Math.sin(shot.pitch) + up * Math.cos(shot.pitch));
    const [sine, cosine] = [Math.sin(shot.heading), Math.cos(shot.heading)];
    return {
      x: shot.x + (ahead * sine + right * cosine) * length,
      z: shot.z + (ahead * cosine - right * sine) * length,
    };
  }

  private place(): void {
    const { shot, centre, metres } = this;
    shot.heading = this.height > this.width ? (0.5 - this.homeSide) * Math.PI : 0;
    shot.pitch = -PITCH;
    // The near half looks larger than the far one, so the middle of the board sits a little high.
    const raised = (this.room.bottom - this.room.top) / 2 + this.height * 0.02;
    const back = (Math.cos(PITCH) + raised / this.pixelsPerRadian / Math.sin(PITCH)) * metres;
    shot.x = centre.x - Math.sin(shot.heading) * back;
    shot.y = Math.sin(PITCH) * metres;
    shot.z = centre.z - Math.cos(shot.heading) * back;
  }
}
