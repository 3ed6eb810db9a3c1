import { Aircraft, Emplacement, Intent } from '../components/aircraft.ts';
import { Awareness } from '../components/awareness.ts';
import { Motion, Transform } from '../components/body.ts';
import { Intel, Weapon } from '../components/combat.ts';
import { Navigation } from '../components/navigation.ts';
import { Post } from '../components/platoon.ts';
import { MemberSlots, MemberState, Squad } from '../components/squad.ts';
import { Unit, Vehicle } from '../components/unit.ts';
import type { UnitType } from '../schema/unit-types.ts';
import { SLOTS_PER_SQUAD } from '../schema/units.ts';
import { nearestStanding, surfaceAt, withinEdge } from '../space/footing.ts';
import { flyTo, isJet, putInFlight } from './aircraft.ts';
import { formUp } from './member-slots.ts';
import { type BattleWorld, typeOf } from './world.ts';

const UNIT_COMPONENTS = [Transform, Motion, Unit, Weapon, Intel, Awareness, Navigation, Post];

/** Stands a unit at a place, or at the nearest where it can stand. */
export function placeUnit(world: BattleWorld, id: number, x: number, z: number, heading: number): void {
  const { transform, field } = world;
  const { place } = world.scratch;
  const found = nearestStanding(field, typeOf(world, id).mobility, x, z, place);
  transform.x[id] = found ? place.x : withinEdge(field, x);
  transform.z[id] = found ? place.z : withinEdge(field, z);
  transform.y[id] = surfaceAt(field, transform.x[id], transform.z[id]);
  transform.heading[id] = world.weapon.aimHeading[id] = world.navigation.restHeading[id] = heading;
}

export function spawnUnit(
  world: BattleWorld,
  type: UnitType,
  side: number,
  x: number,
  z: number,
  heading: number,
): number {
  const { entities, unit } = world;
  const id = entities.spawn(...UNIT_COMPONENTS);
  unit.type[id] = type.index;
  unit.side[id] = side;
  unit.hp[id] = type.hp;
  placeUnit(world, id, x, z, heading);
  if (type.men > 0) muster(world, id, type.men);
  else entities.add(id, Vehicle);
  if (type.moves === 'fixed') entities.add(id, Emplacement);
  if (type.flies) commission(world, id);
  return id;
}

/** A helicopter starts on the ground, and a jet in the air: there are no runways. */
function commission(world: BattleWorld, id: number): void {
  world.entities.add(id, Aircraft);
  world.aircraft.isOnGround[id] = 1;
  flyTo(world, id, Intent.land, world.transform.x[id], world.transform.z[id]);
  if (isJet(world, id)) putInFlight(world, id);
}

function muster(world: BattleWorld, id: number, men: number): void {
  const { entities, slots, squad } = world;
  entities.add(id, Squad);
  entities.add(id, MemberSlots);
  squad.members[id] = men;
  const first = id * SLOTS_PER_SQUAD;
  slots.state.fill(MemberState.alive, first, first + men);
  slots.hp.fill(world.content.combat.memberHp, first, first + men);
  formUp(world, id);
}
