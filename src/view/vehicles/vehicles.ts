import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { NOBODY } from '../../engine/entities.ts';
import { isAirborne } from '../../rules/aircraft.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import { Stains } from '../effects/stains.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import type { Model } from '../kit/model.ts';
import { Ball, Viewpoint } from '../kit/viewpoint.ts';
import { SIDE_COLOURS } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { AirShadows } from './air-shadows.ts';
import { type Blueprint, buildModels } from './blueprint.ts';
import { blueprintOf } from './catalogue.ts';
import { LoadedVehicles, type VehicleCasting } from './loaded-vehicles.ts';
import { VehiclePoses } from './poses.ts';
import { RotorDiscs } from './rotor-discs.ts';
import { createVehicleSurface, INSTANCE_ATTRIBUTES } from './vehicle-surface.ts';

/** At medium quality, and as they seem through any scope. */
const NEAR_METRES = 190;
/** Only so many of the nearest get the near model, so that a crowded base keeps within the triangle budget. */
const MOST_NEAR = 40;
const STAIN_METRES = 900;
/** Beyond this a vehicle is less than a pixel long. */
const FARTHEST_METRES = 6000;
/** Beyond the first distance its tilt and joints are worked out less often: here, 15 times a second at 1,000 m. */
const POSING = { everyFrameWithin: 300, ticksPerMetre: 0.008 };
/** Aircraft are twice the size and stand against the sky, so they count as so many times nearer. */
const AIRCRAFT_NEARNESS = 2;
/** A vehicle this far outside the picture may still throw its shadow into it. */
const SHADOW_MARGIN_METRES = 4;

/** Every vehicle and hulk: a draw call for the near and the far copies of each model in sight. */
export class Vehicles {
  private readonly surface;
  private readonly stains: Stains;
  private readonly view: Viewpoint;
  private readonly models = new Map<Blueprint, { near: InstanceBatch[]; far: InstanceBatch[] }>();
  private readonly batches: InstanceBatch[] = [];
  private readonly poses: VehiclePoses;
  private readonly discs: RotorDiscs;
  private readonly airShadows: AirShadows;
  private loaded: LoadedVehicles;
  private readonly bounds = new Ball();
  /** The distances of the nearest vehicles in sight, least first. */
  private readonly nearest: Float64Array;
  /** By entity, from `measure`. */
  private readonly metres: Float64Array;
  private readonly scale = new Vector3();
  private readonly matrix = new Matrix();

  constructor(
    private readonly stage: Stage,
    private readonly world: BattleWorld,
  ) {
    this.surface = createVehicleSurface(stage);
    this.stains = new Stains(stage, 'vehicle shade');
    this.loaded = new LoadedVehicles(stage, [], () => undefined);
    this.view = new Viewpoint(stage.camera);
    this.poses = new VehiclePoses(world);
    this.discs = new RotorDiscs(stage);
    this.airShadows = new AirShadows(stage, world, this.view, this.stains);
    this.nearest = new Float64Array(Math.ceil(MOST_NEAR * stage.quality.detail ** 2));
    this.metres = new Float64Array(world.unit.type.length);
    for (const type of world.content.unitTypes.filter(({ men }) => men === 0)) {
      for (const side of SIDE_COLOURS.keys()) this.prepare(blueprintOf(type, side));
    }
  }

  /** Call it after placing the camera. `moment` is in ticks, and may fall between two. */
  update(moment: number, hidden = NOBODY): void {
    const { world, batches, stains } = this;
    const { ids, count } = world.lists.vehicles;
    this.view.update();
    this.nearest.fill(NEAR_METRES * this.stage.quality.detail);
    for (let i = 0; i < count; i++) this.measure(ids[i]);
    stains.begin();
    this.discs.begin();
    for (const batch of batches) batch.begin();
    for (const batch of this.loaded.batches) batch.begin();
    for (let i = 0; i < count; i++) {
      if (this.metres[ids[i]] < FARTHEST_METRES && ids[i] !== hidden) this.draw(ids[i], moment);
      if (isAirborne(world, ids[i])) this.airShadows.cast(ids[i], moment);
    }
    for (const batch of batches) batch.end();
    for (const batch of this.loaded.batches) batch.end();
    this.discs.end();
    stains.end();
  }

