import { Button } from '../../../components/commands.ts';
import { moveToward, radians, sin, TWO_PI } from '../../../engine/maths.ts';
import { secondsIn, TICK_SECONDS } from '../../../engine/time.ts';
import { isDown } from '../../../rules/player/controls.ts';
import { equipmentInHand } from '../../../rules/player/kit.ts';
import { stanceOf } from '../../../rules/player/presence.ts';
import { advanceShare } from '../../../rules/player/progress.ts';
import type { BattleWorld } from '../../../rules/world.ts';
import type { Scope } from '../../../schema/soldier-arms.ts';

/** The aim wanders in a figure of eight, which fades while he holds his breath. */
export function sway(world: BattleWorld, soldier: number, scope: Scope): void {
  const { gun } = world;
  const isScoped = gun.aimShare[soldier] > 0 && !equipmentInHand(world, soldier);
  breathe(world, soldier, scope, isScoped);
  const goal = isScoped && !gun.isHoldingBreath[soldier] ? scope.sway[stanceOf(world, soldier)] : 0;
  gun.swaySize[soldier] = moveToward(
    gun.swaySize[soldier],
    goal,
    (scope.sway.standing * TICK_SECONDS) / scope.steadySeconds,
  );
  const phase = (TWO_PI * secondsIn(world.tick)) / scope.swaySeconds;
  const heading = radians(gun.swaySize[soldier]) * sin(phase);
  const pitch = (radians(gun.swaySize[soldier]) * sin(2 * phase)) / 2;
  gun.recoilHeading[soldier] += heading - gun.swayHeading[soldier];
  gun.recoilPitch[soldier] += pitch - gun.swayPitch[soldier];
  gun.swayHeading[soldier] = heading;
  gun.swayPitch[soldier] = pitch;
}

/** Once out of breath, he must get all of it back before he can hold it again. */
function breathe(
  world: BattleWorld,
  soldier: number,
  { breathSeconds, recoverySeconds }: Scope,
  isScoped: boolean,
): void {
  const { breathUsed, isOutOfBreath, isHoldingBreath } = world.gun;
  const holds = isScoped && !isOutOfBreath[soldier] && isDown(world, soldier, Button.holdBreath);
  isHoldingBreath[soldier] = Number(holds);
  breathUsed[soldier] = holds
    ? advanceShare(breathUsed[soldier], breathSeconds)
    : 1 - advanceShare(1 - breathUsed[soldier], recoverySeconds);
  if (breathUsed[soldier] === 0 || breathUsed[soldier] === 1) isOutOfBreath[soldier] = breathUsed[soldier];
}
