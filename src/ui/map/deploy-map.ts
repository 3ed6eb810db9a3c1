import type { SpawnChoice } from '../../rules/player/spawn-choices.ts';
import type { BattleWorld } from '../../rules/world.ts';
import type { Text } from '../../schema/text.ts';
import { type Pen, strokeEdged } from '../canvas.ts';
import { drawIcon, drawUnit } from '../symbols.ts';
import { INK } from '../theme.ts';
import { sideName } from '../text.ts';
import { frontOf, type MapView } from './map-view.ts';

const MARGIN = 1.08;
const POINT_PIXELS = 13;
const BASE_PIXELS = 10;
const NAME_PIXELS_BELOW = 32;
const UNIT_PIXELS = 5.5;
const RING_PIXELS = { base: 17, point: 17, beacon: 9, squad: 9, vehicle: 12 };

/** The whole front, with a ring round each place where the player can enter it. */
export function paintDeployMap(
  canvas: HTMLCanvasElement,
  map: MapView,
  world: BattleWorld,
  text: Text,
  choices: readonly SpawnChoice[],
  chosen: SpawnChoice,
): void {
  const { centre, width, depth } = frontOf(world.field);
  const pen = map.begin(canvas, centre, width * MARGIN, depth * MARGIN);
  map.markCircles(pen);
  world.field.bases.forEach(({ x, z }, side) =>
    drawUnit(pen, map.xOf(x), map.yOf(z), BASE_PIXELS, side, false),
  );
  for (const choice of choices) if (choice.isOpen) ring(pen, map, choice, false);
  map.markUnits(pen, world.setup.playerSide, UNIT_PIXELS);
  for (const { at, x, z } of choices)
    if (at === 'beacon') drawIcon(pen, map.xOf(x), map.yOf(z), 'spawnBeacon');
  map.markPoints(pen, POINT_PIXELS);
  world.field.bases.forEach((base, side) => map.write(pen, sideName(text, side), base, NAME_PIXELS_BELOW));
  for (const point of world.field.points) map.write(pen, point.name, point, NAME_PIXELS_BELOW);
  ring(pen, map, chosen, true);
}

function ring(pen: Pen, map: MapView, choice: SpawnChoice, isChosen: boolean): void {
  const radius = RING_PIXELS[choice.at];
  const [x, y] = [map.xOf(choice.x), map.yOf(choice.z)];
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  if (!isChosen) return strokeEdged(pen, INK.light, 1);
  for (const [across, down] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]) {
    pen.moveTo(x + across * radius, y + down * radius);
    pen.lineTo(x + across * (radius + 7), y + down * (radius + 7));
  }
  strokeEdged(pen, INK.signal, 3);
}
