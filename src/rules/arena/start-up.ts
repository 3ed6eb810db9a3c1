import {
  Abilities,
  Attributes,
  Blackboard,
  Controller,
  Effects,
  Fighter,
  Legs,
  Monster,
} from '../../components/arena.ts';
import { Motion, Transform } from '../../components/body.ts';
import { Brain } from '../../engine/behaviour-tree.ts';
import { headingOf, radians, wrapAngle } from '../../engine/maths.ts';
import type { Component } from '../../engine/tables.ts';
import { type Place, setVector } from '../../engine/vector.ts';
import { Team, TEAMS } from '../../schema/arena/monsters.ts';
import { giveAbilities } from './abilities.ts';
import { fillAttributes } from './attributes.ts';
import { type ArenaWorld, type Spawner, spawnerOf } from './world.ts';

const OF_A_FIGHTER = [Fighter, Abilities, Attributes, Effects];
const OF_A_MONSTER = [...OF_A_FIGHTER, Controller, Blackboard, Brain, Legs];

/** A body in the state `spawned`, which knows only its spawner. */
export function spawnMonster(world: ArenaWorld, spawner: Spawner, { x, z }: Place): number {
  const { transform, monster } = world;
  const id = world.entities.spawn(Transform, Motion, Monster);
  transform.x[id] = x;
  transform.z[id] = z;
  transform.heading[id] =
    spawner.heading === undefined ? headingOf(-x, -z) : wrapAngle(radians(spawner.heading));
  monster.spawner[id] = spawner.index;
  monster.spawnerKey[id] = spawner.key;
  monster.spawnedTick[id] = world.tick;
  setVector(world.events.emit('arriving', id).at, x, 0, z);
  return id;
}

/** Makes the soldier a fighter, with the abilities of the rules. */
export function armPlayer(world: ArenaWorld, id: number): void {
  const { health, stances } = world.content.soldier;
  giveAfresh(world, id, OF_A_FIGHTER);
  world.fighter.team[id] = Team.player;
  giveAbilities(world, id, world.arena.playerAbilities);
  fillAttributes(world, id, { health: health.hp, mana: 0, speed: stances.standing.speed, attackPower: 1 });
}

function giveAfresh({ entities }: ArenaWorld, id: number, components: readonly Component[]): void {
  for (const component of components) {
    entities.remove(id, component);
    entities.add(id, component);
  }
}

/** Gives a monster its abilities, fills its attributes from its row, and attaches its controller. */
export function initialize(world: ArenaWorld, id: number): void {
  const { controller } = world;
  const { type } = spawnerOf(world, id);
  giveAfresh(world, id, OF_A_MONSTER);
  world.fighter.team[id] = Team[type.team];
  world.legs.wantedHeading[id] = world.transform.heading[id];
  giveAbilities(world, id, type.abilityTypes);
  fillAttributes(world, id, type.attributes);
  controller.attackRange[id] = type.attackRange;
  controller.sightRadius[id] = type.sightRadius;
  controller.loseSightRadius[id] = type.loseSightRadius;
  controller.peripheralAngle[id] = radians(type.peripheralAngle);
  for (const team of TEAMS) {
    const relation = team === type.team ? 'friends' : team === 'neutral' ? 'neutrals' : 'enemies';
    if (type.senses[relation]) controller.sensedTeams[id] |= 1 << Team[team];
  }
}
