import type { BattleCommand } from '../../../components/commands.ts';
import { Mind, MOST_LIVES } from '../../../components/scripted-player.ts';
import { Life } from '../../../components/soldier.ts';
import { isBattleUnderWay, recommendedSpawn } from '../../../rules/player/joining.ts';
import { playerOf } from '../../../rules/player/presence.ts';
import { canDeploy, type SpawnChoice, spawnChoices } from '../../../rules/player/spawn-choices.ts';
import { type BattleWorld, typeOf } from '../../../rules/world.ts';
import type { Skill } from '../../../schema/players.ts';

export type Send = (world: BattleWorld, command: BattleCommand) => void;

/** He joins when a person would, and where the deploy screen suggests. */
export function joinBattle(world: BattleWorld, skill: Skill, send: Send): void {
  const soldier = playerOf(world);
  if (!canDeploy(world) || !isBattleUnderWay(world)) return;
  const spawn = (skill.takesGunship && gunship(world)) || recommendedSpawn(world);
  const wanted = world.content.players.classAgainst[worstFoe(world, soldier)];
  send(world, {
    type: 'deploy',
    at: spawn.at,
    id: spawn.id,
    class: skill.usesEquipment ? wanted : undefined,
  });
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

/** By what last killed him. */
function worstFoe({ content, soldier }: BattleWorld, id: number): 'infantry' | 'armour' | 'air' {
  const killer = content.unitTypes[soldier.killerType[id] - 1];
  return killer?.men !== 0 ? 'infantry' : killer.flies ? 'air' : 'armour';
}
