/** The inks for what is drawn on a canvas. styles/base.css has the same ones for the rest. */
export const INK = {
  dark: '#14191a',
  light: '#f3efe2',
  signal: '#f5b83d',
  danger: '#ff5a47',
} as const;

export const FONT_FAMILY =
  "Bahnschrift, 'DIN Alternate', 'Roboto Condensed', 'Arial Narrow', 'Liberation Sans Narrow', 'DejaVu Sans Condensed', sans-serif";

/** How a side is shown. Each has a shape of its own, so that no one needs to tell blue from red. */
export interface Emblem {
  readonly colour: string;
  /** An SVG path round (0, 0), within `EMBLEM_RADIUS`. */
  readonly outline: string;
}

export const EMBLEM_RADIUS = 12;

const NEUTRAL_EMBLEM: Emblem = { colour: '#d8d4c6', outline: 'M-9-9H9V9H-9Z' };
const SIDE_EMBLEMS: readonly Emblem[] = [
  { colour: '#3d8ff5', outline: 'M0-10A10 10 0 1 1 0 10A10 10 0 1 1 0-10Z' },
  { colour: '#ee4a3c', outline: 'M0-12L12 0L0 12L-12 0Z' },
];

/** Of a side, or of `NEUTRAL`. */
export function emblemOf(side: number): Emblem {
  return SIDE_EMBLEMS[side] ?? NEUTRAL_EMBLEM;
}
