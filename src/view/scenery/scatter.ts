import { length3 } from '../../engine/maths.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import type { Model } from '../kit/model.ts';
import type { Point } from '../kit/shapes.ts';
import type { Surface } from '../kit/surface.ts';
import { Ball, type Viewpoint } from '../kit/viewpoint.ts';
import type { Colour } from '../palette.ts';
import type { Stage } from '../stage.ts';

/** Pieces are culled by the region, then by the cell, then one by one. */
const REGION_METRES = 1024;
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

interface Visible {
  readonly bounds: Ball;
  /** Nothing of it is drawn from farther off. */
  readonly until: number;
}

interface Item extends Visible {
  readonly piece: Piece;
  readonly drawings: readonly Drawing[];
}

interface Group<Member> extends Visible {
  readonly members: readonly Member[];
}

function groupBySquare<Member extends Visible>(all: readonly Member[], metres: number): Group<Member>[] {
  const bySquare = new Map<string, Member[]>();
  for (const member of all) {
    const key = `${Math.floor(member.bounds.x / metres)} ${Math.floor(member.bounds.z / metres)}`;
    const members = bySquare.get(key) ?? [];
    members.push(member);
    bySquare.set(key, members);
  }
  return [...bySquare.values()].map((members) => ({
    bounds: Ball.around(members.map(({ bounds }) => bounds)),
    until: Math.max(...members.map(({ until }) => until)),
    members,
  }));
}

/** Pieces that stand still, drawn with one call for each model however many there are. */
export class Scatter {
  private readonly batches = new Map<Version['model'], InstanceBatch>();
  private readonly prepared = new Map<Prop, Prepared>();
  private readonly regions: readonly Group<Group<Item>>[];

  constructor(
    private readonly stage: Stage,
    private readonly surface: Surface,
    pieces: readonly Piece[],
  ) {
    const items = pieces.map((piece): Item => {
      const { drawings, reach } = this.prepare(piece.prop);
      const radius = length3(reach[0] * piece.scale[0], reach[1] * piece.scale[1], reach[2] * piece.scale[2]);
      return {
        bounds: new Ball(...piece.at, radius),
        until: drawings[drawings.length - 1].until,
        piece,
        drawings,
      };
    });
    this.regions = groupBySquare(groupBySquare(items, CELL_METRES), REGION_METRES);
  }

  refill(view: Viewpoint): void {
    const shadowed = this.stage.shadows.isOn ? this.stage.quality.shadowSpan : 0;
    for (const batch of this.batches.values()) batch.begin();
    for (const region of this.regions) {
      if (!isInSight(region, view, SHADOW_METRES)) continue;
      for (const cell of region.members) {
        const margin = view.distanceTo(cell.bounds) - cell.bounds.radius < shadowed ? SHADOW_METRES : 0;
        if (!isInSight(cell, view, margin)) continue;
        for (const item of cell.members) if (view.sees(item.bounds, margin)) draw(item, view);
      }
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

function isInSight({ bounds, until }: Visible, view: Viewpoint, margin: number): boolean {
  return view.distanceTo(bounds) - bounds.radius <= until * view.zoom && view.sees(bounds, margin);
}

function draw({ bounds, piece, drawings }: Item, view: Viewpoint): void {
  const { x, y, z } = bounds;
  const apparentMetres = view.distanceTo(bounds) / view.zoom;
  for (const { batch, until, isCover } of drawings) {
    if (apparentMetres * (isCover ? 1 : view.thrift) >= until) continue;
    const { heading, scale, colour } = piece;
    batch.setColour(batch.add(x, y, z, heading, scale[0], scale[1], scale[2]), colour);
    return;
  }
}
