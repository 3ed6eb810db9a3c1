import { length3 } from '../../engine/maths.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import type { Model } from '../kit/model.ts';
import type { Point } from '../kit/shapes.ts';
import type { Surface } from '../kit/surface.ts';
import { type Bounds, boundsAround, type Viewpoint } from '../kit/viewpoint.ts';
import type { Colour } from '../palette.ts';
import type { Stage } from '../stage.ts';

const CELL_METRES = 128;
/** A thing this far out of view may still throw its shadow into it. */
const SHADOW_METRES = 40;

/** One version of a prop: drawn while it looks nearer than `until` metres and no finer version is. */
export interface Version {
  readonly model: Pick<Model, 'faces' | 'toMesh'>;
  readonly until: number;
  /** The last version of something that hides soldiers: no budget shortens its range. */
  readonly isCover?: boolean;
  readonly castsShadows?: boolean;
}

/** Its versions, finest first. Their origin is the middle of the underside. */
export type Prop = readonly Version[];

export interface Piece {
  readonly prop: Prop;
  readonly at: Point;
  readonly heading: number;
  readonly scale: Point;
  readonly colour: Colour;
}

interface Drawing extends Version {
  readonly batch: InstanceBatch;
}

interface Prepared {
  readonly drawings: readonly Drawing[];
  /** How far its finest model reaches from its origin, along each axis. */
  readonly reach: readonly number[];
}

interface Item extends Bounds {
  readonly piece: Piece;
  readonly drawings: readonly Drawing[];
}

interface Cell extends Bounds {
  readonly items: readonly Item[];
  readonly until: number;
}

/** Pieces that stand still, drawn with one call for each model however many there are. */
export class Scatter {
  private readonly batches = new Map<Version['model'], InstanceBatch>();
  private readonly prepared = new Map<Prop, Prepared>();
  private readonly cells: Cell[];

  constructor(
    private readonly stage: Stage,
    private readonly surface: Surface,
    pieces: readonly Piece[],
  ) {
    const byCell = new Map<string, Item[]>();
    for (const piece of pieces) {
      const [x, y, z] = piece.at;
      const key = `${Math.floor(x / CELL_METRES)} ${Math.floor(z / CELL_METRES)}`;
      const items = byCell.get(key) ?? [];
      const { drawings, reach } = this.prepare(piece.prop);
      const radius = length3(reach[0] * piece.scale[0], reach[1] * piece.scale[1], reach[2] * piece.scale[2]);
      items.push({ x, y, z, radius, piece, drawings });
      byCell.set(key, items);
    }
    this.cells = [...byCell.values()].map((items) => ({
      ...boundsAround(items),
      items,
      until: Math.max(...items.map(({ drawings }) => drawings[drawings.length - 1].until)),
    }));
  }

  refill(view: Viewpoint): void {
    const shadowed = this.stage.shadows.isOn ? this.stage.quality.shadowSpan : 0;
    for (const batch of this.batches.values()) batch.begin();
    for (const cell of this.cells) {
      const nearest = view.distanceTo(cell) - cell.radius;
      const margin = nearest < shadowed ? SHADOW_METRES : 0;
      if (nearest / view.zoom > cell.until || !view.sees(cell, margin)) continue;
      for (const item of cell.items) if (view.sees(item, margin)) draw(item, view);
    }
    for (const batch of this.batches.values()) batch.end();
  }

  private prepare(prop: Prop): Prepared {
    const known = this.prepared.get(prop);
    if (known) return known;
    const points = prop[0].model.faces.flat();
    const prepared = {
      drawings: prop.map((version) => ({ ...version, batch: this.batchOf(version) })),
      reach: [0, 1, 2].map((axis) => Math.max(...points.map((point) => Math.abs(point[axis])))),
    };
    this.prepared.set(prop, prepared);
    return prepared;
  }

  private batchOf({ model, castsShadows = true }: Version): InstanceBatch {
    const known = this.batches.get(model);
    if (known) return known;
    const batch = new InstanceBatch(model.toMesh(this.surface.name, this.surface));
    if (castsShadows) this.stage.castShadows(batch.mesh);
    this.batches.set(model, batch);
    return batch;
  }
}

function draw(item: Item, view: Viewpoint): void {
  const { x, y, z, piece, drawings } = item;
  const apparentMetres = view.distanceTo(item) / view.zoom;
  for (const { batch, until, isCover } of drawings) {
    if (apparentMetres * (isCover ? 1 : view.thrift) >= until) continue;
    const { heading, scale, colour } = piece;
    batch.setColour(batch.add(x, y, z, heading, scale[0], scale[1], scale[2]), colour);
    return;
  }
}
