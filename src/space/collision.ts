import { clamp, length2, lerp } from '../engine/maths.ts';
import { setPlace, setVector, type Place, type Vector } from '../engine/vector.ts';
import type { Battlefield } from './battlefield.ts';
import { cellAt, nextCell } from './cells.ts';
import { deckAt } from './footing.ts';
import { across, along, xOn, zOn, type Footprint } from './geometry.ts';
import { boxEntry, distanceToSolid, trunkEntry, type Solid } from './solid.ts';
import { heightAt, terrainEntry } from './terrain.ts';

/** In a corner, leaving one wall can mean entering the other. */
const PUSH_PASSES = 4;
/** An overlap this slight is rounding. */
const TOUCHING = 1e-3;

/** Slides an upright capsule out of the trunks and boxes that overlap it. True if it was moved. */
export function pushOutOfObstacles(
  field: Battlefield,
  position: Place,
  radius: number,
  feetY: number,
  headY: number,
): boolean {
  const { cells, solids, solidsByCell } = field.index;
  for (let pass = 0; pass < PUSH_PASSES; pass++) {
    const cell = cellAt(cells, position.x, position.z);
    let wasPushed = false;
    for (let i = solidsByCell.first[cell]; i < solidsByCell.first[cell + 1]; i++) {
      const solid = solids[solidsByCell.items[i]];
      if (solid.top <= feetY || solid.bottom >= headY) continue;
      if (distanceToSolid(solid, position.x, position.z) >= radius - TOUCHING) continue;
      if (solid.isTree) pushOutOfTrunk(solid, position, radius);
      else pushOutOfBox(solid, position, radius);
      wasPushed = true;
    }
    if (!wasPushed) return pass > 0;
  }
  return true;
}

function pushOutOfTrunk(tree: Solid, position: Place, radius: number): void {
  const distance = length2(position.x - tree.x, position.z - tree.z);
  const clear = tree.halfWidth + radius;
  if (distance === 0) setPlace(position, tree.x + clear, tree.z);
  else
    setPlace(
      position,
      lerp(tree.x, position.x, clear / distance),
      lerp(tree.z, position.z, clear / distance),
    );
}

export function pushOutOfBox(box: Footprint, position: Place, radius: number): void {
  let right = across(box, position.x, position.z);
  let ahead = along(box, position.x, position.z);
  const edgeRight = clamp(right, -box.halfWidth, box.halfWidth);
  const edgeAhead = clamp(ahead, -box.halfLength, box.halfLength);
  const gap = length2(right - edgeRight, ahead - edgeAhead);
  if (gap > 0) {
    right = lerp(edgeRight, right, radius / gap);
    ahead = lerp(edgeAhead, ahead, radius / gap);
  } else if (box.halfWidth - Math.abs(right) < box.halfLength - Math.abs(ahead)) {
    right = (box.halfWidth + radius) * (right < 0 ? -1 : 1);
  } else {
    ahead = (box.halfLength + radius) * (ahead < 0 ? -1 : 1);
  }
  setPlace(position, xOn(box, right, ahead), zOn(box, right, ahead));
}

/** What a body would land on: the ground, or the highest deck or box under it that is not above `highestY`. */
export function supportAt(
  field: Battlefield,
  x: number,
  z: number,
  radius: number,
  highestY: number,
): number {
  const { cells, solids, solidsByCell } = field.index;
  let support = heightAt(field.terrain, x, z);
  const deck = deckAt(field, x, z);
  if (deck && deck.top <= highestY) support = Math.max(support, deck.top);
  const cell = cellAt(cells, x, z);
  for (let i = solidsByCell.first[cell]; i < solidsByCell.first[cell + 1]; i++) {
    const solid = solids[solidsByCell.items[i]];
    if (solid.isTree || solid.top > highestY || solid.top <= support) continue;
    if (distanceToSolid(solid, x, z) <= Math.max(0, radius - 2 * TOUCHING)) support = solid.top;
  }
  return support;
}

export interface RayHit extends Vector {
  /** Of the way from the ray's start to its end. */
  share: number;
  /** A bridge's deck is ground. */
  surface: 'ground' | 'water' | 'obstacle';
}

export function createRayHit(): RayHit {
  return { share: 0, x: 0, y: 0, z: 0, surface: 'ground' };
}

/** Finds the first thing that a line meets. `hit` means nothing when the answer is false. */
export function castRay(field: Battlefield, from: Vector, to: Vector, hit: RayHit): boolean {
  const { cells, ceiling } = field.index;
  const stepX = to.x - from.x;
  const stepZ = to.z - from.z;
  hit.share = Infinity;
  if (from.y >= field.waterLevel && to.y < field.waterLevel) {
    keepFirst(hit, (from.y - field.waterLevel) / (from.y - to.y), 'water');
  }
  for (let share = 0; share < Math.min(1, hit.share);) {
    const next = nextCell(cells, from.x, from.z, stepX, stepZ, share);
    const middle = (share + next) / 2;
    const cell = cellAt(cells, from.x + stepX * middle, from.z + stepZ * middle);
    if (lerp(from.y, to.y, to.y < from.y ? next : share) <= ceiling[cell]) {
      keepFirst(hit, terrainEntry(field.terrain, from, to, share, next), 'ground');
      castInCell(field, cell, from, to, hit);
    }
    share = next;
  }
  if (hit.share > 1) return false;
  setVector(hit, from.x + stepX * hit.share, lerp(from.y, to.y, hit.share), from.z + stepZ * hit.share);
  return true;
}

function castInCell({ index }: Battlefield, cell: number, from: Vector, to: Vector, hit: RayHit): void {
  const { first, items } = index.solidsByCell;
  for (let i = first[cell]; i < first[cell + 1]; i++) {
    const solid = index.solids[items[i]];
    keepFirst(hit, solid.isTree ? trunkEntry(solid, from, to) : boxEntry(solid, from, to), 'obstacle');
  }
  if (!index.isNearDeck[cell]) return;
  for (let i = 0; i < index.decks.length; i++) keepFirst(hit, boxEntry(index.decks[i], from, to), 'ground');
}

function keepFirst(hit: RayHit, share: number, surface: RayHit['surface']): void {
  if (share >= hit.share) return;
  hit.share = share;
  hit.surface = surface;
}
