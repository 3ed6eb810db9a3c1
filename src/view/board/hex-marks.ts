import type { Board } from '../../space/hex/board.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { Model } from '../kit/model.ts';
import type { Shape } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { type Colour, PALETTE } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { hexagon } from './landmarks.ts';
import { HEX_RADIUS, topOf } from './relief.ts';

const LIFT = 0.07;

/** A wash over a hex and a line round it, each with its opacity. */
export interface HexMark {
  readonly hex: number;
  readonly colour: Colour;
  readonly fill: number;
  readonly edge: number;
}

export class HexMarks {
  private readonly fills: InstanceBatch;
  private readonly edges: InstanceBatch;

  constructor(
    stage: Stage,
    private readonly board: Board,
  ) {
    const surface = new Surface('hex marks', stage, { unlit: true, blend: 'alpha', twoSided: true });
    const batchOf = (name: string, shape: Shape): InstanceBatch =>
      new InstanceBatch(new Model().add(shape, PALETTE.white).toMesh(name, surface));
    const [outer, inner] = [0.95, 0.85].map((share) => hexagon(HEX_RADIUS * share, LIFT));
    const next = (corner: number): number => (corner + 1) % outer.length;
    this.fills = batchOf('hex fills', [outer]);
    this.edges = batchOf(
      'hex edges',
      outer.map((point, corner) => [point, outer[next(corner)], inner[next(corner)], inner[corner]]),
    );
    this.fills.mesh.alphaIndex = 1;
    this.edges.mesh.alphaIndex = 2;
  }

  show(marks: readonly HexMark[]): void {
    const { fills, edges } = this;
    fills.begin();
    edges.begin();
    for (const { hex, colour, fill, edge } of marks) {
      const { x, y, z } = topOf(this.board, hex);
      if (fill > 0) fills.setColour(fills.add(x, y, z), colour, fill);
      if (edge > 0) edges.setColour(edges.add(x, y, z), colour, edge);
    }
    fills.end();
    edges.end();
  }
}
