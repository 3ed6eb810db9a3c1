import { Model } from '../kit/model.ts';
import type { Point, Shape } from '../kit/shapes.ts';
import { type Colour, PALETTE, rgb, shade, SIDE_COLOURS } from '../palette.ts';

/** How a part moves. The turret carries every joint from `turret` on. */
export const Joint = {
  hull: 0,
  /** Burns away with the vehicle. */
  canvas: 1,
  track: 2,
  wheel: 3,
  steeredWheel: 4,
  rotor: 5,
  tailRotor: 6,
  /** A jet's: it glows and flickers. */
  flame: 7,
  turret: 8,
  radar: 9,
  gun: 10,
  barrel: 11,
} as const;

export interface Finish {
  readonly colour: Colour;
  /** Painted parts are grey here, and take their side's colour and camouflage when drawn. */
  readonly isPainted: boolean;
}

const painted = (brightness: number): Finish => ({
  colour: shade(PALETTE.white, brightness),
  isPainted: true,
});
const bare = (colour: Colour): Finish => ({ colour, isPainted: false });

export const FINISH = {
  paint: painted(1),
  pale: painted(1.16),
  dark: painted(0.72),
  steel: bare(PALETTE.steel),
  gunmetal: bare(PALETTE.gunmetal),
  rubber: bare(PALETTE.rubber),
  track: bare(rgb(0x4b4844)),
  glass: bare(rgb(0x2b4150)),
  lamp: bare(PALETTE.flash),
  canvas: bare(PALETTE.canvas),
  sandbag: bare(PALETTE.sandbag),
  concrete: bare(PALETTE.concrete),
  flame: bare(PALETTE.fire),
  timber: bare(PALETTE.timber),
  white: bare(PALETTE.neutral),
  blue: bare(SIDE_COLOURS[0].marker),
  red: bare(SIDE_COLOURS[1].marker),
} as const;

export interface Turret {
  /** The turret turns about the upright through x = 0 and this z. */
  readonly ringZ: number;
  /** The gun rises about this point. */
  readonly trunnion: Point;
  readonly muzzleZ: number;
  /** Radians: how the gun lies with nothing to aim at. Level, if left out. */
  readonly restPitch?: number;
}

/** A helicopter's main rotor. */
export interface Rotor {
  readonly hub: Point;
  readonly radius: number;
  readonly blades: number;
  /** 1 for clockwise from above, or -1. */
  readonly sense: number;
}

/** One side's model of one kind of vehicle. It faces +z and stands on y = 0. */
export interface Blueprint {
  readonly name: string;
  /** Width, length and height. It is stretched to those of the type that it stands for. */
  readonly size: readonly [number, number, number];
  readonly turret?: Turret;
  readonly rotors?: readonly Rotor[];
  build(hull: Section): void;
}

/** Parts that move together. They go into both the near and the far model, unless `near` or `far` narrows that. */
export class Section {
  constructor(
    private readonly nearModel: Model | undefined,
    private readonly farModel: Model | undefined,
    private readonly joint: readonly number[] = [Joint.hull, 0, 0, 0],
  ) {}

  get near(): Section {
    return new Section(this.nearModel, undefined, this.joint);
  }

  get far(): Section {
    return new Section(undefined, this.farModel, this.joint);
  }

  on(joint: number, pivot: Point = [0, 0, 0]): Section {
    return new Section(this.nearModel, this.farModel, [joint, ...pivot]);
  }

  add(shape: Shape, finish: Finish, at?: Point, turn?: Point): this {
    const options = { at, turn, tint: Number(finish.isPainted), attributes: { joint: this.joint } };
    for (const model of [this.nearModel, this.farModel]) model?.add(shape, finish.colour, options);
    return this;
  }

  /** The part and its mirror image. */
  pair(shape: Shape, finish: Finish, at?: Point, turn?: Point): this {
    const options = { at, turn, tint: Number(finish.isPainted), attributes: { joint: this.joint } };
    for (const model of [this.nearModel, this.farModel]) model?.addPair(shape, finish.colour, options);
    return this;
  }
}

export function buildModels(blueprint: Blueprint): { near: Model; far: Model } {
  const models = { near: new Model(), far: new Model() };
  blueprint.build(new Section(models.near, models.far));
  return models;
}
