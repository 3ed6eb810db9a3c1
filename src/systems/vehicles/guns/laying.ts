import { NOBODY } from '../../../engine/entities.ts';
import { clamp, moveToward, PI, radians, turnToward, wrapAngle } from '../../../engine/maths.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../../engine/time.ts';
import { crewTypeOf, sightOf } from '../../../rules/crew/aboard.ts';
import { advanceShare } from '../../../rules/player/progress.ts';
import { directionOf, enemyInCone } from '../../../rules/player/sighting.ts';
import { type BattleWorld, typeOf } from '../../../rules/world.ts';
import type { Armament } from '../../../schema/crew.ts';
import { TARGET_CLASSES } from '../../../schema/units.ts';

/** A seeker looks afresh this often. */
const SEEK_TICKS = TICKS_PER_SECOND / 10;

/** Swings the gun toward where he looks, as far as its mounting allows. */
export function layGun(
  world: BattleWorld,
  soldier: number,
  vehicle: number,
  { arc, elevation }: Armament,
): void {
  const { transform, weapon } = world;
  const most = radians(crewTypeOf(world, vehicle).turretRate) * TICK_SECONDS;
  const nose = transform.heading[vehicle];
  const swung = turnToward(weapon.aimHeading[vehicle], transform.heading[soldier], most);
  const reach = Math.min(PI, radians(arc));
  weapon.aimHeading[vehicle] = wrapAngle(nose + clamp(wrapAngle(swung - nose), -reach, reach));
  const level = typeOf(world, vehicle).moves === 'wing' ? transform.pitch[vehicle] : 0;
  const raised = moveToward(weapon.aimPitch[vehicle], transform.pitch[soldier], most);
  weapon.aimPitch[vehicle] = level + clamp(raised - level, radians(elevation[0]), radians(elevation[1]));
}

/** A guided armament locks on to the enemy that he keeps it on. */
export function seek(world: BattleWorld, soldier: number, vehicle: number, { lock }: Armament): void {
  const { seat, entities } = world;
  if (!lock) {
    seat.lockTarget[soldier] = seat.lockShare[soldier] = 0;
    return;
  }
  if (world.tick % SEEK_TICKS === 0) {
    const found = entities.refOf(quarryOf(world, vehicle, lock));
    if (found !== seat.lockTarget[soldier]) seat.lockShare[soldier] = 0;
    seat.lockTarget[soldier] = found;
  }
  const target = entities.resolve(seat.lockTarget[soldier]);
  if (target === NOBODY || seat.lockShare[soldier] === 1) return;
  seat.lockShare[soldier] = advanceShare(seat.lockShare[soldier], lock.seconds);
  if (seat.lockShare[soldier] === 1) world.events.emit('locked', soldier, target);
}

/** Of the first class in the seeker's list that has one in its cone. */
function quarryOf(world: BattleWorld, vehicle: number, lock: NonNullable<Armament['lock']>): number {
  const { from, direction } = world.scratch.player;
  const side = world.unit.side[vehicle];
  sightOf(world, vehicle, from);
  directionOf(world.weapon.aimHeading[vehicle], world.weapon.aimPitch[vehicle], direction);
  let quarry = NOBODY;
  for (let i = 0; i < lock.on.length && quarry === NOBODY; i++) {
    const targetClass = TARGET_CLASSES.indexOf(lock.on[i]);
    quarry = enemyInCone(world, side, from, direction, lock.range, radians(lock.cone), targetClass);
  }
  return quarry;
}
