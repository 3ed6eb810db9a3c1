/** Red, green and blue from 0 to 1, as a screen shows them (sRGB). */
export type Colour = readonly [number, number, number];

export function rgb(hex: number): Colour {
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];
}

/** Darker below 1, lighter above. */
export function shade([red, green, blue]: Colour, brightness: number): Colour {
  return [red * brightness, green * brightness, blue * brightness];
}

export function blend(from: Colour, to: Colour, share: number): Colour {
  const channel = (index: number): number => from[index] + (to[index] - from[index]) * share;
  return [channel(0), channel(1), channel(2)];
}

export const PALETTE = {
  white: rgb(0xffffff),
  neutral: rgb(0xe9e6dc),

  grass: rgb(0x7c9849),
  lushGrass: rgb(0x62883f),
  dryGrass: rgb(0xa5a75a),
  woodFloor: rgb(0x5c6b3b),
  wheat: rgb(0xcfb668),
  crop: rgb(0x8fb050),
  ploughed: rgb(0x8d7252),
  dirt: rgb(0x9f8a65),
  road: rgb(0xb3a080),
  sand: rgb(0xcdbf94),
  rock: rgb(0x928d82),
  snow: rgb(0xe8edf2),
  shallows: rgb(0x62a7a0),
  deepWater: rgb(0x27607c),

  bark: rgb(0x69513d),
  birchBark: rgb(0xd9d4c4),
  needles: rgb(0x3d6d49),
  leaves: rgb(0x5f9040),
  paleLeaves: rgb(0x93ad48),

  plaster: rgb(0xe8dcc3),
  roofTile: rgb(0xb25f42),
  slate: rgb(0x636b76),
  stone: rgb(0xb3a791),
  concrete: rgb(0xaaa9a2),
  timber: rgb(0x8e6c47),
  darkTimber: rgb(0x57432f),
  sandbag: rgb(0xb5a377),
  canvas: rgb(0x7d8158),
  glass: rgb(0x33495a),

  steel: rgb(0x7e858c),
  gunmetal: rgb(0x3b3f45),
  rubber: rgb(0x27282b),
  skin: rgb(0xdba67f),
  charred: rgb(0x2c2927),
  fire: rgb(0xff9a36),
  flash: rgb(0xffeab0),
  smoke: rgb(0x4a4846),
  dust: rgb(0xbfae8c),
} as const;

export interface SideColours {
  readonly uniform: Colour;
  /** Helmets, vests and packs. */
  readonly gear: Colour;
  readonly vehicle: Colour;
  /** Flags, armbands and symbols: as bright as it can be. */
  readonly marker: Colour;
}

/** By side: coalition is blue, vpa is red. */
export const SIDE_COLOURS: readonly SideColours[] = [
  { uniform: rgb(0x4a6fa5), gear: rgb(0x324a6d), vehicle: rgb(0x5a738e), marker: rgb(0x2f86f6) },
  { uniform: rgb(0xa9493c), gear: rgb(0x6d352c), vehicle: rgb(0x96604a), marker: rgb(0xee4035) },
];
