import { Life } from '../../components/soldier.ts';
import { NEUTRAL } from '../../components/unit.ts';
import { NOBODY } from '../../engine/entities.ts';
import { radians } from '../../engine/maths.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { vehicleOf } from '../../rules/crew/aboard.ts';
import { enterVehicle } from '../../rules/crew/seats.ts';
import { deployPlayer, enlistPlayer } from '../../rules/player/deployment.ts';
import { playerOf } from '../../rules/player/presence.ts';
import { standingPlaceNear } from '../../rules/player/spawn-place.ts';
import { scoreOf } from '../../rules/score.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import { SEATS } from '../../schema/crew.ts';
import { STANCES } from '../../schema/fields.ts';

export interface PlayerReport {
  at: [number, number, number];
  hp: number;
  /** False, too, until he first deploys. */
  alive: boolean;
  /** By any enemy, now. */
  detected: boolean;
  kills: number;
  deaths: number;
  /** For each life of a scripted player, from deploying until he next saw an enemy near. */
  firstContactSeconds: number[];
  score: number;
  /** The type of the one that he is in. */
  vehicle: string | null;
}

/** A scenario's player starts on the field. Any other waits for a deploy command. */
export function setUpPlayer(world: BattleWorld): void {
  const { playerSide, scenario } = world.setup;
  if (playerSide === NEUTRAL) return;
  const player = enlistPlayer(world, playerSide);
  const staged = scenario?.player;
  if (!staged) return;
  world.soldier.class[player] = world.content.classTypes.find(({ id }) => id === staged.class)?.index ?? 0;
  const place = standingPlaceNear(world, ...staged.at);
  deployPlayer(world, player, place, radians(staged.heading), STANCES.indexOf(staged.stance));
  if (staged.vehicle === undefined) return;
  // A new world hands out ids in order, from 1.
  const vehicle = scenario.units.findIndex(({ name }) => name === staged.vehicle) + 1;
  enterVehicle(world, player, vehicle, SEATS.indexOf(staged.seat));
}

export function reportPlayer(world: BattleWorld): PlayerReport | null {
  const { soldier, transform, lives } = world;
  const player = playerOf(world);
  if (player === NOBODY) return null;
  return {
    at: [transform.x[player], transform.y[player], transform.z[player]],
    hp: soldier.hp[player],
    alive: soldier.life[player] === Life.deployed,
    detected: world.lists.fielded.toArray().some((unit) => world.awareness.detected[unit]),
    kills: soldier.kills[player],
    deaths: soldier.deaths[player],
    firstContactSeconds: Array.from(
      lives.contactTick.subarray(0, world.lifeCount.inContact[0]),
      (tick, life) => (tick - lives.deployedTick[life]) / TICKS_PER_SECOND,
    ),
    score: scoreOf(world).total,
    vehicle: world.seat.has[player] ? typeOf(world, vehicleOf(world, player)).id : null,
  };
}
