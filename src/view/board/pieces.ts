import type { WarWorld } from '../../rules/theatre/position.ts';
import type { PieceType } from '../../schema/theatre.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { Model } from '../kit/model.ts';
import { cylinder } from '../kit/shapes.ts';
import { blend, PALETTE, shade, SIDE_COLOURS } from '../palette.ts';
import { Action, rowAt } from '../puppets/animation.ts';
import { Crowd } from '../puppets/crowd.ts';
import { lookOf } from '../puppets/figure.ts';
import { Field } from '../puppets/instance-record.ts';
import { buildSoldier } from '../puppets/soldier/soldier.ts';
import type { Stage } from '../stage.ts';
import { type Blueprint, buildModels } from '../vehicles/blueprint.ts';
import { createVehicleSurface, INSTANCE_ATTRIBUTES } from '../vehicles/vehicle-surface.ts';
import type { Figurine } from './choreography.ts';
import { blueprintFor } from './piece-models.ts';

/** A model's longer side, on the board. */
const PIECE_METRES = 2.35;
const STAND_RADIUS = 1.3;
const STAND_HEIGHT = 0.12;
export const FLYING_HEIGHT = 1.25;
/** As `[right, forward]`. A squad shows fewer men as it weakens. */
// prettier-ignore
const MEN = [[0, 0.62], [-0.62, -0.42], [0.62, -0.42]];

/** Every piece on its stand: the battlefield's own soldiers and vehicles. */
export class Pieces {
  readonly soldiers: Crowd;
  private readonly stands: InstanceBatch;
  private readonly poles: InstanceBatch;
  /** By type, then side. */
  private readonly vehicles: ({ blueprint: Blueprint; batch: InstanceBatch } | undefined)[][];
  private readonly batches: (InstanceBatch | Crowd)[];

  constructor(
    stage: Stage,
    private readonly world: WarWorld,
  ) {
    const surface = createVehicleSurface(stage);
    const prepare = (type: PieceType, side: number): Pieces['vehicles'][number][number] => {
      const blueprint = blueprintFor(world.content, type, side);
      if (!blueprint) return undefined;
      const batch = new InstanceBatch(
        buildModels(blueprint).near.toMesh(blueprint.name, surface),
        8,
        INSTANCE_ATTRIBUTES,
      );
      stage.castShadows(batch.mesh);
      return { blueprint, batch };
    };
    this.vehicles = world.content.pieceTypes.map((type) =>
      SIDE_COLOURS.map((_, side) => prepare(type, side)),
    );
    this.soldiers = new Crowd(stage, buildSoldier().near, 'near');
    const stand = new Model()
      .add(cylinder(STAND_RADIUS, STAND_HEIGHT, 16), PALETTE.white, { at: [0, STAND_HEIGHT / 2, 0] })
      .add(cylinder(STAND_RADIUS * 0.84, STAND_HEIGHT + 0.02, 16), PALETTE.neutral, {
        at: [0, STAND_HEIGHT / 2, 0],
        tint: 0.12,
      });
    const pole = new Model().add(cylinder(0.05, FLYING_HEIGHT + 0.1, 5), PALETTE.steel, {
      at: [0, FLYING_HEIGHT / 2, 0],
    });
    this.stands = new InstanceBatch(stand.toMesh('stands', stage.surface));
    this.poles = new InstanceBatch(pole.toMesh('poles', stage.surface));
    this.batches = [
      this.soldiers,
      this.stands,
      this.poles,
      ...this.vehicles.flat().flatMap((each) => each?.batch ?? []),
    ];
  }

  update(figurines: readonly Figurine[], seconds: number): void {
    const { piece, turn } = this.world;
    for (const batch of this.batches) batch.begin();
    for (const figurine of figurines) {
      const { id, type, side, x, y, z, size } = figurine;
      const { marker } = SIDE_COLOURS[side];
      const isSpent = side === turn.side[0] && piece.hasActed[id] === 1;
      this.stands.setColour(
        this.stands.add(x, y, z, 0, size),
        isSpent ? blend(shade(marker, 0.5), PALETTE.smoke, 0.4) : marker,
      );
      if (type.flies) this.poles.add(x, y, z, 0, size);
      if (this.vehicles[type.index][side]) this.addVehicle(figurine, seconds);
      else this.addSquad(figurine, seconds);
    }
    for (const batch of this.batches) batch.end();
  }

  private addVehicle(
    { id, type, side, x, y, z, heading, size, recoil, isMoving }: Figurine,
    seconds: number,
  ): void {
    const { blueprint, batch } = this.vehicles[type.index][side]!;
    const { vehicle, marker } = SIDE_COLOURS[side];
    const scale = (size * type.modelScale * PIECE_METRES) / Math.max(...blueprint.size);
    const lift = type.flies ? (FLYING_HEIGHT + 0.05 * Math.sin(seconds * 2 + id)) * size : STAND_HEIGHT;
    const index = batch.add(x, y + lift, z, heading, scale, scale * 1.15, scale);
    // Brighter than in the field, where it is meant to be hard to see.
    batch.setColour(index, shade(blend(vehicle, marker, 0.4), type.modelShade));
    batch.set('pose', index, 0, blueprint.turret?.restPitch ?? 0, recoil * 0.7, isMoving ? seconds * 6 : 0);
    batch.set('state', index, 0, 0, seconds * 20, blueprint.turret?.ringZ ?? 0);
  }

  private addSquad(
    { id, type, side, x, y, z, heading, health, size, recoil, isMoving }: Figurine,
    seconds: number,
  ): void {
    const { soldiers } = this;
    const clip =
      soldiers.figure.animation.clips[isMoving ? Action.run : recoil > 0 ? Action.fire : Action.idle];
    const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
    MEN.slice(0, Math.ceil((MEN.length * size * health) / type.health)).forEach(([right, forward], man) => {
      const at = soldiers.claim();
      const { records } = soldiers;
      records[at + Field.row] = rowAt(
        clip,
        (seconds / (isMoving ? 0.45 : clip.seconds) + (id + man) * 0.37) % 1,
      );
      records[at + Field.kick] = recoil;
      records[at + Field.look] = lookOf(side, 0);
      records[at + Field.x] = x + right * cosine + forward * sine;
      records[at + Field.y] = y + STAND_HEIGHT;
      records[at + Field.z] = z - right * sine + forward * cosine;
      records[at + Field.heading] = heading;
    });
  }
}
