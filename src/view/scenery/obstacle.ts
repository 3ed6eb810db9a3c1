import { noiseOf } from '../../engine/random.ts';
import { type Battlefield, OBSTACLE_KINDS, type ObstacleKind } from '../../space/battlefield.ts';
import { heightAt } from '../../space/terrain.ts';
import type { Point } from '../kit/shapes.ts';

/** Where something stands and which way it faces. */
export interface Spot {
  readonly x: number;
  readonly z: number;
  readonly heading: number;
}

/** One of the battlefield's boxes, in the form that is handy for dressing it. */
export interface Obstacle extends Spot {
  readonly kind: ObstacleKind;
  readonly width: number;
  readonly length: number;
  readonly bottom: number;
  readonly top: number;
  /** The terrain's height at its middle. */
  readonly ground: number;
}

export function listObstacles({ obstacles, terrain }: Battlefield): Obstacle[] {
  return Array.from({ length: obstacles.count }, (_, index) => ({
    kind: OBSTACLE_KINDS[obstacles.kind[index]],
    x: obstacles.x[index],
    z: obstacles.z[index],
    heading: obstacles.heading[index],
    width: obstacles.halfWidth[index] * 2,
    length: obstacles.halfLength[index] * 2,
    bottom: obstacles.bottom[index],
    top: obstacles.top[index],
    ground: heightAt(terrain, obstacles.x[index], obstacles.z[index]),
  }));
}

/** The same box, turned if need be so that its length is its longer side. */
export function lengthways(box: Obstacle): Obstacle {
  if (box.length >= box.width) return box;
  return { ...box, width: box.length, length: box.width, heading: box.heading + Math.PI / 2 };
}

/** A point at height `y`, some metres to the right of a spot and ahead of it. */
export function beside({ x, z, heading }: Spot, right: number, y: number, ahead: number): Point {
  const [sine, cosine] = [Math.sin(heading), Math.cos(heading)];
  return [x + right * cosine + ahead * sine, y, z - right * sine + ahead * cosine];
}

/** From 0 up to 1, and always the same for one spot and one question. */
export function chanceAt({ x, z }: Spot, question: number): number {
  return noiseOf(Math.round(x * 8) + question * 100_003, Math.round(z * 8));
}

export function pickAt<Choice>(spot: Spot, question: number, choices: readonly Choice[]): Choice {
  return choices[Math.floor(chanceAt(spot, question) * choices.length)];
}
