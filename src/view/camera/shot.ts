import { NOBODY } from '../../engine/entities.ts';
import { clamp, radians } from '../../engine/maths.ts';
import type { Vector } from '../../engine/vector.ts';

const REFERENCE_ASPECT = 16 / 9;
const STEEPEST_PITCH = radians(88);

/** Where a picture is taken from. Cameras are plain arithmetic that fills one in. */
export interface Shot extends Vector {
  heading: number;
  pitch: number;
  /** Radians across a 16:9 screen. */
  fieldOfView: number;
  /** Through the player's eyes, with his weapon in view. */
  isFirstPerson: boolean;
  /** That weapon sways with his steps. */
  bobs: boolean;
  /** The one that the eye is inside, which is not drawn; or nobody. */
  hiddenVehicle: number;
}

export function createShot(fieldOfViewDegrees: number): Shot {
  return {
    x: 0,
    y: 0,
    z: 0,
    heading: 0,
    pitch: 0,
    fieldOfView: radians(fieldOfViewDegrees),
    isFirstPerson: false,
    bobs: false,
    hiddenVehicle: NOBODY,
  };
}

/** Half the picture's height at one metre from the eye. It is the same on a screen of any shape. */
export function halfHeightOf(shot: Shot): number {
  return Math.tan(shot.fieldOfView / 2) / REFERENCE_ASPECT;
}

export function turnShot(shot: Shot, right: number, up: number): void {
  shot.heading += right;
  shot.pitch = clamp(shot.pitch + up, -STEEPEST_PITCH, STEEPEST_PITCH);
}

export function pointShotAt(shot: Shot, target: Vector): void {
  const [x, y, z] = [target.x - shot.x, target.y - shot.y, target.z - shot.z];
  shot.heading = Math.atan2(x, z);
  shot.pitch = clamp(Math.atan2(y, Math.hypot(x, z)), -STEEPEST_PITCH, STEEPEST_PITCH);
}

/** A place as the eye has it: `out.x` metres to the right, `out.y` up and `out.z` ahead. */
export function seenFrom(shot: Shot, x: number, y: number, z: number, out: Vector): Vector {
  const sinHeading = Math.sin(shot.heading);
  const cosHeading = Math.cos(shot.heading);
  const level = (x - shot.x) * sinHeading + (z - shot.z) * cosHeading;
  out.x = (x - shot.x) * cosHeading - (z - shot.z) * sinHeading;
  out.y = (y - shot.y) * Math.cos(shot.pitch) - level * Math.sin(shot.pitch);
  out.z = (y - shot.y) * Math.sin(shot.pitch) + level * Math.cos(shot.pitch);
  return out;
}
