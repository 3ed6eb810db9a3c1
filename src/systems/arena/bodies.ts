import { Struck } from '../../components/projectiles.ts';
import { NOBODY } from '../../engine/entities.ts';
import { length2 } from '../../engine/maths.ts';
import { type Place, setPlace, setVector, type Vector } from '../../engine/vector.ts';
import { eyeOf, heightOf, isFighting, radiusOf, teamNear } from '../../rules/arena/fighters.ts';
import { damageFactorOf, landOn, noteParry, wound } from '../../rules/arena/harm.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';
import { capsuleEntry, passesHead } from '../../rules/player/intersections.ts';
import type { MemberShape } from '../../rules/player/member-shape.ts';
import type { Contact } from '../../rules/player/scratch.ts';
import { damageAt, damageToMan } from '../../rules/player/wounds.ts';
import { Team, TEAMS } from '../../schema/arena/monsters.ts';
import type { Blast } from '../../schema/soldier-arms.ts';

/** Of a fighter's height. */
const HEAD_RADIUS_SHARE = 0.08;

/** Finds the first fighter of another team in a projectile's way. It passes through one who takes no damage. */
export function sweep(world: ArenaWorld, row: number, from: Vector, to: Vector, contact: Contact): void {
  const { projectiles, arena, workshop } = world;
  const action = arena.launcherOf[projectiles.type[row]]?.action;
  const girth = action?.type === 'projectile' ? action.radius : 0;
  const range = length2(to.x - from.x, to.z - from.z) + girth;
  // `to` has been cut short at whatever else is in the way, so a share of it is a share of that.
  const reach = Math.min(1, contact.share);
  for (let team = 0; team < TEAMS.length; team++) {
    const count =
      team === projectiles.side[row] ? 0 : teamNear(world, team, from.x, from.z, range, workshop.nearby);
    for (let i = 0; i < count; i++) {
      const id = workshop.nearby[i];
      if (!isFighting(world, id) || projectiles.carrier[row] === world.entities.refOf(id)) continue;
      const shape = shapeOf(world, id, girth);
      const share = capsuleEntry(shape, from, to);
      if (share > 1 || share * reach >= contact.share) continue;
      if (damageFactorOf(world, id, sourceOf(world, row)) === 0) {
        // It spares him from now on, as a vehicle's shot spares the vehicle: his dodge may end before it is past.
        projectiles.carrier[row] = world.entities.refOf(id);
        noteParry(world, id, world.entities.resolve(projectiles.owner[row]), 0);
        continue;
      }
      const isHead = passesHead(shape.head, heightOf(world, id) * HEAD_RADIUS_SHARE, from, to);
      contact.share = share * reach;
      contact.struck = isHead ? Struck.head : Struck.body;
      contact.unit = id;
    }
  }
}

/** An ability's projectile carries that ability's effects. The soldier's do their own damage. */
export function strike(world: ArenaWorld, row: number, { unit, struck }: Contact): void {
  const { projectiles } = world;
  const owner = world.entities.resolve(projectiles.owner[row]);
  const ability = world.arena.launcherOf[projectiles.type[row]];
  const type = world.content.projectileTypes[projectiles.type[row]];
  if (unit !== NOBODY && ability) landOn(world, unit, ability, owner, sourceOf(world, row));
  else if (unit !== NOBODY) {
    const placement = struck === Struck.head ? type.damage.headFactor : 1;
    hurt(world, unit, damageAt(type, projectiles.metresFlown[row]) * placement, owner, sourceOf(world, row));
  }
  if (type.blast) blast(world, owner, type.blast, world.scratch.player.burst);
}

function blast(world: ArenaWorld, owner: number, charge: Blast, at: Vector): void {
  const { nearby, here } = world.workshop;
  for (let team = 0; team < TEAMS.length; team++) {
    const count = team === Team.player ? 0 : teamNear(world, team, at.x, at.z, charge.radius, nearby);
    for (let i = 0; i < count; i++)
      hurt(world, nearby[i], damageToMan(world, charge, at, eyeOf(world, nearby[i], here)), owner, at);
  }
}

function hurt(world: ArenaWorld, id: number, damage: number, owner: number, from: Place): void {
  const dealt = damage * damageFactorOf(world, id, from);
  if (dealt > 0) wound(world, id, dealt, owner);
}

/** A place well back along a projectile's flight: the way that it comes from. */
function sourceOf({ projectiles: { x, z, velocityX, velocityZ }, workshop }: ArenaWorld, row: number): Place {
  return setPlace(workshop.place, x[row] - velocityX[row], z[row] - velocityZ[row]);
}

/** An upright capsule, grown by the projectile's own radius. */
function shapeOf(world: ArenaWorld, id: number, girth: number): MemberShape {
  const { x, y, z } = world.transform;
  const { shape } = world.workshop;
  const height = heightOf(world, id);
  const radius = Math.min(radiusOf(world, id), height * 0.49);
  setVector(shape.lower, x[id], y[id] + radius, z[id]);
  setVector(shape.upper, x[id], y[id] + height - radius, z[id]);
  setVector(shape.head, x[id], y[id] + height * (1 - HEAD_RADIUS_SHARE), z[id]);
  shape.radius = radius + girth;
  return shape;
}
