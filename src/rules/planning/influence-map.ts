import type { HexGrid } from '../../space/hex/grid.ts';

/** Who is strong where: positive for us, negative for them. */
export class InfluenceMap {
  readonly values: Float64Array;
  /** What is left of a source, by distance. */
  private readonly shares = [1];

  constructor(
    readonly grid: HexGrid,
    { fade, radius }: { readonly fade: number; readonly radius: number },
  ) {
    this.values = new Float64Array(grid.count);
    while (this.shares.length <= radius) this.shares.push(this.shares[this.shares.length - 1] * fade);
  }

  add(source: number, strength: number): void {
    const { values, shares } = this;
    this.grid.around(
      source,
      shares.length - 1,
      (hex, distance) => (values[hex] += strength * shares[distance]),
    );
  }
}
