import { Phase } from '../../components/arena.ts';
import { Button } from '../../components/commands.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { cos, length2, sin } from '../../engine/maths.ts';
import { TICK_SECONDS } from '../../engine/time.ts';
import { abilityAt, endOfUses, firstUseOf, paceOf, requestAbility } from '../../rules/arena/abilities.ts';
import { attributeOf, fullValueOf } from '../../rules/arena/attributes.ts';
import { aimHeadingOf } from '../../rules/arena/reach.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';
import { isDown, wasPressed } from '../../rules/player/controls.ts';
import { Attribute } from '../../schema/arena/abilities.ts';
import { supportAt } from '../../space/collision.ts';

const BUTTONS = ['dodge', 'block'] as const;
const STOW_SECONDS = 0.1;
/** A dash ends this far short of a drop, which is room enough to stop in. */
const BRINK_METRES = 0.9;

/** The player's buttons ask for abilities, and those in use take hold of his legs and his gun. */
export function footworkSystem(world: ArenaWorld, soldiers: Readonly<Batch>): void {
  for (let i = 0; i < soldiers.count; i++) {
    const id = soldiers.ids[i];
    for (const name of BUTTONS) press(world, id, Button[name], world.arena.rules.player.buttons[name]);
    limitSpeed(world, id);
    for (let use = firstUseOf(id); use < endOfUses(world, id); use++) {
      if (world.abilities.phase[use] !== Phase.idle) obey(world, id, use);
    }
  }
}

/** A held ability starts as soon as it can, and lasts until its button is let go. */
function press(world: ArenaWorld, id: number, button: number, tag: string): void {
  const { phase, untilTick } = world.abilities;
  if (!isDown(world, id, button)) return;
  if (wasPressed(world, id, button)) requestAbility(world, id, tag);
  for (let use = firstUseOf(id); use < endOfUses(world, id); use++) {
    const { held, answersTo } = abilityAt(world, use);
    if (!held || !answersTo.has(tag)) continue;
    if (phase[use] === Phase.idle) requestAbility(world, id, tag);
    else if (phase[use] === Phase.active) untilTick[use] = Math.max(untilTick[use], world.tick + 1);
  }
}

function limitSpeed(world: ArenaWorld, id: number): void {
  const { gait } = world;
  const { sprint } = world.content.soldier;
  const full = fullValueOf(world, id, Attribute.speed);
  const allowed = attributeOf(world, id, Attribute.speed) * paceOf(world, id);
  const most = allowed < full ? allowed : sprint.speed;
  const speed = length2(gait.velocityX[id], gait.velocityZ[id]);
  if (speed <= most) return;
  gait.velocityX[id] *= most / speed;
  gait.velocityZ[id] *= most / speed;
}

function obey(world: ArenaWorld, id: number, use: number): void {
  const { gait, kit, transform, field } = world;
  const { action, stowsWeapon } = abilityAt(world, use);
  if (stowsWeapon) kit.stowedShare[id] = Math.min(1, kit.stowedShare[id] + TICK_SECONDS / STOW_SECONDS);
  if (action.type !== 'dash' || world.abilities.phase[use] !== Phase.active) return;
  const heading = aimHeadingOf(world, id, use);
  const aheadX = transform.x[id] + sin(heading) * BRINK_METRES;
  const aheadZ = transform.z[id] + cos(heading) * BRINK_METRES;
  const speed = supportAt(field, aheadX, aheadZ, 0, Infinity) < 0 ? 0 : action.speed;
  gait.velocityX[id] = sin(heading) * speed;
  gait.velocityZ[id] = cos(heading) * speed;
}
