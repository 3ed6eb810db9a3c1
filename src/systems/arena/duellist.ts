import { Button, packAngle } from '../../components/commands.ts';
import { NOBODY } from '../../engine/entities.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { clamp, cos, sin } from '../../engine/maths.ts';
import { ticksIn } from '../../engine/time.ts';
import { setVector } from '../../engine/vector.ts';
import { eyeOf, isInLineOfSight, partOf } from '../../rules/arena/fighters.ts';
import type { ArenaWorld } from '../../rules/arena/world.ts';
import { takeInput } from '../../rules/player/controls.ts';
import { soldierEye } from '../../rules/player/presence.ts';
import { anglesTo, turnHead } from '../../rules/player/scripted-aim.ts';
import { isInView } from '../../rules/player/sighting.ts';
import { distanceBetween } from '../../rules/world.ts';
import { Team } from '../../schema/arena/monsters.ts';
import type { Skill } from '../../schema/players.ts';
import { Answer, answerTo } from './duellist/answers.ts';
import { chooseWay } from './duellist/feet.ts';

/** He leaves his target only for one that is nearer by this factor. */
const LOYALTY = 0.6;
/** Nearer than this he fires from the hip. */
const SIGHTS_BEYOND_METRES = 8;

/** A scripted player, who works the same controls as a person, late and imperfectly as his skill has it. */
export function duellistSystem(world: ArenaWorld, soldiers: Readonly<Batch>): void {
  const { setup, arena, gun, controls } = world;
  const id = soldiers.ids[0];
  if (!setup.skill || !arena.style) return;
  const target = chooseTarget(world, id, setup.skill);
  const answer = answerTo(world, id, setup.skill, arena.style);
  const way = chooseWay(world, id, target, answer, arena.style);
  const isVisible = target !== NOBODY && isInLineOfSight(world, id, target);
  const look = setVector(world.workshop.there, world.transform.heading[id], 0, 0);
  const hasReacted = target !== NOBODY && world.tick >= world.duellist.targetTick[0];
  if (hasReacted) aimAt(world, id, target, setup.skill);
  const isOn = turnHead(world, id, setup.skill, look);

  let buttons = 0;
  if (isVisible && hasReacted && isOn) buttons |= Button.fire;
  if (isVisible && answer === Answer.none && distanceBetween(world, id, target) > SIGHTS_BEYOND_METRES)
    buttons |= Button.aim;
  if (!isVisible) buttons |= Button.reload & ~controls.held[id];
  if (answer & Answer.dodge) buttons |= Button.dodge & ~controls.held[id];
  const isStill = Number.isNaN(way);
  takeInput(world, id, {
    type: 'input',
    move: isStill ? [0, 0] : [clamp(sin(way - look.x), -1, 1), clamp(cos(way - look.x), -1, 1)],
    heading: packAngle(look.x - gun.recoilHeading[id]),
    pitch: packAngle(look.y - gun.recoilPitch[id]),
    stance: answer & Answer.duck ? 'crouched' : 'standing',
    buttons,
  });
}

/** The nearest enemy, with those that he can see before those that he cannot. */
function chooseTarget(world: ArenaWorld, id: number, skill: Skill): number {
  const { duellist, entities, lists, fighter } = world;
  const last = entities.resolve(duellist.target[0]);
  let best = NOBODY;
  let least = Infinity;
  for (let i = 0; i < lists.active.count; i++) {
    const other = lists.active.ids[i];
    if (fighter.team[other] !== Team.enemies) continue;
    const unseen = isInLineOfSight(world, id, other) ? 0 : world.field.size;
    const cost = (distanceBetween(world, id, other) + unseen) * (other === last ? LOYALTY : 1);
    if (cost >= least) continue;
    least = cost;
    best = other;
  }
  if (best !== last) duellist.targetTick[0] = world.tick + ticksIn(skill.reactionSeconds);
  duellist.target[0] = entities.refOf(best);
  return best;
}

/** Leaves the angles in `workshop.there`. */
function aimAt(world: ArenaWorld, id: number, target: number, skill: Skill): void {
  const { from: eye, to } = world.scratch.player;
  soldierEye(world, id, eye);
  if (!isInView(world, eye, partOf(world, target, 0.6, to))) eyeOf(world, target, to);
  anglesTo(world, eye, to, skill, world.workshop.there);
}
