import { lerp, radians } from '../../../engine/maths.ts';
import { TICK_SECONDS, ticksIn } from '../../../engine/time.ts';
import type { BattleWorld } from '../../../rules/world.ts';
import type { GunType } from '../../../schema/soldier-arms.ts';

/** A shot throws the aim up and aside, and widens the spread. */
export function kick({ gun, random }: BattleWorld, soldier: number, { recoil, spread }: GunType): void {
  const up = radians(lerp(recoil.hip, recoil.sights, gun.aimShare[soldier]));
  const aside = radians(random.player.between(-recoil.sideways, recoil.sideways));
  gun.recoilPitch[soldier] += up;
  gun.recoilHeading[soldier] += aside;
  gun.returningPitch[soldier] += up * recoil.returnShare;
  gun.returningHeading[soldier] += aside * recoil.returnShare;
  gun.returningTicks[soldier] = ticksIn(recoil.returnSeconds);
  gun.bloom[soldier] = Math.min(spread.mostGrowth - 1, gun.bloom[soldier] + spread.growthPerShot);
}

/** One tick in which the gun could have fired, and did not. */
export function settle({ gun }: BattleWorld, soldier: number, { spread }: GunType): void {
  const narrowing = ((spread.mostGrowth - 1) * TICK_SECONDS) / spread.settleSeconds;
  gun.bloom[soldier] = Math.max(0, gun.bloom[soldier] - narrowing);
  if (gun.returningTicks[soldier] === 0) return;
  // Fast at first and slowing evenly; the last tick takes all that is left.
  const share = 2 / (gun.returningTicks[soldier]-- + 1);
  gun.recoilPitch[soldier] -= gun.returningPitch[soldier] * share;
  gun.recoilHeading[soldier] -= gun.returningHeading[soldier] * share;
  gun.returningPitch[soldier] *= 1 - share;
  gun.returningHeading[soldier] *= 1 - share;
}
