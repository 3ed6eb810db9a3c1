import type { BattleCommand } from '../../components/commands.ts';
import { Life } from '../../components/soldier.ts';
import type { System } from '../../engine/schedule.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { vehicleOf } from '../../rules/crew/aboard.ts';
import { playerOf } from '../../rules/player/presence.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { HAND_TICKS } from '../../rules/player/scripted-aim.ts';
import { joinBattle } from './scripted/deploying.ts';
import { hearShots, lookAround } from './scripted/eyes.ts';
import { workControls } from './scripted/hands.ts';
import { chooseGoal } from './scripted/objective.ts';
import { fly } from './scripted/pilot.ts';
import { chooseTask } from './scripted/tactics.ts';

const THOUGHT_TICKS = TICKS_PER_SECOND / 10;

/**
 * Plays the soldier, when the match has a scripted player. He changes the battle only through `send`, the door that a
 * person's commands come in by. It runs last in every tick, so that he hears that tick's shots.
 */
export function scriptedPlayerSystem(
  send: (world: BattleWorld, command: BattleCommand) => void,
): System<BattleWorld> {
  return (world) => {
    const { skill } = world.setup;
    if (!skill || world.outcome.isOver[0]) return;
    const soldier = playerOf(world);
    const isNewSecond = world.tick % TICKS_PER_SECOND === 0;
    if (isNewSecond) joinBattle(world, skill, send);
    if (world.soldier.life[soldier] !== Life.deployed) return;
    const vehicle = vehicleOf(world, soldier);
    hearShots(world, soldier, skill);
    if (isNewSecond) chooseGoal(world, soldier, skill);
    if (world.tick % THOUGHT_TICKS === 0) {
      lookAround(world, soldier, skill);
      if (!vehicle) chooseTask(world, soldier, skill);
    }
    if (world.tick % HAND_TICKS !== 0) return;
    if (vehicle) fly(world, soldier, vehicle, skill, send);
    else workControls(world, soldier, skill, send);
  };
}
