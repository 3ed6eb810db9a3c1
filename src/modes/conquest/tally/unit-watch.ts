import { OrderKind } from '../../../components/platoon.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { secondsIn, ticksIn } from '../../../engine/time.ts';
import type { Place } from '../../../engine/vector.ts';
import { hasSomewhereToGo } from '../../../rules/travel.ts';
import { type BattleWorld, distanceTo, isUnderFire, typeOf } from '../../../rules/world.ts';
import { SIDES } from '../../../schema/fields.ts';
import type { Tally } from '../../../schema/tally.ts';

const STUCK_WITHIN_METRES = 5;
const STUCK_TICKS = ticksIn(60);

interface Track extends Place {
  /** Where, and since when, it has been trying to get away from. */
  anchor: Place & { readonly tick: number };
  wasStuck: boolean;
  isLifting: boolean;
}

/** Follows every unit from one look to the next: how far it goes, whether it sticks, and whom it sets down. */
export class UnitWatch {
  readonly stuck: NonNullable<Tally['stuck']> = [];
  readonly airAssaultsLanded = [0, 0];
  /** By reference. One that boards a vehicle is dropped, so its ride is not counted as its own travel. */
  private tracks = new Map<number, Track>();

  constructor(
    private readonly world: BattleWorld,
    private readonly onTravel: (unit: number, metres: number) => void,
  ) {}

  look(): void {
    const { lists, entities, transform, tick } = this.world;
    const earlier = this.tracks;
    this.tracks = new Map();
    for (const id of lists.fielded.toArray()) {
      const here = { x: transform.x[id], z: transform.z[id] };
      const fresh = { ...here, anchor: { ...here, tick }, wasStuck: false, isLifting: false };
      const track = earlier.get(entities.refOf(id)) ?? fresh;
      this.onTravel(id, distanceTo(this.world, id, track.x, track.z));
      this.tracks.set(entities.refOf(id), Object.assign(track, here));
      if (this.world.aircraft.has[id]) this.watchLift(id, track);
      else this.watchProgress(id, track);
    }
  }

  private watchProgress(id: number, track: Track): void {
    const { world } = this;
    const { x, z, anchor } = track;
    const isFighting = world.entities.resolve(world.weapon.target[id]) !== NOBODY || isUnderFire(world, id);
    const hasMoved = distanceTo(world, id, anchor.x, anchor.z) > STUCK_WITHIN_METRES;
    if (hasMoved || isFighting || !hasSomewhereToGo(world, id)) track.anchor = { x, z, tick: world.tick };
    else if (!track.wasStuck && world.tick - anchor.tick >= STUCK_TICKS) {
      track.wasStuck = true;
      this.stuck.push({
        type: typeOf(world, id).id,
        side: SIDES[world.unit.side[id]],
        seconds: secondsIn(anchor.tick),
        at: [Math.round(x), Math.round(z)],
      });
    }
  }

  private watchLift(id: number, track: Track): void {
    const { unit, vehicle, order, entities } = this.world;
    const isLoaded = vehicle.passengers[id] > 0;
    if (track.isLifting && !isLoaded) this.airAssaultsLanded[unit.side[id]]++;
    track.isLifting = isLoaded && order.kind[entities.resolve(unit.platoon[id])] === OrderKind.airAssault;
  }
}
