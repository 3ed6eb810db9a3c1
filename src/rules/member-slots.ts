import { MemberState, Stance } from '../components/squad.ts';
import { cos, length2, lerp, sin } from '../engine/maths.ts';
import { noiseOf } from '../engine/random.ts';
import { TICKS_PER_SECOND, ticksIn } from '../engine/time.ts';
import { type Place, setPlace } from '../engine/vector.ts';
import { SLOTS_PER_SQUAD } from '../schema/units.ts';
import { findCover } from './cover.ts';
import { memberPose } from './member-pose.ts';
import { canWalkTo, paceOf } from './member-walk.ts';
import { type BattleWorld, isMoving, isUnderFire, typeOf } from './world.ts';

/** Closer than this to his new place, a man stays where he is. */
const NEAR_ENOUGH_METRES = 0.3;
/** Each man strays up to this far from his place in the pattern, so that no two squads look alike. */
const LOOSENESS_METRES = 1.2;
/** Where the pattern does not fit, it is narrowed by these steps, down to single file. */
const NARROWINGS = [1, 0.5, 0];
const FILE_GAP_METRES = 1.1;
const HUDDLE_GAP_METRES = 0.5;

/** Gives each living man his next offset and stance: a formation on the march, cover or a firing line at a halt. */
export function layMemberSlots(world: BattleWorld, id: number): void {
  const { squad, slots } = world;
  const { place } = world.scratch;
  const { exposure } = world.content.combat;
  const isMarching = isMoving(world, id);
  const stance = isMarching ? Stance.standing : stanceAtHalt(world, id);
  const seeksCover = stance !== Stance.standing;
  // A man does not leave good cover because the threat has shifted a little.
  const staysPut = seeksCover && squad.isMarching[id] === 0 && !hasThreatTurned(world, id);
  let exposed = 0;
  for (let slot = 0; slot < SLOTS_PER_SQUAD; slot++) {
    const member = id * SLOTS_PER_SQUAD + slot;
    if (slots.state[member] !== MemberState.alive) continue;
    if (staysPut && slots.stance[member] !== Stance.standing)
      setPlace(place, slots.nextX[member], slots.nextZ[member]);
    else {
      slots.inCover[member] = seeksCover && findCover(world, id, slot, place) ? 1 : 0;
      if (!slots.inCover[member]) fitToPattern(world, id, slot, isMarching, place);
    }
    const ownStance = slots.inCover[member] ? Stance.crouched : stance;
    sendMember(world, id, slot, place, ownStance, isMarching);
    const byStance =
      ownStance === Stance.prone
        ? exposure.prone
        : ownStance === Stance.crouched
          ? exposure.crouched
          : exposure.standing;
    exposed += byStance * (slots.inCover[member] ? exposure.inCover : 1);
  }
  if (!staysPut) squad.laidHeading[id] = isMarching ? world.transform.heading[id] : squad.threatHeading[id];
  squad.isMarching[id] = isMarching ? 1 : 0;
  squad.exposure[id] = exposed / squad.members[id];
}

function hasThreatTurned({ squad }: BattleWorld, id: number): boolean {
  return cos(squad.threatHeading[id] - squad.laidHeading[id]) < 0.5;
}

function stanceAtHalt(world: BattleWorld, id: number): number {
  const hasTarget = world.weapon.target[id] !== 0;
  if (isUnderFire(world, id) || (hasTarget && typeOf(world, id).liesDownToFire)) return Stance.prone;
  return hasTarget || world.post.isChosen[id] === 1 ? Stance.crouched : Stance.standing;
}

