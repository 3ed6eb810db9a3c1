import { Button, packAngle } from '../../src/components/commands.ts';
import { createMemberPose, memberPose } from '../../src/rules/member-pose.ts';
import { equipmentOf, kitIndex } from '../../src/rules/player/kit.ts';
import { playerOf } from '../../src/rules/player/presence.ts';
import { content, idOf, stage } from './staging.ts';

export const DEGREE = Math.PI / 180;

/** Drives a match's player as a person would: by commands alone. */
export class Rifleman {
  held;

  constructor(match) {
    this.match = match;
    this.world = match.world;
    this.id = playerOf(match.world);
    const { heading, stance = 'standing' } = match.world.setup.scenario?.player ?? { heading: 0 };
    this.held = { move: [0, 0], heading, pitch: 0, stance };
  }

  /** Changes some of what is held: `move`, `stance`, `heading` and `pitch` in degrees, and buttons by name. */
  hold(change) {
    const { move, heading, pitch, stance } = Object.assign(this.held, change);
    const buttons = Object.keys(Button).reduce((sum, name) => sum + (this.held[name] ? Button[name] : 0), 0);
    const angles = { heading: packAngle(heading * DEGREE), pitch: packAngle(pitch * DEGREE) };
    this.match.send({ type: 'input', move, stance, buttons, ...angles });
    return this;
  }

  /** Down and up again within one tick. */
  tap(button) {
    return this.hold({ [button]: true }).hold({ [button]: false });
  }

  /** Takes out a piece of equipment, by its id, and waits until it is up. */
  take(equipment) {
    const slot = equipmentOf(this.world, this.id).findIndex(({ id }) => id === equipment) + 1;
    this.match.send({ type: 'equip', slot });
    return this.wait(0.5);
  }

  wait(seconds) {
    this.match.run(seconds);
    return this;
  }

  /** Points the gun at a place, allowing for recoil and for the drop of something so fast. */
  aimAt({ x, y, z }, speed = 850) {
    const distance = Math.hypot(x - this.x, z - this.z);
    const drop = (9.81 / 2) * (distance / speed) ** 2;
    const { recoilHeading, recoilPitch } = this.world.gun;
    return this.hold({
      heading: (Math.atan2(x - this.x, z - this.z) - recoilHeading[this.id]) / DEGREE,
      pitch: (Math.atan2(y + drop - this.y - this.eyeHeight, distance) - recoilPitch[this.id]) / DEGREE,
    });
  }

  /** A place `height` above the feet of a man in the named squad. */
  manAt(name, slot, height) {
    const pose = memberPose(this.world, idOf(this.match, name), slot, this.world.tick, createMemberPose());
    return { x: pose.x, y: pose.y + height, z: pose.z };
  }

  get x() {
    return this.world.transform.x[this.id];
  }
  get y() {
    return this.world.transform.y[this.id];
  }
  get z() {
    return this.world.transform.z[this.id];
  }
  get speed() {
    return Math.hypot(this.world.motion.x[this.id], this.world.motion.z[this.id]);
  }
  get eyeHeight() {
    return this.world.posture.eyeHeight[this.id];
  }
  get hp() {
    return this.world.soldier.hp[this.id];
  }
  /** Of the equipment in his hands. */
  get left() {
    return this.world.kit.counts[kitIndex(this.id, this.world.kit.slot[this.id])];
  }
  get ammunition() {
    return [this.world.gun.magazine[this.id], this.world.gun.spare[this.id]];
  }
}

/** A scenario with the player at the centre of a small map, facing +x. */
export function rifleman({ player, map, ...scenario } = {}) {
  return new Rifleman(
    stage({ ...scenario, map: { size: 1400, ...map }, player: { heading: 90, ...player } }),
  );
}

/** A VPA unit named `foe` that faces the centre from along +x, and holds its fire. */
export function foe(type, distance, more = {}) {
  return { name: 'foe', type, side: 'vpa', at: [distance, 0], heading: 270, holdFire: true, ...more };
}

/** A wall across the player's way, with its near face at `x`. */
export function wallAt(x, height, thickness = 0.6) {
  return { props: [{ kind: 'sandbags', at: [x + thickness / 2, 0], size: [thickness, 20, height] }] };
}

export function startDetected(player) {
  const { level, detected } = player.world.awareness;
  level[idOf(player.match, 'foe')] = detected[idOf(player.match, 'foe')] = 1;
  return player;
}

/** The same match at tick 0 again and again, each time with the dice of another seed. */
export function* seedsOf(player, count) {
  const { match, world } = player;
  const start = match.snapshot();
  for (let seed = 1; seed <= count; seed++) {
    match.restore(start);
    world.random.bots.seed(seed, 0);
    world.random.player.seed(seed, 1);
    yield new Rifleman(match);
  }
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The same, as the class that carries a piece of equipment, with it in his hands. */
export function holding(equipment, { player, ...scenario } = {}) {
  const { id } = content.classTypes.find((type) => type.equipment.includes(equipment));
  return rifleman({ ...scenario, player: { ...player, class: id } }).take(equipment);
}
