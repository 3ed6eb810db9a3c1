import { Phase } from '../../components/arena.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { ticksIn } from '../../engine/time.ts';
import {
  abilityAt,
  announce,
  endOfUses,
  enterPhase,
  firstUseOf,
  setAim,
} from '../../rules/arena/abilities.ts';
import { findAim } from '../../rules/arena/aiming.ts';
import { isFighting } from '../../rules/arena/fighters.ts';
import { applyEffects } from '../../rules/arena/harm.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';
import { act, shoot } from './abilities/actions.ts';

/** Takes each ability in use through its wind-up, its action and its recovery, and starts its cooldown. */
export function abilitiesSystem(world: ArenaWorld, fighters: Readonly<Batch>): void {
  const { inUse, phase } = world.abilities;
  for (let i = 0; i < fighters.count; i++) {
    const id = fighters.ids[i];
    if (inUse[id] === 0 || !isFighting(world, id)) continue;
    for (let use = firstUseOf(id); use < endOfUses(world, id); use++) {
      if (phase[use] === Phase.windUp) windUp(world, id, use);
      if (phase[use] === Phase.active) stayActive(world, id, use);
      if (phase[use] === Phase.recovery && world.tick >= world.abilities.untilTick[use])
        enterPhase(world, id, use, Phase.idle, abilityAt(world, use).cooldownSeconds);
    }
  }
}

function followTarget(world: ArenaWorld, id: number, use: number): void {
  const { there } = world.workshop;
  if (findAim(world, id, abilityAt(world, use), there)) setAim(world, use, there);
}

function windUp(world: ArenaWorld, id: number, use: number): void {
  const ability = abilityAt(world, use);
  const ticksLeft = world.abilities.untilTick[use] - world.tick;
  // A teleport's place was shown when it began.
  if (ticksLeft >= ticksIn(ability.lockSeconds) && ability.action.type !== 'teleport')
    followTarget(world, id, use);
  if (ticksLeft > 0) return;
  enterPhase(world, id, use, Phase.active, ability.activeSeconds);
  if (ability.action.type !== 'projectile') announce(world, 'released', id, use);
  act(world, id, use);
  applyEffects(world, id, ability, 'self', id);
}

function stayActive(world: ArenaWorld, id: number, use: number): void {
  const { fromTick, untilTick, shotsFired } = world.abilities;
  const { action, lockSeconds, activeSeconds, recoverySeconds } = abilityAt(world, use);
  while (action.type === 'projectile' && shotsFired[use] < action.shots) {
    if (world.tick < fromTick[use] + ticksIn((activeSeconds * shotsFired[use]) / action.shots)) break;
    if (lockSeconds === 0) followTarget(world, id, use);
    shotsFired[use]++;
    shoot(world, id, use, action);
  }
  if (world.tick >= untilTick[use]) enterPhase(world, id, use, Phase.recovery, recoverySeconds);
}
