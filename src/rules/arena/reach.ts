import { cos, headingOf, length2, radians, sin, wrapAngle } from '../../engine/maths.ts';
import { abilityAt } from './abilities.ts';
import { heightOf, radiusOf } from './fighters.ts';
import type { ArenaWorld } from './world.ts';

/** The heading from a fighter to where one of its abilities is aimed. */
export function aimHeadingOf({ abilities, transform }: ArenaWorld, id: number, use: number): number {
  return headingOf(abilities.aimX[use] - transform.x[id], abilities.aimZ[use] - transform.z[id]);
}

/** Whether a blow, a column or a sweep would catch someone if it were released now. */
export function wouldCatch(world: ArenaWorld, id: number, use: number, victim: number): boolean {
  const { action } = abilityAt(world, use);
  const { x, y, z } = world.transform;
  const heading = aimHeadingOf(world, id, use);
  const awayX = x[victim] - x[id];
  const awayZ = z[victim] - z[id];
  const gap = length2(awayX, awayZ) - radiusOf(world, victim);
  const offAim = Math.abs(wrapAngle(headingOf(awayX, awayZ) - heading));
  switch (action.type) {
    case 'melee':
      return (
        gap <= action.reach &&
        offAim <= radians(action.arc) &&
        Math.abs(y[victim] - y[id]) < heightOf(world, id)
      );
    case 'column': {
      const aside = Math.abs(awayX * cos(heading) - awayZ * sin(heading));
      return (
        gap <= action.length && offAim < Math.PI / 2 && aside <= action.width / 2 + radiusOf(world, victim)
      );
    }
    case 'sweep':
      return (
        gap <= action.length &&
        offAim <= radians(action.arc) &&
        y[victim] + heightOf(world, victim) > y[id] + action.height
      );
    default:
      return false;
  }
}