  /** Swaps in models from files. */
  recast(casting: VehicleCasting): void {
    this.loaded.dispose();
    this.loaded = new LoadedVehicles(this.stage, this.world.content.unitTypes, casting);
  }

  dispose(): void {
    this.loaded.dispose();
    for (const batch of this.batches) batch.dispose();
    this.stains.dispose();
    this.discs.dispose();
    this.surface.dispose();
  }

  private prepare(blueprint: Blueprint): void {
    if (this.models.has(blueprint)) return;
    const batchOf = (model: Model, band: string): InstanceBatch => {
      const mesh = model.toMesh(`${blueprint.name} ${band}`, this.surface);
      const batch = new InstanceBatch(mesh, 8, INSTANCE_ATTRIBUTES);
      this.stage.castShadows(mesh);
      this.batches.push(batch);
      return batch;
    };
    const { near, far } = buildModels(blueprint);
    this.models.set(blueprint, { near: [batchOf(near, 'near')], far: [batchOf(far, 'far')] });
  }

  /** Notes how far off it seems, or Infinity if it is out of the picture, and ranks it among the nearest. */
  private measure(id: number): void {
    const { world, view, bounds, nearest } = this;
    const { length, flies } = typeOf(world, id);
    bounds.x = world.transform.x[id];
    bounds.y = world.transform.y[id];
    bounds.z = world.transform.z[id];
    bounds.radius = length;
    const nearness = view.zoom * (flies ? AIRCRAFT_NEARNESS : 1);
    const metres = view.sees(bounds, SHADOW_MARGIN_METRES) ? view.distanceTo(bounds) / nearness : Infinity;
    this.metres[id] = metres;
    for (let place = nearest.length - 1; place >= 0 && nearest[place] > metres; place--) {
      nearest[place] = Math.max(metres, place > 0 ? nearest[place - 1] : 0);
    }
  }

  private draw(id: number, moment: number): void {
    const { world, scale, matrix } = this;
    const type = typeOf(world, id);
    const metres = this.metres[id];
    const side = world.unit.side[id];
    const blueprint = blueprintOf(type, side);
    const model = this.models.get(blueprint);
    if (!model) return;
    const staleTicks = metres < POSING.everyFrameWithin ? 0 : Math.round(metres * POSING.ticksPerMetre);
    const pose = this.poses.at(id, moment, staleTicks);

    const { size, turret } = blueprint;
    scale.set(type.width / size[0], type.height / size[2], type.length / size[1]);
    const loaded = this.loaded.find(type, side);
    if (loaded) scale.setAll(1);
    Matrix.ComposeToRef(scale, pose.rotation, pose.position, matrix);
    const band = metres <= this.nearest[this.nearest.length - 1] ? 'near' : 'far';
    for (const batch of (loaded ?? model)[band]) {
      const index = batch.addMatrix(matrix);
      batch.setColour(index, SIDE_COLOURS[side].vehicle);
      batch.set('pose', index, pose.turretHeading, pose.gunPitch, pose.recoilMetres, pose.metresRolled);
      batch.set('state', index, pose.steer, pose.charring, pose.spin, (loaded ?? turret)?.ringZ ?? 0);
    }

    if (blueprint.rotors && !loaded) this.discs.add(blueprint.rotors, matrix, pose.spin, pose.power);
    if (metres > STAIN_METRES || isAirborne(world, id) || pose.sinking > 0) return;
    const scorch = 1.6 * pose.charring;
    const { position, rotation } = pose;
    const spread = type.flies ? 0.6 : 1;
    const halfWidth = type.width * 0.8 * spread + scorch;
    this.stains.add(position, rotation, halfWidth, type.length * 0.66 * spread + scorch, 0.55);
  }
}
