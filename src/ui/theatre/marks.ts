import { NOBODY } from '../../engine/entities.ts';
import { influenceOn } from '../../modes/theatre/ai/tasks.ts';
import { citiesOf, enemyOf } from '../../rules/theatre/position.ts';
import { NO_HEX } from '../../space/hex/grid.ts';
import type { HexMark } from '../../view/board/hex-marks.ts';
import { PALETTE, rgb, SIDE_COLOURS } from '../../view/palette.ts';
import type { Table } from './table.ts';

const GOLD = rgb(0xffc94d);
const TARGET = rgb(0xff3b28);
const THREAT = rgb(0xff9a4d);
/** The influence at which a hex is half as deeply washed as it can be. */
const HALF_WASH = 45;
const DEEPEST_WASH = 0.7;

function influenceMarks({ war: { world } }: Table, side: number): HexMark[] {
  return Array.from(influenceOn(world, side).values, (value, hex) => ({
    hex,
    colour: SIDE_COLOURS[value > 0 ? side : enemyOf(side)].marker,
    fill: (DEEPEST_WASH * Math.abs(value)) / (Math.abs(value) + HALF_WASH),
    edge: 0,
  }));
}

/** Where the selected piece can go and what it can hit; or, with none, the cities that can recruit. */
export function marksFor(table: Table): HexMark[] {
  const { controls, war } = table;
  const { world } = war;
  const side = table.influenceOf.peek();
  const marks = side === undefined ? [] : influenceMarks(table, side);
  for (const id of world.cities) {
    const colour = SIDE_COLOURS[world.city.owner[id]]?.marker ?? PALETTE.neutral;
    marks.push({ hex: world.city.hex[id], colour, fill: 0.25, edge: 1 });
  }
  const { stops, strikes } = controls.prospectsOf(controls.piece);
  const colour = controls.commands ? PALETTE.white : THREAT;
  for (const hex of stops) marks.push({ hex, colour, fill: 0.3, edge: 0.55 });
  for (const { to } of strikes) marks.push({ hex: to, colour: TARGET, fill: 0.55, edge: 1 });
  if (controls.isOurTurn && controls.piece === NOBODY) {
    for (const hex of citiesOf(world, world.turn.side[0]).map((id) => world.city.hex[id]))
      if (world.hexes.piece[hex] === NOBODY) marks.push({ hex, colour: GOLD, fill: 0.45, edge: 1 });
  }
  marks.push(
    { hex: controls.hovered.peek(), colour: PALETTE.white, fill: 0.12, edge: 0.8 },
    { hex: controls.preview?.from ?? NO_HEX, colour: GOLD, fill: 0.5, edge: 1 },
    { hex: controls.selected.peek(), colour: GOLD, fill: 0.35, edge: 1 },
  );
  return marks.filter(({ hex }) => hex !== NO_HEX);
}
