import type { DeployCommand } from '../../components/commands.ts';
import { MOST_PLACED } from '../../components/equipment.ts';
import { Life } from '../../components/soldier.ts';
import { NOBODY } from '../../engine/entities.ts';
import { headingOf } from '../../engine/maths.ts';
import type { Base } from '../../space/battlefield.ts';
import { canEnter } from '../crew/seats.ts';
import { type BattleWorld, distanceTo, enemyOf, isUnderFire } from '../world.ts';
import { placedTypeOf } from './placed.ts';
import { playerOf } from './presence.ts';

/** A circle that the player could deploy in, and the way that he would face. */
export interface SpawnChoice extends Base {
  /** With `id`, what the deploy command names it by. */
  readonly at: DeployCommand['at'];
  readonly id: number;
  /** False for a squad or a ground vehicle that is under fire, and for a beacon with an enemy near. */
  readonly isOpen: boolean;
}

/** The player is out of the battle, and may join it now. A scenario gives him one life. */
export function canDeploy(world: BattleWorld): boolean {
  const { soldier } = world;
  const player = playerOf(world);
  if (player === NOBODY || world.outcome.isOver[0] || world.armies.tickets[soldier.side[player]] <= 0)
    return false;
  if (soldier.life[player] === Life.waiting) return true;
  return (
    soldier.life[player] === Life.dead && !world.setup.scenario && world.tick >= soldier.respawnTick[player]
  );
}

/** His base, the points that his side owns, his beacon, its squads that are on foot, and its vehicles. It changes nothing. */
export function spawnChoices(world: BattleWorld): SpawnChoice[] {
  const player = playerOf(world);
  if (player === NOBODY) return [];
  const side = world.soldier.side[player];
  const base: SpawnChoice = { ...world.field.bases[side], at: 'base', id: 0, isOpen: true };
  return [
    base,
    ...ownedPoints(world, side),
    ...beacons(world, side),
    ...friendlySquads(world, side),
    ...friendlyVehicles(world),
  ];
}

function ownedPoints({ field, points }: BattleWorld, side: number): SpawnChoice[] {
  const front = field.bases[enemyOf(side)];
  return field.points.flatMap(({ x, z, radius }, id) => {
    const heading = headingOf(front.x - x, front.z - z);
    return points.owner[id] === side ? [{ at: 'point', id, x, z, radius, heading, isOpen: true }] : [];
  });
}

function beacons(world: BattleWorld, side: number): SpawnChoice[] {
  const { isThere, x, z, heading } = world.placed;
  const enemies = world.lists.fielded.toArray().filter((unit) => world.unit.side[unit] !== side);
  return Array.from({ length: MOST_PLACED }, (_, id) => id).flatMap((id) => {
    const type = placedTypeOf(world, id);
    if (!isThere[id] || type.kind !== 'beacon') return [];
    const isOpen = enemies.every((unit) => distanceTo(world, unit, x[id], z[id]) > type.enemyClearance);
    return [{ at: 'beacon', id, x: x[id], z: z[id], radius: type.radius, heading: heading[id], isOpen }];
  });
}

function friendlySquads(world: BattleWorld, side: number): SpawnChoice[] {
  const squads = world.lists.fieldedSquads.toArray().filter((squad) => world.unit.side[squad] === side);
  return squads.map((squad) => choiceOfUnit(world, 'squad', squad));
}

function friendlyVehicles(world: BattleWorld): SpawnChoice[] {
  const vehicles = world.lists.vehicles.toArray().filter((vehicle) => canEnter(world, vehicle));
  return vehicles.map((vehicle) => choiceOfUnit(world, 'vehicle', vehicle));
}

function choiceOfUnit(world: BattleWorld, at: SpawnChoice['at'], unit: number): SpawnChoice {
  const { transform } = world;
  return {
    at,
    id: world.entities.refOf(unit),
    x: transform.x[unit],
    z: transform.z[unit],
    radius: world.content.soldier.redeploy.besideSquad,
    heading: transform.heading[unit],
    // Something is nearly always shooting at an aircraft.
    isOpen: world.aircraft.has[unit] === 1 || !isUnderFire(world, unit),
  };
}
