import {
  type BattleCommand,
  commandSchema,
  type DeployCommand,
  type InputCommand,
} from '../../components/commands.ts';
import { Stance } from '../../components/squad.ts';
import { NOBODY } from '../../engine/entities.ts';
import { ticksIn } from '../../engine/time.ts';
import { holdButtons } from '../../rules/player/controls.ts';
import { deployPlayer } from '../../rules/player/deployment.ts';
import { equip } from '../../rules/player/kit.ts';
import { playerOf, playerOnFoot } from '../../rules/player/presence.ts';
import { canDeploy, spawnChoices } from '../../rules/player/spawn-choices.ts';
import { spawnPlaceIn } from '../../rules/player/spawn-place.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { STANCES } from '../../schema/fields.ts';

/** A command may come from a file or a peer, so one that is malformed or untimely changes nothing. */
export function applyCommand(world: BattleWorld, given: BattleCommand): void {
  const command = commandSchema.safeParse(given).data;
  if (command?.type === 'input') takeInput(world, command);
  if (command?.type === 'deploy') deploy(world, command);
  if (command?.type === 'equip' && playerOnFoot(world)) equip(world, playerOnFoot(world), command.slot);
}

function takeInput(world: BattleWorld, input: InputCommand): void {
  const { controls } = world;
  const player = playerOnFoot(world);
  if (player === NOBODY || world.outcome.isOver[0]) return;
  // Adding zero turns -0, which JSON does not keep, into 0.
  controls.moveRight[player] = input.move[0] + 0;
  controls.moveForward[player] = input.move[1] + 0;
  controls.heading[player] = input.heading;
  controls.pitch[player] = input.pitch;
  controls.stance[player] = STANCES.indexOf(input.stance);
  holdButtons(world, player, input.buttons);
}

function deploy(world: BattleWorld, command: DeployCommand): void {
  if (!canDeploy(world)) return;
  const { classTypes } = world.content;
  const player = playerOf(world);
  const choice = spawnChoices(world).find(
    ({ at, id }) => at === command.at && (at === 'base' || id === command.id),
  );
  const classId = command.class ?? classTypes[world.soldier.class[player]].id;
  const classType = classTypes.find(({ id }) => id === classId);
  if (!choice?.isOpen || !classType) return;
  world.soldier.class[player] = classType.index;
  deployPlayer(world, player, spawnPlaceIn(world, choice), choice.heading, Stance.standing);
  world.soldier.unseenUntil[player] = world.tick + ticksIn(world.content.soldier.redeploy.unseenSeconds);
}
