import { LossCause } from '../../components/match.ts';
import { FIELD_COMPONENTS, Life } from '../../components/soldier.ts';
import { NOBODY } from '../../engine/entities.ts';
import { ticksIn } from '../../engine/time.ts';
import { setVector } from '../../engine/vector.ts';
import { loseTickets } from '../tickets.ts';
import { type BattleWorld, stop } from '../world.ts';
import { lowerHands } from './kit.ts';
import { abandonPlaced } from './placed.ts';

/** `cause` is a `DeathCause`, and `attacker` a unit or nobody. */
export function hurtPlayer(
  world: BattleWorld,
  id: number,
  damage: number,
  cause: number,
  attacker: number,
): void {
  const { soldier, transform } = world;
  if (soldier.life[id] !== Life.deployed) return;
  const hurt = world.events.emit('playerHurt', id, attacker);
  const source = attacker === NOBODY ? id : attacker;
  setVector(hurt.at, transform.x[source], transform.y[source], transform.z[source]);
  hurt.amount = Math.min(damage, soldier.hp[id]);
  soldier.hp[id] -= hurt.amount;
  soldier.hurtTick[id] = world.tick;
  if (soldier.hp[id] === 0) die(world, id, cause, attacker);
}

export function killPlayer(world: BattleWorld, id: number, cause: number, attacker: number): void {
  hurtPlayer(world, id, world.soldier.hp[id], cause, attacker);
}

function die(world: BattleWorld, id: number, cause: number, killer: number): void {
  const { soldier, transform, entities } = world;
  const { seconds, tickets } = world.content.soldier.redeploy;
  soldier.life[id] = Life.dead;
  soldier.deaths[id]++;
  soldier.diedTick[id] = world.tick;
  soldier.respawnTick[id] = world.tick + ticksIn(seconds);
  soldier.desertionTick[id] = 0;
  soldier.deathCause[id] = cause;
  soldier.killer[id] = entities.refOf(killer);
  soldier.killerType[id] = killer === NOBODY ? 0 : world.unit.type[killer] + 1;
  for (const component of FIELD_COMPONENTS) entities.remove(id, component);
  world.gun.reloadShare[id] = 0;
  lowerHands(world, id);
  abandonPlaced(world);
  stop(world, id);
  loseTickets(world, soldier.side[id], LossCause.player, tickets);
  // His next life starts unseen.
  world.intel.knownUntil[id] = 0;
  world.awareness.level.fill(0);
  world.awareness.detected.fill(0);
  const { at } = world.events.emit('playerDied', id, killer, cause);
  setVector(at, transform.x[id], transform.y[id], transform.z[id]);
}
