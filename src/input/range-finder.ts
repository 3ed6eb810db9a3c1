import { NOBODY } from '../engine/entities.ts';
import { length3, radians, square } from '../engine/maths.ts';
import { createVector, setVector, type Vector } from '../engine/vector.ts';
import { armamentOf } from '../rules/crew/aboard.ts';
import { ANY_CLASS, directionOf, enemyInCone } from '../rules/player/sighting.ts';
import type { BattleWorld } from '../rules/world.ts';
import { castRay, createRayHit } from '../space/collision.ts';
import type { Shot } from '../view/camera/shot.ts';

const NEAREST_METRES = 20;
const FARTHEST_METRES = 2500;
/** An enemy this near to the middle of the picture is taken to be what he means. */
const CONE = radians(1.5);

/**
 * Finds how far off the thing in the middle of the picture is. A gun can then be laid on it, though the chase
 * camera is metres above the gun, and though a shot drops.
 */
export class RangeFinder {
  /** From the gun. */
  metres = FARTHEST_METRES;
  /** False while he looks at the sky. */
  hasEcho = false;
  /** How far a shot drops on the way. */
  dropMetres = 0;
  /** How much higher than he looks the gun must point, in radians. */
  elevation = 0;
  private readonly direction = createVector();
  private readonly end = createVector();
  private readonly hit = createRayHit();

  constructor(
    private readonly world: BattleWorld,
    private readonly soldier: number,
  ) {}

  /** `gun` is where shots leave from. */
  measure(shot: Shot, gun: Vector): void {
    const { direction } = this;
    const projectile = armamentOf(this.world, this.soldier)?.projectileType;
    directionOf(shot.heading, shot.pitch, direction);
    const behindGun = length3(gun.x - shot.x, gun.y - shot.y, gun.z - shot.z);
    const reach = Math.max(behindGun + NEAREST_METRES, this.echo(shot));
    const rise = shot.y + direction.y * reach - gun.y;
    const level = Math.hypot(shot.x + direction.x * reach - gun.x, shot.z + direction.z * reach - gun.z);
    this.hasEcho = reach < FARTHEST_METRES;
    this.metres = Math.hypot(rise, level);
    this.dropMetres =
      projectile && this.hasEcho ? (projectile.gravity / 2) * square(this.metres / projectile.speed) : 0;
    this.elevation = Math.atan2(rise + this.dropMetres, level) - shot.pitch;
  }

  private echo(shot: Shot): number {
    const { world, direction, end, hit } = this;
    const { x, y, z } = world.transform;
    const side = world.soldier.side[this.soldier];
    const enemy = enemyInCone(world, side, shot, direction, FARTHEST_METRES, CONE, ANY_CLASS);
    if (enemy !== NOBODY) return length3(x[enemy] - shot.x, y[enemy] - shot.y, z[enemy] - shot.z);
    const far = FARTHEST_METRES;
    setVector(end, shot.x + direction.x * far, shot.y + direction.y * far, shot.z + direction.z * far);
    return castRay(world.field, shot, end, hit) ? hit.share * far : far;
  }
}
