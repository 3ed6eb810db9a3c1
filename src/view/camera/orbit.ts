import type { Vector } from '../../engine/vector.ts';
import type { Battlefield } from '../../space/battlefield.ts';
import { surfaceAt } from '../../space/footing.ts';
import type { Shot } from './shot.ts';

const GROUND_CLEARANCE_METRES = 1;

export function keepAboveGround(field: Battlefield, shot: Shot): void {
  const floor = Math.max(surfaceAt(field, shot.x, shot.z), field.waterLevel);
  shot.y = Math.max(shot.y, floor + GROUND_CLEARANCE_METRES);
}

/** Backs the shot away from a target, along the way that it faces. */
export function orbit(field: Battlefield, shot: Shot, target: Vector, distance: number): void {
  const level = Math.cos(shot.pitch) * distance;
  shot.x = target.x - Math.sin(shot.heading) * level;
  shot.y = target.y - Math.sin(shot.pitch) * distance;
  shot.z = target.z - Math.cos(shot.heading) * level;
  keepAboveGround(field, shot);
}
