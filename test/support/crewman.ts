import { sightOf, vehicleOf } from '../../src/rules/crew/aboard.ts';
import { DEGREE, Rifleman } from './rifleman.ts';
import { idOf, stage } from './staging.ts';

/** Works the player's vehicle as a person would: by commands alone. */
export class Crewman extends Rifleman {
  send(command) {
    this.match.send(command);
    this.match.step();
    return this;
  }

  /** Looks from the vehicle's sight at the middle of a named unit. */
  layOn(name) {
    const { transform, content, unit } = this.world;
    const id = idOf(this.match, name);
    const eye = sightOf(this.world, this.vehicle, { x: 0, y: 0, z: 0 });
    const [x, z] = [transform.x[id] - eye.x, transform.z[id] - eye.z];
    const y = transform.y[id] + content.unitTypes[unit.type[id]].height / 2 - eye.y;
    return this.hold({ heading: Math.atan2(x, z) / DEGREE, pitch: Math.atan2(y, Math.hypot(x, z)) / DEGREE });
  }

  /** Runs a tenth of a second at a time, doing `each` first, until something holds. Gives whether it did. */
  until(holds, seconds, each = () => {}) {
    for (let tenth = 0; tenth < seconds * 10 && !holds(); tenth++) {
      each();
      this.wait(0.1);
    }
    return holds();
  }

  get vehicle() {
    return vehicleOf(this.world, this.id);
  }
  get at() {
    const { x, y, z } = this.world.transform;
    return { x: x[this.vehicle], y: y[this.vehicle], z: z[this.vehicle] };
  }
  get isAlive() {
    return this.match.report().player.alive;
  }
}

/** A scenario with the player driving a unit named `own`, which starts at `at` and faces +x. */
export function crewman(
  type,
  { side = 'coalition', at = [0, 0], own, player, units = [], map, ...scenario } = {},
) {
  return new Crewman(
    stage({
      ...scenario,
      map: { size: 3000, ...map },
      units: [{ name: 'own', type, side, at, heading: 90, ...own }, ...units],
      player: { side, heading: 90, vehicle: 'own', ...player },
    }),
  );
}
