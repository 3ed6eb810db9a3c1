import { clamp } from '../../engine/maths.ts';
import type { Terrain } from '../../space/battlefield.ts';
import { heightAt } from '../../space/terrain.ts';
import { type Colour, PALETTE, rgb, shade } from '../palette.ts';
import { beside, chanceAt, lengthways, type Obstacle, pickAt } from './obstacle.ts';
import type { Props } from './props.ts';
import type { Piece, Prop } from './scatter.ts';

const WALLS = [PALETTE.plaster, PALETTE.plaster, ...[0xf0eadc, 0xe3c590, 0xd9b49c, 0xc3cbc4].map(rgb)];
const ROOFS = [PALETTE.roofTile, PALETTE.roofTile, rgb(0x9c4f3c), rgb(0xbd7a4c), PALETTE.slate];
const PAINTS = [0x4f7360, 0x50708c, 0x7d4a38, 0x6b5844].map(rgb);

const STOREY_METRES = 2.6;
const BAY_METRES = 2.9;
const PLINTH_METRES = 0.45;
const OVERHANG_METRES = 0.4;
/** The roof's model stands this much higher than the gables under it. */
const ROOF_THICKENING = 1.08;

/** A house or a hut, whose walls are its box's sides and whose ridge is its box's top. */
export function assembleBuilding(obstacle: Obstacle, props: Props, terrain: Terrain): Piece[] {
  const box = lengthways(obstacle);
  const { width, length, heading, bottom, ground, top } = box;
  const isHut = box.kind === 'hut';
  const rise = Math.min(width * (isHut ? 0.24 : 0.33), (top - ground) * 0.37);
  const eaves = top - rise * ROOF_THICKENING;
  const walls = isHut ? shade(PALETTE.timber, 0.9 + chanceAt(box, 0) * 0.25) : pickAt(box, 0, WALLS);
  const roof = isHut ? PALETTE.slate : pickAt(box, 1, ROOFS);
  const layer = (prop: Prop, colour: Colour, from: number, to: number, wider = 0, longer = wider): Piece => ({
    prop,
    at: [box.x, from, box.z],
    heading,
    scale: [width + wider, to - from, length + longer],
    colour,
  });
  const shell = [
    layer(isHut ? props.timberWalls : props.plasterWalls, walls, bottom, eaves),
    layer(props.gables, chanceAt(box, 2) < 0.3 ? PALETTE.timber : walls, eaves, eaves + rise),
    layer(props.roof, roof, eaves, eaves + rise, 0, OVERHANG_METRES * 2),
    ...[0, 1, 2, 3].flatMap((side) => openings(box, side, eaves, props, terrain)),
  ];
  if (isHut) return shell;
  const chimney = beside(box, width * 0.14, eaves, length * (chanceAt(box, 3) - 0.5) * 0.7);
  return [
    ...shell,
    layer(props.stoneTrim, PALETTE.stone, bottom, ground + PLINTH_METRES, 0.08),
    {
      prop: props.stoneTrim,
      at: chimney,
      heading,
      scale: [0.7, top + 0.6 - eaves, 0.9],
      colour: PALETTE.stone,
    },
  ];
}

/** The windows of one wall, and on a long one a door. */
function openings(box: Obstacle, side: number, eaves: number, props: Props, terrain: Terrain): Piece[] {
  const isLong = side % 2 === 1;
  const [span, depth] = isLong ? [box.length, box.width] : [box.width, box.length];
  const wall = { x: box.x, z: box.z, heading: box.heading + (side * Math.PI) / 2 };
  const bays = clamp(Math.floor(span / BAY_METRES), 1, 12);
  const storeys = clamp(Math.floor((eaves - box.ground) / STOREY_METRES), 1, 8);
  const hasDoor = box.kind === 'hut' ? side === 0 : isLong;
  const doorBay = hasDoor ? Math.floor(chanceAt(box, 4 + side) * bays) : -1;
  const colour = pickAt(box, 8, PAINTS);

  const pieces: Piece[] = [];
  for (let bay = 0; bay < bays; bay++) {
    const [x, , z] = beside(wall, ((bay + 0.5) / bays - 0.5) * span, 0, -depth / 2);
    const outside = heightAt(terrain, x, z);
    const fit = (prop: Prop, y: number, height: number): void => {
      if (y > outside && y + height < eaves) {
        pieces.push({ prop, at: [x, y, z], heading: wall.heading, scale: [1.1, height, 1], colour });
      }
    };
    for (let storey = 0; storey < storeys; storey++) {
      if (storey === 0 && bay === doorBay) fit(props.door, outside + 0.08, 2);
      else if (box.kind === 'hut') fit(props.window, box.ground + 1.1, 0.8);
      else fit(props.window, box.ground + 1.15 + storey * STOREY_METRES, 1.25);
    }
  }
  return pieces;
}
