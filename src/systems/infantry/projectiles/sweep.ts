import { Struck } from '../../../components/projectiles.ts';
import { MemberState } from '../../../components/squad.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { length2, lerp } from '../../../engine/maths.ts';
import { TICK_SECONDS } from '../../../engine/time.ts';
import { setVector, type Vector } from '../../../engine/vector.ts';
import { suppress } from '../../../rules/damage.ts';
import { memberPose } from '../../../rules/member-pose.ts';
import { unitsWithin } from '../../../rules/nearby.ts';
import { hullEntry, UNIT_REACH } from '../../../rules/player/hull.ts';
import { type MemberShape, shapeMember } from '../../../rules/player/member-shape.ts';
import type { Contact } from '../../../rules/player/scratch.ts';
import { type BattleWorld, isFielded } from '../../../rules/world.ts';
import { SLOTS_PER_SQUAD } from '../../../schema/units.ts';
import { castRay } from '../../../space/collision.ts';
import { fuse } from './homing.ts';
import { capsuleEntry, passesHead, sphereEntry } from '../../../rules/player/intersections.ts';

/** How much further than anything on the ground a jet can be from where the neighbour grid has it. */
const JET_LEAD_METRES = 16;

/** Finds what a projectile meets first, and suppresses the enemies that it passes. Friends it flies through. */
export function sweep(world: BattleWorld, row: number, from: Vector, to: Vector, contact: Contact): void {
  const { rayHit, nearby } = world.scratch.player;
  const { suppressesWithin, homing } = world.content.projectileTypes[world.projectiles.type[row]];
  const carrier = world.entities.resolve(world.projectiles.carrier[row]);
  contact.share = Infinity;
  if (castRay(world.field, from, to, rayHit))
    keepFirst(contact, rayHit.share, Struck[rayHit.surface], NOBODY, 0);
  const range =
    length2(to.x - from.x, to.z - from.z) / 2 + UNIT_REACH + Math.max(suppressesWithin, JET_LEAD_METRES);
  const count = unitsWithin(world, (from.x + to.x) / 2, (from.z + to.z) / 2, range, nearby);
  for (let i = 0; i < count; i++) {
    const unit = nearby[i];
    if (world.vehicle.has[unit] && unit !== carrier)
      keepFirst(contact, hullEntry(world, unit, from, to), Struck.vehicle, unit, 0);
    else if (isEnemySquad(world, row, unit)) sweepSquad(world, unit, from, to, contact);
  }
  if (homing) fuse(world, row, homing, from, to, contact);
  const share = Math.min(1, contact.share);
  setVector(to, lerp(from.x, to.x, share), lerp(from.y, to.y, share), lerp(from.z, to.z, share));
  for (let i = 0; i < count; i++) {
    const unit = nearby[i];
    if (isEnemySquad(world, row, unit) && passesNear(world, unit, from, to, suppressesWithin)) {
      suppressFromMuzzle(world, row, unit);
    }
  }
}

function keepFirst(contact: Contact, share: number, struck: number, unit: number, slot: number): void {
  if (share >= contact.share) return;
  contact.share = share;
  contact.struck = struck;
  contact.unit = unit;
  contact.slot = slot;
}

function isEnemySquad(world: BattleWorld, row: number, unit: number): boolean {
  return (
    world.squad.has[unit] === 1 &&
    isFielded(world, unit) &&
    world.unit.side[unit] !== world.projectiles.side[row]
  );
}

/** Undefined unless the man is alive. */
function shapeOf(world: BattleWorld, squad: number, slot: number): MemberShape | undefined {
  if (world.slots.state[squad * SLOTS_PER_SQUAD + slot] !== MemberState.alive) return undefined;
  const { pose, shape } = world.scratch.player;
  return shapeMember(world, memberPose(world, squad, slot, world.tick, pose), shape);
}

function sweepSquad(world: BattleWorld, squad: number, from: Vector, to: Vector, contact: Contact): void {
  const { headRadius } = world.content.soldier.members;
  for (let slot = 0; slot < SLOTS_PER_SQUAD; slot++) {
    const shape = shapeOf(world, squad, slot);
    if (!shape) continue;
    const share = Math.min(capsuleEntry(shape, from, to), sphereEntry(shape.head, headRadius, from, to));
    keepFirst(
      contact,
      share,
      passesHead(shape.head, headRadius, from, to) ? Struck.head : Struck.body,
      squad,
      slot,
    );
  }
}

function passesNear(world: BattleWorld, squad: number, from: Vector, to: Vector, range: number): boolean {
  for (let slot = 0; slot < SLOTS_PER_SQUAD; slot++) {
    const shape = shapeOf(world, squad, slot);
    if (shape && sphereEntry(shape.upper, range, from, to) <= 1) return true;
  }
  return false;
}

/** Suppresses a unit from where the projectile was launched, wherever its owner has gone since. */
export function suppressFromMuzzle(world: BattleWorld, row: number, unit: number): void {
  const { x, z, velocityX, velocityZ, launchTick } = world.projectiles;
  const seconds = (world.tick - launchTick[row]) * TICK_SECONDS;
  suppress(world, unit, x[row] - velocityX[row] * seconds, z[row] - velocityZ[row] * seconds);
}
