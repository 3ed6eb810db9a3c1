import type { Battlefield } from '../../space/battlefield.ts';
import { distanceBetween } from '../../space/lines.ts';
import { heightAt } from '../../space/terrain.ts';
import { Model } from '../kit/model.ts';
import { box, cylinder } from '../kit/shapes.ts';
import { PALETTE } from '../palette.ts';
import { FINISH } from './masonry.ts';
import { beside } from './obstacle.ts';
import { isVacant } from './roadside.ts';
import type { Piece } from './scatter.ts';

const SPACING_METRES = 42;
const VERGE_METRES = 2.5;

/** Along one side of every road, to show from afar where it runs. They are too thin to hide anyone. */
export function assembleTelegraphPoles(field: Battlefield, detail: number): Piece[] {
  const prop = [{ model: modelPole(), until: 50 + 450 * detail }];
  const pieces: Piece[] = [];
  for (const { centreLine, width } of field.roads) {
    let lastPole = centreLine[0];
    centreLine.slice(1).forEach((here, step) => {
      if (distanceBetween(here, lastPole) < SPACING_METRES) return;
      lastPole = here;
      const heading = Math.atan2(here.x - centreLine[step].x, here.z - centreLine[step].z);
      const [x, , z] = beside({ ...here, heading }, width / 2 + VERGE_METRES, 0, 0);
      const isInPoint = field.points.some((point) => distanceBetween(point, here) < point.radius);
      if (isInPoint || !isVacant(field, { x, z }, 1)) return;
      pieces.push({
        prop,
        at: [x, heightAt(field.terrain, x, z), z],
        heading,
        scale: [1, 1, 1],
        colour: PALETTE.white,
      });
    });
  }
  return pieces;
}

function modelPole(): Model {
  return new Model()
    .add(cylinder(0.13, 8.5, 5, 0.09), PALETTE.bark, { ...FINISH.smooth, at: [0, 3.25, 0] })
    .add(box(1.7, 0.11, 0.09), PALETTE.bark, { ...FINISH.smooth, at: [0, 7, 0.1] })
    .add(box(1.2, 0.11, 0.09), PALETTE.bark, { ...FINISH.smooth, at: [0, 6.45, 0.1] });
}
