import type { BattleCommand } from '../../../components/commands.ts';
import { Mind, MOST_LIVES } from '../../../components/scripted-player.ts';
import { Life } from '../../../components/soldier.ts';
import { length2 } from '../../../engine/maths.ts';
import { isBattleUnderWay, recommendedSpawn } from '../../../rules/player/joining.ts';
import { playerOf } from '../../../rules/player/presence.ts';
import { canDeploy, type SpawnChoice, spawnChoices } from '../../../rules/player/spawn-choices.ts';
import { isKnownToEnemy } from '../../../rules/sight.ts';
import { type BattleWorld, typeOf } from '../../../rules/world.ts';
import type { Skill } from '../../../schema/players.ts';

export type Send = (world: BattleWorld, command: BattleCommand) => void;

/** He joins when a person would, and where the deploy screen suggests. */
export function joinBattle(world: BattleWorld, skill: Skill, send: Send): void {
  const soldier = playerOf(world);
  if (!canDeploy(world) || !isBattleUnderWay(world)) return;
  const spawn = (skill.takesGunship && gunship(world)) || recommendedSpawn(world);
  const wanted = world.content.players.classAgainst[worstFoe(world, soldier, spawn)];
  const picksIt = skill.usesEquipment && wanted in world.content.classes;
  send(world, { type: 'deploy', at: spawn.at, id: spawn.id, class: picksIt ? wanted : undefined });
  if (world.soldier.life[soldier] !== Life.deployed) return;
  world.stores.clearRow(Mind, 0);
  world.threats.until.fill(0);
  const { begun } = world.lifeCount;
  if (begun[0] < MOST_LIVES) world.lives.deployedTick[begun[0]++] = world.tick;
}

function gunship(world: BattleWorld): SpawnChoice | undefined {
  return spawnChoices(world).find(({ at, id, isOpen }) => {
    const { moves, seats } = typeOf(world, world.entities.resolve(id));
    return at === 'vehicle' && isOpen && moves === 'rotor' && seats === 0;
  });
}

/** By what killed him, and what his map shows about the place where he will deploy. */
function worstFoe(world: BattleWorld, soldier: number, { x, z }: SpawnChoice): 'infantry' | 'armour' | 'air' {
  const { intel, content } = world;
  const killer = content.unitTypes[world.soldier.killerType[soldier] - 1];
  if (killer?.men === 0) return killer.flies ? 'air' : 'armour';
  const isNearAndKnown = (unit: number): boolean =>
    world.unit.side[unit] !== world.soldier.side[soldier] &&
    isKnownToEnemy(world, unit) &&
    length2(intel.x[unit] - x, intel.z[unit] - z) <= content.players.sight.contactWithin;
  const near = world.lists.steered.toArray().filter(isNearAndKnown);
  return near.filter((unit) => world.vehicle.has[unit]).length * 2 > near.length ? 'armour' : 'infantry';
}
