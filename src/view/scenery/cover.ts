import { type Colour, PALETTE, shade } from '../palette.ts';
import { beside, chanceAt, lengthways, type Obstacle, pickAt } from './obstacle.ts';
import type { Props } from './props.ts';
import type { Piece, Prop } from './scatter.ts';

const SANDBAG_SECTION_METRES = 2;
/** Enough to keep a small thing's underside out of sight on a slope. */
const SUNK_METRES = 0.1;
const COPING_METRES = 0.09;

function filling(box: Obstacle, prop: Prop, colour: Colour, bottom: number, top = box.top): Piece {
  return {
    prop,
    at: [box.x, bottom, box.z],
    heading: box.heading,
    scale: [box.width, top - bottom, box.length],
    colour,
  };
}

export function assembleWall(box: Obstacle, props: Props): Piece[] {
  const capped = { ...box, width: box.width + 0.08, length: box.length + 0.04 };
  return [
    filling(box, props.stonework, PALETTE.stone, box.bottom, box.top - 0.01),
    filling(capped, props.smoothTrim, shade(PALETTE.stone, 1.13), box.top - COPING_METRES),
  ];
}

export function assembleSandbags(obstacle: Obstacle, props: Props): Piece[] {
  const box = lengthways(obstacle);
  const sections = Math.max(1, Math.round(box.length / SANDBAG_SECTION_METRES));
  return Array.from({ length: sections }, (_, section) => {
    const [x, , z] = beside(box, 0, 0, ((section + 0.5) / sections - 0.5) * box.length);
    const part = { ...box, x, z, length: box.length / sections };
    return filling(part, props.sandbags, PALETTE.sandbag, box.ground - SUNK_METRES);
  });
}

export function assembleCrate(box: Obstacle, props: Props): Piece[] {
  const colour = pickAt(box, 0, [shade(PALETTE.timber, 1.25), shade(PALETTE.timber, 1.1), PALETTE.canvas]);
  return [filling(box, props.crate, colour, box.ground - SUNK_METRES / 2)];
}

export function assembleRock(box: Obstacle, props: Props): Piece[] {
  return [filling(box, props.rock, shade(PALETTE.rock, 0.92 + chanceAt(box, 0) * 0.2), box.bottom)];
}
