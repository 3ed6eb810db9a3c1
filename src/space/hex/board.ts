import { DIRECTIONS, type HexGrid, NO_HEX } from './grid.ts';

export const TERRAINS = ['plain', 'forest', 'hill', 'mountain', 'water'] as const;
export type TerrainId = (typeof TERRAINS)[number];

/** The cost of a hex that cannot be entered, and of a march that cannot be made. */
export const IMPASSABLE = 0xffff;

/** What never changes in a war: the ground, and where its bases and cities stand. */
export class Board {
  private readonly marches = new Map<number, Uint16Array>();

  constructor(
    readonly grid: HexGrid,
    /** Indices into `TERRAINS`. */
    readonly terrain: Uint8Array,
    /** Of entering each hex overland. */
    readonly costs: Uint16Array,
    readonly bases: readonly number[],
    readonly cities: readonly number[],
  ) {}

  /** The cost of marching to `goal` from each hex, with nobody in the way. */
  marchesTo(goal: number): Uint16Array {
    const known = this.marches.get(goal);
    if (known) return known;
    const { grid, costs } = this;
    const marches = new Uint16Array(grid.count).fill(IMPASSABLE);
    marches[goal] = 0;
    const open = [goal];
    for (const hex of open) {
      // An aircraft over water is a goal too, and is reached from the shore.
      const march = marches[hex] + (costs[hex] === IMPASSABLE ? 1 : costs[hex]);
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const next = grid.neighbours[hex * DIRECTIONS + direction];
        if (next === NO_HEX || costs[next] === IMPASSABLE || marches[next] <= march) continue;
        marches[next] = march;
        open.push(next);
      }
    }
    this.marches.set(goal, marches);
    return marches;
  }
}
