import { length2 } from '../../engine/maths.ts';
import type { Battlefield, Bridge } from '../../space/battlefield.ts';
import type { Point } from '../kit/shapes.ts';
import { blend, type Colour, PALETTE, shade } from '../palette.ts';
import { beside } from './obstacle.ts';
import type { Props } from './props.ts';
import type { Piece, Prop } from './scatter.ts';

const DECK_METRES = 0.8;
const PARAPET = { width: 0.5, height: 0.35 };
const RAIL_METRES = 1;
const SPAN_METRES = 14;
const POST_SPACING_METRES = 3.5;
const PIER_DEPTH_METRES = 10;
/** The deck lies just over the ground that its ends meet. */
const LIFT_METRES = 0.02;

/** A stone deck on piers, with open railings, since nothing on a bridge's side stops a bullet. */
export function assembleBridge(
  { from, to, width, deckHeight }: Bridge,
  props: Props,
  field: Battlefield,
): Piece[] {
  const length = length2(to.x - from.x, to.z - from.z);
  const middle = {
    x: (from.x + to.x) / 2,
    z: (from.z + to.z) / 2,
    heading: Math.atan2(to.x - from.x, to.z - from.z),
  };
  const piece = (prop: Prop, colour: Colour, [right, up, ahead]: Point, scale: Point): Piece => ({
    prop,
    at: beside(middle, right, deckHeight + up, ahead),
    heading: middle.heading,
    scale,
    colour,
  });
  const stations = (spacing: number): number[] => {
    const gaps = Math.max(1, Math.round(length / spacing));
    return Array.from({ length: gaps + 1 }, (_, station) => (station / gaps - 0.5) * length);
  };
  const pierHeight = deckHeight - field.waterLevel + PIER_DEPTH_METRES;
  const edge = (width - PARAPET.width) / 2;

  return [
    piece(
      props.paving,
      blend(PALETTE.road, PALETTE.stone, 0.6),
      [0, LIFT_METRES - DECK_METRES, 0],
      [width - PARAPET.width, DECK_METRES, length],
    ),
    ...stations(SPAN_METRES).map((ahead) =>
      piece(
        props.stonework,
        shade(PALETTE.stone, 0.9),
        [0, -0.3 - pierHeight, ahead],
        [width + 0.8, pierHeight, 1.8],
      ),
    ),
    ...[-edge, edge].flatMap((right) => [
      piece(
        props.stonework,
        PALETTE.stone,
        [right, -DECK_METRES, 0],
        [PARAPET.width, DECK_METRES + PARAPET.height, length],
      ),
      piece(props.smoothTrim, PALETTE.timber, [right, RAIL_METRES - 0.1, 0], [0.14, 0.12, length]),
      ...stations(POST_SPACING_METRES).map((ahead) =>
        piece(props.smoothTrim, PALETTE.darkTimber, [right, 0, ahead], [0.2, RAIL_METRES + 0.1, 0.2]),
      ),
      ...stations(SPAN_METRES).map((ahead) =>
        piece(
          props.stonework,
          shade(PALETTE.stone, 1.08),
          [right, -DECK_METRES, ahead],
          [0.7, DECK_METRES + 1.25, 0.7],
        ),
      ),
    ]),
  ];
}
