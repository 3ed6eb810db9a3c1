import { Missiles } from '../../components/aircraft.ts';
import { length3, radians } from '../../engine/maths.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import { setVector } from '../../engine/vector.ts';
import { floorAt } from '../../rules/aircraft.ts';
import { strike } from '../../rules/damage.ts';
import { litFor } from '../../rules/laser.ts';
import { type BattleWorld, distanceTo, isFielded, typeOf } from '../../rules/world.ts';

/** Flies the bots' missiles. One that was meant to miss bursts beside its target. */
export function missilesSystem(world: BattleWorld): void {
  const { count } = world.missileCount;
  for (let row = count[0] - 1; row >= 0; row--) {
    if (fly(world, row)) continue;
    const { missiles } = world;
    const burst = world.events.emit(
      'missileBurst',
      world.entities.resolve(missiles.shooter[row]),
      0,
      missiles.weapon[row],
    );
    setVector(burst.at, missiles.x[row], missiles.y[row], missiles.z[row]);
    world.stores.moveRow(Missiles, --count[0], row);
  }
}

/** False when its flight is over. */
function fly(world: BattleWorld, row: number): boolean {
  const { missiles } = world;
  followLaser(world, row);
  const target = world.entities.resolve(missiles.target[row]);
  if (isFielded(world, target) && home(world, row, target)) return false;
  missiles.x[row] += missiles.velocityX[row] * TICK_SECONDS;
  missiles.y[row] += missiles.velocityY[row] * TICK_SECONDS;
  missiles.z[row] += missiles.velocityZ[row] * TICK_SECONDS;
  return (
    world.tick < missiles.burnoutTick[row] &&
    missiles.y[row] > floorAt(world, missiles.x[row], missiles.z[row])
  );
}

/** Whatever it was fired at, and however badly, it rides down to what the player's dot is on. */
function followLaser(world: BattleWorld, row: number): void {
  const { missiles, entities } = world;
  const lit = litFor(world, entities.resolve(missiles.shooter[row]));
  const { suits, range } = world.content.weaponTypes[missiles.weapon[row]];
  if (!lit || !suits[typeOf(world, lit).targetClass]) return;
  if (distanceTo(world, lit, missiles.x[row], missiles.z[row]) > range) return;
  missiles.target[row] = entities.refOf(lit);
  missiles.isTrue[row] = 1;
}

/** Turns toward the target, and returns whether it has got there. */
function home(world: BattleWorld, row: number, target: number): boolean {
  const { missiles, transform } = world;
  const { fuseMetres, missMetres, turnRate } = world.content.air.missiles;
  const weapon = world.content.weaponTypes[missiles.weapon[row]];
  const awayX = transform.x[target] + (missiles.isTrue[row] ? 0 : missMetres) - missiles.x[row];
  const awayY = transform.y[target] + typeOf(world, target).height / 2 - missiles.y[row];
  const awayZ = transform.z[target] - missiles.z[row];
  const metres = length3(awayX, awayY, awayZ);
  if (metres <= fuseMetres) {
    if (missiles.isTrue[row]) strike(world, target, weapon, world.entities.resolve(missiles.shooter[row]));
    return true;
  }
  // It pulls harder as it closes, or a crossing target would always slip past.
  const pull = (weapon.speed * (radians(turnRate) + (3 * weapon.speed) / metres) * TICK_SECONDS) / metres;
  const velocityX = missiles.velocityX[row] + awayX * pull;
  const velocityY = missiles.velocityY[row] + awayY * pull;
  const velocityZ = missiles.velocityZ[row] + awayZ * pull;
  const scale = weapon.speed / Math.max(1, length3(velocityX, velocityY, velocityZ));
  missiles.velocityX[row] = velocityX * scale;
  missiles.velocityY[row] = velocityY * scale;
  missiles.velocityZ[row] = velocityZ * scale;
  return false;
}
