import type { BattleCommand } from '../../../components/commands.ts';
import { Mind, MOST_LIVES } from '../../../components/scripted-player.ts';
import { Life } from '../../../components/soldier.ts';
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
  const { at, id } = (skill.takesGunship && gunship(world)) || recommendedSpawn(world);
  const wanted =
    world.content.players.classAgainst[skill.usesEquipment ? worstFoe(world, soldier) : 'infantry'];
  send(world, { type: 'deploy', at, id, class: wanted in world.content.classes ? wanted : undefined });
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

/** By what killed him, and what his map shows. */
function worstFoe(world: BattleWorld, soldier: number): 'infantry' | 'armour' | 'air' {
  const killer = world.content.unitTypes[world.soldier.killerType[soldier] - 1];
  if (killer?.flies) return 'air';
  const isKnownArmour = (unit: number): boolean =>
    world.unit.side[unit] !== world.soldier.side[soldier] &&
    world.vehicle.has[unit] === 1 &&
    isKnownToEnemy(world, unit);
  return killer?.men === 0 || world.lists.steered.toArray().some(isKnownArmour) ? 'armour' : 'infantry';
}