/** The offset of a man's place in the formation or the line, narrowed until he can walk there. */
function fitToPattern(world: BattleWorld, id: number, slot: number, isMarching: boolean, out: Place): void {
  const { transform, squad } = world;
  const { formation, line } = world.content.movement.members;
  const pattern = (isMarching ? formation : line)[slot];
  const member = id * SLOTS_PER_SQUAD + slot;
  const right = pattern[0] + (noiseOf(member, 0) - 0.5) * LOOSENESS_METRES;
  const forward = pattern[1] + (noiseOf(member, 1) - 0.5) * LOOSENESS_METRES;
  const heading = isMarching ? transform.heading[id] : squad.threatHeading[id];
  const aheadX = sin(heading);
  const aheadZ = cos(heading);
  for (let i = 0; i < NARROWINGS.length; i++) {
    const across = right * NARROWINGS[i];
    const along = lerp(-slot * FILE_GAP_METRES, forward, NARROWINGS[i]);
    setPlace(out, aheadZ * across + aheadX * along, aheadZ * along - aheadX * across);
    if (canWalkTo(world, id, member, out)) return;
  }
  // Hemmed in: he closes on the centre, which always has a way through.
  setPlace(out, -aheadX * slot * HUDDLE_GAP_METRES, -aheadZ * slot * HUDDLE_GAP_METRES);
  if (!isMarching && !canWalkTo(world, id, member, out)) setPlace(out, 0, 0);
}

function sendMember(
  world: BattleWorld,
  id: number,
  slot: number,
  offset: Readonly<Place>,
  stance: number,
  isMarching: boolean,
): void {
  const { slots, transform } = world;
  const member = id * SLOTS_PER_SQUAD + slot;
  const isSamePlace =
    length2(offset.x - slots.nextX[member], offset.z - slots.nextZ[member]) < NEAR_ENOUGH_METRES;
  const keepsPace = isMarching === (world.squad.isMarching[id] === 1);
  if (isSamePlace && keepsPace && stance === slots.stance[member]) return;

  const pose = memberPose(world, id, slot, world.tick, world.scratch.pose);
  const fromX = pose.x - transform.x[id];
  const fromZ = pose.z - transform.z[id];
  const metres = length2(offset.x - fromX, offset.z - fromZ);
  const walks = metres >= NEAR_ENOUGH_METRES;
  const walkTicks = Math.ceil((metres / paceOf(world, id)) * TICKS_PER_SECOND);
  slots.lastX[member] = fromX;
  slots.lastZ[member] = fromZ;
  slots.nextX[member] = walks ? offset.x : fromX;
  slots.nextZ[member] = walks ? offset.z : fromZ;
  slots.changeTick[member] = world.tick;
  slots.arrivalTick[member] =
    world.tick + (walks ? Math.max(walkTicks, ticksIn(world.content.movement.members.stanceSeconds)) : 0);
  slots.lastHeading[member] = pose.heading;
  slots.lastStance[member] = pose.stance;
  slots.stance[member] = stance;
}

/** Puts every living man at the squad's centre, from where they fan out. */
export function gatherMembers(world: BattleWorld, id: number): void {
  const { slots, squad, transform } = world;
  squad.threatHeading[id] = transform.heading[id];
  for (let member = id * SLOTS_PER_SQUAD; member < (id + 1) * SLOTS_PER_SQUAD; member++) {
    if (slots.state[member] !== MemberState.alive) continue;
    slots.lastX[member] = slots.lastZ[member] = slots.nextX[member] = slots.nextZ[member] = 0;
    slots.lastStance[member] = slots.stance[member] = Stance.standing;
    slots.lastHeading[member] = transform.heading[id];
  }
  layMemberSlots(world, id);
}

/** Puts every man of a new squad straight in his place. */
export function formUp(world: BattleWorld, id: number): void {
  const { slots } = world;
  gatherMembers(world, id);
  for (let member = id * SLOTS_PER_SQUAD; member < (id + 1) * SLOTS_PER_SQUAD; member++) {
    slots.lastX[member] = slots.nextX[member];
    slots.lastZ[member] = slots.nextZ[member];
    slots.arrivalTick[member] = slots.changeTick[member];
  }
}
