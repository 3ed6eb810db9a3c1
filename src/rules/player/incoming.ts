import type { BattleEvent } from '../../components/events.ts';
import { cos, headingOf, length3, lerp, sin, TWO_PI } from '../../engine/maths.ts';
import { setVector } from '../../engine/vector.ts';
import type { WeaponType } from '../../schema/unit-types.ts';
import { castRay } from '../../space/collision.ts';
import { surfaceAt } from '../../space/footing.ts';
import type { BattleWorld } from '../world.ts';
import { soldierEye } from './presence.ts';

/** As a share of his eye's height. */
const CHEST = 0.8;

/** Ends a bot's shot at the player on his chest. */
export function traceHit(world: BattleWorld, shot: BattleEvent): void {
  soldierEye(world, shot.object, shot.to);
  shot.to.y = lerp(world.transform.y[shot.object], shot.to.y, CHEST);
  shot.amount = 1;
}

/** Sends a bullet past him and on into whatever is behind; anything heavier lands on the ground nearby. */
export function traceMiss(world: BattleWorld, shot: BattleEvent, weapon: WeaponType): void {
  const { least, most, nearWithin, blastClearance } = world.content.danger.misses;
  const wide = world.random.player.between(least, most);
  const around = world.random.player.between(0, TWO_PI);
  const { to } = shot;
  soldierEye(world, shot.object, to);
  if (weapon.kind !== 'bullet') {
    to.x += sin(around) * (wide + blastClearance);
    to.z += cos(around) * (wide + blastClearance);
    to.y = Math.max(world.field.waterLevel, surfaceAt(world.field, to.x, to.z));
    return;
  }
  const heading = headingOf(to.x - shot.at.x, to.z - shot.at.z);
  const aside = wide * cos(around);
  setVector(to, to.x + cos(heading) * aside, to.y + wide * sin(around), to.z - sin(heading) * aside);
  if (wide < nearWithin)
    setVector(world.events.emit('nearMiss', shot.subject, shot.object).at, to.x, to.y, to.z);
  flyOn(world, shot);
}

function flyOn(world: BattleWorld, { at, to }: BattleEvent): void {
  const { rayHit } = world.scratch.player;
  const distance = Math.max(1, length3(to.x - at.x, to.y - at.y, to.z - at.z));
  const stretch = 1 + world.content.danger.misses.overshoot / distance;
  setVector(to, lerp(at.x, to.x, stretch), lerp(at.y, to.y, stretch), lerp(at.z, to.z, stretch));
  if (castRay(world.field, at, to, rayHit)) setVector(to, rayHit.x, rayHit.y, rayHit.z);
}
