import { CARRIED_WEAPONS } from '../../schema/assets.ts';
import { SIDES } from '../../schema/fields.ts';
import type { Point } from '../kit/shapes.ts';
import type { Skin } from '../kit/skin.ts';
import type { Colour } from '../palette.ts';
import type { BakedAnimation } from './animation.ts';

/** A look is a side and a weapon: what tells one soldier from another of the same figure. */
export const LOOK_COUNT = SIDES.length * CARRIED_WEAPONS.length;

export function lookOf(side: number, weapon: number): number {
  return side * CARRIED_WEAPONS.length + weapon;
}

export function sideOfLook(look: number): number {
  return Math.floor(look / CARRIED_WEAPONS.length);
}

export function weaponOfLook(look: number): number {
  return look % CARRIED_WEAPONS.length;
}

/** One corner of a triangle, on the body at rest. */
export interface OutfitVertex {
  readonly position: Point;
  readonly normal: Point;
  readonly colour: Colour;
  readonly bone: number;
  /** An index into `PARTS`, which chooses the details that are painted on it. */
  readonly part: number;
  /** How much of the weapon's kick moves it, from 0 to 1. */
  readonly recoil: number;
}

/** Triangles, three corners each. */
export type Outfit = readonly OutfitVertex[];

/** What a band draws for a soldier: shapes, and the animation that moves them. It belongs to no scene. */
export interface Figure {
  readonly animation: BakedAnimation;
  /** From a model file, a draw call each. Their `joints` and `weights` tie them to the animation's bones. */
  readonly skins: readonly Skin[];
  /** What is built in code, by look, or nothing. The same draw call serves them all. */
  readonly outfits: readonly Outfit[];
  /** Whether pouches, faces and patches are painted on the outfits. */
  readonly isPainted: boolean;
  /** The bone whose origin is the weapon's grip, with the barrel along z. */
  readonly weaponBone: number;
}
