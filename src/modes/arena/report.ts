import { START_UP_STATES } from '../../components/arena.ts';
import type { BattleEvent } from '../../components/events.ts';
import { Life } from '../../components/soldier.ts';
import { NOBODY } from '../../engine/entities.ts';
import { secondsIn } from '../../engine/time.ts';
import { attributeOf } from '../../rules/arena/attributes.ts';
import { seenTargetOf } from '../../rules/arena/perception.ts';
import { WINNERS } from '../../rules/arena/progress.ts';
import { type ArenaWorld, monsterTypeOf, spawnerOf } from '../../rules/arena/world.ts';
import { playerOf } from '../../rules/player/presence.ts';
import { Attribute } from '../../schema/arena/abilities.ts';
import type { Facts, Standing, TextTable } from '../mode.ts';

type Triple = [number, number, number];

export interface MonsterReport {
  name: string;
  type: string;
  side: string;
  spawner: string;
  state: (typeof START_UP_STATES)[number];
  at: Triple;
  hp: number;
  members: 1;
  mana: number;
}

export interface ArenaReport extends Standing {
  winner: (typeof WINNERS)[number] | null;
  /** The one being fought, from 1, and how many there are. */
  wave: number;
  waves: number;
  /** The living. */
  units: MonsterReport[];
  player: { at: Triple; hp: number; alive: boolean; detected: boolean; kills: number; deaths: number };
}

function placeOf({ transform: { x, y, z } }: ArenaWorld, id: number): Triple {
  return [x[id], y[id], z[id]];
}

function reportMonster(world: ArenaWorld, id: number): MonsterReport {
  const { name, type } = spawnerOf(world, id);
  const isSetUp = world.attributes.has[id] === 1;
  return {
    name: String(id),
    type: type.id,
    side: type.team,
    spawner: name,
    state: START_UP_STATES[world.monster.state[id]],
    at: placeOf(world, id),
    hp: isSetUp ? attributeOf(world, id, Attribute.health) : type.attributes.health,
    members: 1,
    mana: isSetUp ? attributeOf(world, id, Attribute.mana) : type.attributes.mana,
  };
}

export function reportOn(world: ArenaWorld, hash: string): ArenaReport {
  const { outcome, soldier, lists } = world;
  const player = playerOf(world);
  const living = lists.monsters.toArray().filter((id) => !world.fallen.has[id]);
  return {
    seconds: secondsIn(world.tick),
    tick: world.tick,
    hash,
    winner: outcome.isOver[0] ? WINNERS[outcome.winner[0]] : null,
    wave: world.waves.current[0] + 1,
    waves: world.arena.waves.length,
    units: living.map((id) => reportMonster(world, id)),
    player: {
      at: placeOf(world, player),
      hp: soldier.hp[player],
      alive: soldier.life[player] === Life.deployed,
      detected: living.some((id) => seenTargetOf(world, id) === player),
      kills: soldier.kills[player],
      deaths: soldier.deaths[player],
    },
  };
}

export function describeReport({ wave, waves, units, player }: ArenaReport): (TextTable | string)[] {
  const rows = units.map(({ name, type, at: [x, , z], hp, mana }) => [
    name,
    type,
    ...[x, z, hp, mana].map(Math.round),
  ]);
  const fate = player.alive ? `has ${Math.ceil(player.hp)} HP` : 'is dead';
  return [
    ...(rows.length > 0 ? [{ headings: ['unit', 'type', 'x', 'z', 'hp', 'mana'], rows }] : []),
    `Wave ${wave} of ${waves}. The player ${fate}. Kills: ${player.kills}.`,
  ];
}

export function factsOf(
  world: ArenaWorld,
  { type, subject, object, detail, amount }: BattleEvent,
): Facts | undefined {
  const name = (id: number): string | null =>
    id === NOBODY ? null : world.soldier.has[id] ? 'player' : String(id);
  switch (type) {
    case 'ability':
      return { type, unit: name(subject), tag: world.arena.abilities[detail].tag, target: name(object) };
    case 'playerFired':
      return { type: 'fired', unit: name(subject), target: null, weapon: world.content.gunTypes[detail].id };
    case 'arriving':
      return { type: 'spawned', unit: name(subject), monster: monsterTypeOf(world, subject).id };
    case 'detected':
      return { type, unit: name(subject), target: name(object) };
    case 'destroyed':
      return { type, unit: name(subject), by: name(object) };
    case 'playerHurt':
      return { type, by: name(object), damage: amount };
    case 'playerDied':
      return { type, by: name(object) };
    case 'waveBegan':
    case 'waveBeaten':
      return { type, wave: subject + 1 };
    case 'ended':
      return { type, winner: WINNERS[detail] };
    default:
      return undefined;
  }
}
