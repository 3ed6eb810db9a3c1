import { Motion, Transform } from '../../components/body.ts';
import { Intel } from '../../components/combat.ts';
import { packAngle } from '../../components/commands.ts';
import { Kit } from '../../components/equipment.ts';
import { FIELD_COMPONENTS, Gun, Life, Posture, Soldier } from '../../components/soldier.ts';
import { radians } from '../../engine/maths.ts';
import { type Place, setVector } from '../../engine/vector.ts';
import { STANCES } from '../../schema/fields.ts';
import type { GunType } from '../../schema/soldier-arms.ts';
import { surfaceAt } from '../../space/footing.ts';
import type { BattleWorld } from '../world.ts';
import { issueKit } from './kit.ts';

/** Gives the match its player, who waits at his base to be deployed. */
export function enlistPlayer(world: BattleWorld, side: number): number {
  const id = world.entities.spawn(Transform, Motion, Intel, Soldier, Posture, Gun, Kit);
  const base = world.field.bases[side];
  world.human.soldier[0] = world.entities.refOf(id);
  world.soldier.side[id] = side;
  world.soldier.hp[id] = world.content.soldier.health.hp;
  standAt(world, id, base, base.heading);
  return id;
}

/** Starts a life: unhurt, rested, and with his class's full kit. `stance` is an index into `STANCES`. */
export function deployPlayer(
  world: BattleWorld,
  id: number,
  place: Readonly<Place>,
  heading: number,
  stance: number,
): void {
  const { content, soldier, controls, posture, transform } = world;
  for (const component of FIELD_COMPONENTS) world.entities.add(id, component);
  soldier.life[id] = Life.deployed;
  soldier.hp[id] = content.soldier.health.hp;
  world.gait.stamina[id] = content.soldier.sprint.staminaSeconds;
  controls.heading[id] = packAngle(heading);
  controls.stance[id] = posture.stance[id] = posture.lastStance[id] = stance;
  posture.stanceShare[id] = 1;
  posture.eyeHeight[id] = content.soldier.stances[STANCES[stance]].eyeHeight;
  standAt(world, id, place, heading);
  issueGun(world, id, content.classTypes[soldier.class[id]].gunType);
  issueKit(world, id);
  setVector(world.events.emit('deployed', id).at, transform.x[id], transform.y[id], transform.z[id]);
}

function standAt(
  { transform, field }: BattleWorld,
  id: number,
  { x, z }: Readonly<Place>,
  heading: number,
): void {
  transform.x[id] = x;
  transform.y[id] = surfaceAt(field, x, z);
  transform.z[id] = z;
  transform.heading[id] = heading;
  transform.pitch[id] = 0;
}

function issueGun({ entities, gun }: BattleWorld, id: number, type: GunType): void {
  entities.remove(id, Gun);
  entities.add(id, Gun);
  gun.type[id] = type.index;
  gun.magazine[id] = type.magazine;
  gun.spare[id] = type.spare;
  gun.spread[id] = radians(type.spread.hip);
}
