/** Axial coordinates. */
export type Axial = readonly [q: number, r: number];

export const NO_HEX = -1;
/** From one row to the next, where neighbours are 1 apart. */
export const ROW_SPACING = Math.sqrt(3) / 2;

// prettier-ignore
const STEPS: readonly Axial[] = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];
export const DIRECTIONS = STEPS.length;

/** A rectangle of hexes, numbered by rows. Odd rows lie half a hex further along. */
export class HexGrid {
  readonly count: number;
  /** Six a hex, with `NO_HEX` beyond the edge. */
  readonly neighbours: Int32Array;
  private readonly q: Int16Array;
  private readonly r: Int16Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.count = columns * rows;
    this.r = Int16Array.from({ length: this.count }, (_, hex) => Math.floor(hex / columns));
    this.q = this.r.map((row, hex) => (hex % columns) - (row >> 1));
    this.neighbours = Int32Array.from({ length: this.count * DIRECTIONS }, (_, index) => {
      const hex = Math.floor(index / DIRECTIONS);
      const [q, r] = STEPS[index % DIRECTIONS];
      return this.at(this.q[hex] + q, this.r[hex] + r);
    });
  }

  at(q: number, r: number): number {
    const column = q + (r >> 1);
    const isInside = r >= 0 && r < this.rows && column >= 0 && column < this.columns;
    return isInside ? r * this.columns + column : NO_HEX;
  }

  axialOf(hex: number): Axial {
    return [this.q[hex], this.r[hex]];
  }

  distance(from: number, to: number): number {
    const q = this.q[from] - this.q[to];
    const r = this.r[from] - this.r[to];
    return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1;
  }

  /** Where a half turn of the grid puts a hex. It keeps distances if the number of rows is even. */
  opposite(hex: number): number {
    return this.count - 1 - hex;
  }

  /** Visits each hex within `radius`, the centre included. */
  around(centre: number, radius: number, visit: (hex: number, distance: number) => void): void {
    for (let r = -radius; r <= radius; r++) {
      for (let q = Math.max(-radius, -r - radius); q <= Math.min(radius, radius - r); q++) {
        const hex = this.at(this.q[centre] + q, this.r[centre] + r);
        if (hex !== NO_HEX) visit(hex, (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1);
      }
    }
  }

  /** From the middle of the grid, where neighbours are 1 apart. */
  xOf(hex: number): number {
    return this.q[hex] + this.r[hex] / 2 - (this.columns - 0.5) / 2;
  }

  zOf(hex: number): number {
    return (this.r[hex] - (this.rows - 1) / 2) * ROW_SPACING;
  }

  /** The hex that holds a place, or `NO_HEX`. */
  under(x: number, z: number): number {
    const r = z / ROW_SPACING + (this.rows - 1) / 2;
    const q = x + (this.columns - 0.5) / 2 - r / 2;
    const [nearQ, nearR, nearS] = [Math.round(q), Math.round(r), Math.round(-q - r)];
    const [offQ, offR, offS] = [Math.abs(nearQ - q), Math.abs(nearR - r), Math.abs(nearS + q + r)];
    // The three must sum to zero, so the one that was rounded furthest gives way.
    if (offQ > offR && offQ > offS) return this.at(-nearR - nearS, nearR);
    return this.at(nearQ, offR > offS ? -nearQ - nearS : nearR);
  }
}
