import { type BattleCommand, commandSchema, type DeployCommand } from '../../components/commands.ts';
import { SeatKind } from '../../components/crew.ts';
import { Life } from '../../components/soldier.ts';
import { Stance } from '../../components/squad.ts';
import { NOBODY } from '../../engine/entities.ts';
import { ticksIn } from '../../engine/time.ts';
import {
  enterVehicle,
  enterVehicleInReach,
  leaveVehicle,
  selectSlot,
  swapSeat,
} from '../../rules/crew/seats.ts';
import { takeInput } from '../../rules/player/controls.ts';
import { deployPlayer } from '../../rules/player/deployment.ts';
import { playerOf } from '../../rules/player/presence.ts';
import { canDeploy, spawnChoices } from '../../rules/player/spawn-choices.ts';
import { spawnPlaceIn } from '../../rules/player/spawn-place.ts';
import { NO_POINT } from '../../rules/points.ts';
import { acceptRequest, setFocus } from '../../rules/requests.ts';
import type { BattleWorld } from '../../rules/world.ts';

/** A command may come from a file or a peer, so one that is malformed or untimely changes nothing. */
export function applyCommand(world: BattleWorld, given: BattleCommand): void {
  const command = commandSchema.safeParse(given).data;
  const player = playerOf(world);
  if (!command || player === NOBODY || world.outcome.isOver[0]) return;
  if (command.type === 'deploy') return deploy(world, command);
  if (command.type === 'focus') return setFocus(world, command.point ?? NO_POINT);
  if (world.soldier.life[player] !== Life.deployed) return;
  switch (command.type) {
    case 'input':
      return takeInput(world, player, command);
    case 'equip':
      return selectSlot(world, player, command.slot);
    case 'enter':
      return enterVehicleInReach(world, player);
    case 'leave':
      return leaveVehicle(world, player);
    case 'swapSeat':
      return swapSeat(world, player);
    case 'acceptRequest':
      return acceptRequest(world);
  }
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
  if (choice.at === 'vehicle')
    enterVehicle(world, player, world.entities.resolve(choice.id), SeatKind.driver);
  else world.soldier.unseenUntil[player] = world.tick + ticksIn(world.content.soldier.redeploy.unseenSeconds);
}
