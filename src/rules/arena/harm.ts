import {
  Abilities,
  Active,
  EFFECT_SLOTS,
  Effects,
  Fallen,
  Fighter,
  Legs,
  Phase,
} from '../../components/arena.ts';
import { DeathCause } from '../../components/soldier.ts';
import { headingOf, radians, wrapAngle } from '../../engine/maths.ts';
import { ticksIn } from '../../engine/time.ts';
import { type Place, setVector } from '../../engine/vector.ts';
import { type AbilityType, Attribute, type EffectType } from '../../schema/arena/abilities.ts';
import { hurtPlayer } from '../player/health.ts';
import { stop } from '../world.ts';
import { abilityAt, endOfUses, firstUseOf } from './abilities.ts';
import { addToAttribute, attributeOf, fullValueOf } from './attributes.ts';
import { fillTeamGrids, isFighting, partOf } from './fighters.ts';
import { alert } from './perception.ts';
import type { ArenaWorld } from './world.ts';

const LOST_AT_DEATH = [Active, Fighter, Abilities, Effects, Legs];

/** What a fighter's active abilities make of damage that comes from a place. */
export function damageFactorOf(world: ArenaWorld, id: number, from: Place): number {
  const { abilities, transform } = world;
  let factor = 1;
  for (let use = firstUseOf(id); use < endOfUses(world, id); use++) {
    const { damageTaken } = abilityAt(world, use);
    if (!damageTaken || abilities.phase[use] !== Phase.active) continue;
    const bearing = headingOf(from.x - transform.x[id], from.z - transform.z[id]) - transform.heading[id];
    if (Math.abs(wrapAngle(bearing)) <= radians(damageTaken.arc)) factor *= damageTaken.factor;
  }
  return factor;
}

/** `attacker` may be nobody. A monster that is still arriving cannot be hurt. */
export function wound(world: ArenaWorld, id: number, damage: number, attacker: number): void {
  if (world.soldier.has[id]) return hurtPlayer(world, id, damage, DeathCause.shot, attacker);
  if (!world.active.has[id]) return;
  addToAttribute(world, id, Attribute.health, -damage);
  world.monster.hurtTick[id] = world.tick;
  const kills = attributeOf(world, id, Attribute.health) === 0;
  if (world.soldier.has[attacker]) {
    const hit = world.events.emit('hit', attacker, id, Number(kills));
    hit.amount = damage;
    partOf(world, id, 0.5, hit.at);
    if (kills) world.soldier.kills[attacker]++;
  }
  if (kills) fall(world, id, attacker);
  else if (attacker !== id) alert(world, id, attacker);
}

function fall(world: ArenaWorld, id: number, killer: number): void {
  const { entities, transform } = world;
  for (const component of LOST_AT_DEATH) entities.remove(id, component);
  // A restored world would not have it in the grids, so this one must not either.
  fillTeamGrids(world);
  entities.add(id, Fallen);
  world.fallen.diedTick[id] = world.tick;
  stop(world, id);
  setVector(world.events.emit('destroyed', id, killer).at, transform.x[id], transform.y[id], transform.z[id]);
}

/** An ability has reached someone, from a place. What he is doing may lessen it, or turn it aside wholly. */
export function landOn(
  world: ArenaWorld,
  victim: number,
  ability: AbilityType,
  user: number,
  from: Place,
): void {
  const factor = damageFactorOf(world, victim, from);
  if (factor < 1) noteParry(world, victim, user, factor);
  if (factor > 0) applyEffects(world, victim, ability, 'target', user, factor);
}

export function noteParry(world: ArenaWorld, victim: number, attacker: number, factor: number): void {
  const parry = world.events.emit('parried', victim, attacker);
  parry.amount = factor;
  partOf(world, victim, 0.5, parry.at);
}

export function applyEffects(
  world: ArenaWorld,
  id: number,
  { effectTypes }: AbilityType,
  on: EffectType['on'],
  user: number,
  damageFactor = 1,
): void {
  for (let i = 0; i < effectTypes.length && isFighting(world, id); i++) {
    const effect = effectTypes[i];
    if (effect.on !== on) continue;
    if (effect.seconds > 0) startEffect(world, id, effect, user);
    if (effect.add !== 0) applyAmount(world, id, effect, effect.add, user, damageFactor);
  }
}

/** Adds an amount in an effect's terms. Health that it takes from a target is damage. */
export function applyAmount(
  world: ArenaWorld,
  id: number,
  { attributeIndex, relative, on }: EffectType,
  given: number,
  user: number,
  damageFactor = 1,
): void {
  const amount = relative ? given * fullValueOf(world, id, attributeIndex) : given;
  if (attributeIndex !== Attribute.health || amount >= 0)
    return addToAttribute(world, id, attributeIndex, amount);
  const power =
    on === 'target' && world.attributes.has[user] ? attributeOf(world, user, Attribute.attackPower) : 1;
  const difficulty = on === 'target' && world.soldier.has[id] ? world.arena.difficulty.damage : 1;
  const damage = -amount * power * difficulty * damageFactor;
  if (damage > 0) wound(world, id, damage, user);
}

/** One that is already on him starts again. With every slot taken, the nearest to its end makes way. */
function startEffect({ effects, entities }: ArenaWorld, id: number, effect: EffectType, user: number): void {
  let chosen = id * EFFECT_SLOTS;
  for (let slot = chosen; slot < (id + 1) * EFFECT_SLOTS; slot++) {
    const isSame = effects.ticksLeft[slot] > 0 && effects.type[slot] === effect.index;
    if (isSame || effects.ticksLeft[slot] < effects.ticksLeft[chosen]) chosen = slot;
    if (isSame) break;
  }
  effects.type[chosen] = effect.index;
  effects.ticksLeft[chosen] = ticksIn(effect.seconds);
  effects.source[chosen] = entities.refOf(user);
}
