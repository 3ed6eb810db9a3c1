// Walled yards and ruins. A doorway or a window is a gap between boxes, so bullets and bodies need no other rule.
import { HALF_PI } from '../../engine/maths.ts';
import { noiseOf } from '../../engine/random.ts';
import { placeOn } from '../lines.ts';
import { heightAt } from '../terrain.ts';
import { plotAt, type Plot, type Site } from './site.ts';

const THICKNESS = 0.45;
const DOOR = { width: 3.7, head: 2.4 };
/** A standing soldier fires through it, and a crouched one is hidden below it. */
const WINDOW = { width: 1.5, sill: 1.15, head: 2.15 };

/** The bays of a wall, left to right as seen from inside. Piers and breaches share what the openings leave. */
type Bay = 'pier' | 'breach' | 'door' | 'gate' | 'window';

export interface Compound {
  readonly width: number;
  readonly length: number;
  readonly height: number;
  /** How much of its height a pier may have lost. */
  readonly decay: number;
  /** Front, right, back and left. */
  readonly walls: readonly (readonly Bay[])[];
}

export const RUIN: Compound = {
  width: 13,
  length: 10,
  height: 4,
  decay: 0.3,
  walls: [
    ['pier', 'window', 'pier', 'door', 'pier', 'window', 'pier'],
    ['pier', 'window', 'pier', 'window', 'pier'],
    ['pier', 'window', 'pier', 'door', 'pier', 'breach'],
    ['breach', 'pier', 'window', 'pier'],
  ],
};

export const YARD: Compound = {
  width: 20,
  length: 17,
  height: 2.8,
  decay: 0,
  walls: [
    ['pier', 'window', 'pier', 'gate', 'pier', 'window', 'pier'],
    ['pier', 'window', 'pier', 'door', 'pier'],
    ['pier', 'window', 'pier', 'gate', 'pier', 'breach'],
    ['pier', 'door', 'pier', 'window', 'pier'],
  ],
};

const OPENING_WIDTHS: Partial<Record<Bay, number>> = {
  door: DOOR.width,
  gate: DOOR.width,
  window: WINDOW.width,
};
/** Low enough to vault. */
const BREACH_HEIGHT = 0.9;
const THINNEST_LINTEL = 0.15;

export function buildCompound(site: Site, plot: Plot, compound: Compound): void {
  compound.walls.forEach((bays, side) => {
    const facing = plotAt(plot, plot.heading + side * HALF_PI, 0, 0);
    const [span, depth] =
      side % 2 === 0 ? [compound.width, compound.length] : [compound.length, compound.width];
    // Each wall stops short of one corner, which the next fills, so that no two boxes overlap.
    const centre = placeOn(facing, -THICKNESS / 2, (depth - THICKNESS) / 2);
    buildWall(
      site,
      plotAt(centre, facing.heading + HALF_PI, THICKNESS, span - THICKNESS),
      bays,
      compound,
      side,
    );
  });
  site.claim(plot);
}

function buildWall(site: Site, wall: Plot, bays: readonly Bay[], compound: Compound, side: number): void {
  const openings = bays.reduce((sum, bay) => sum + (OPENING_WIDTHS[bay] ?? 0), 0);
  const pierWidth = (2 * wall.halfLength - openings) / bays.filter((bay) => !OPENING_WIDTHS[bay]).length;
  const eaves = heightAt(site.terrain, wall.x, wall.z) + compound.height;
  let start = -wall.halfLength;
  bays.forEach((bay, index) => {
    const width = OPENING_WIDTHS[bay] ?? pierWidth;
    const plot = plotAt(placeOn(wall, 0, start + width / 2), wall.heading, THICKNESS, width);
    const ground = heightAt(site.terrain, plot.x, plot.z);
    // A lintel is never higher than the most decayed pier, which has to carry it.
    const lowestTop = eaves - compound.height * compound.decay;
    const lintel = (head: number): void =>
      site.raise('wall', plot, Math.max(lowestTop, ground + head + THINNEST_LINTEL), ground + head);
    if (bay === 'pier') site.raise('wall', plot, lowestTop + (eaves - lowestTop) * noiseOf(side, index));
    if (bay === 'breach') site.raise('wall', plot, ground + BREACH_HEIGHT);
    if (bay === 'door') lintel(DOOR.head);
    if (bay === 'window') {
      site.raise('wall', plot, ground + WINDOW.sill);
      lintel(WINDOW.head);
    }
    start += width;
  });
}
