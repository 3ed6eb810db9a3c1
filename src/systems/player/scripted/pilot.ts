import { Button, packAngle } from '../../../components/commands.ts';
import { SeatKind } from '../../../components/crew.ts';
import { Task } from '../../../components/scripted-player.ts';
import { NOBODY } from '../../../engine/entities.ts';
import { clamp, cos, headingOf, sin } from '../../../engine/maths.ts';
import { ticksIn } from '../../../engine/time.ts';
import { setVector } from '../../../engine/vector.ts';
import { crewTypeOf, heightOf, roundsLeft, sightOf } from '../../../rules/crew/aboard.ts';
import { nearestOwnPad } from '../../../rules/crew/pads.ts';
import { isMissileInbound } from '../../../rules/missiles.ts';
import { anglesTo, turnHead } from '../../../rules/player/scripted-aim.ts';
import { type BattleWorld, distanceBetween, distanceTo, typeOf } from '../../../rules/world.ts';
import type { Skill } from '../../../schema/players.ts';
import { leadOn, targetInHand } from './aim.ts';
import type { Send } from './deploying.ts';

/** He lets the stick go over this distance, so as to stop where he means to. */
const BRAKING_METRES = 260;
const HEIGHT_TOLERANCE = 6;
/** Metres of height for each metre to go, coming in to land. */
const GLIDE_SLOPE = 0.2;
const ON_THE_PAD_METRES = 12;
/** He sidles this share of the stick one way and then the other, to spoil the enemy's aim and open new views. */
const WEAVE = { stick: 0.6, ticks: 1200 };

/** Flies a helicopter: stands off from the fight, shoots what shows, and goes home to rearm. Anything else he leaves. */
export function fly(world: BattleWorld, soldier: number, vehicle: number, skill: Skill, send: Send): void {
  const { mind, seat } = world;
  if (typeOf(world, vehicle).moves !== 'rotor') return send(world, { type: 'leave' });
  if (seat.kind[soldier] !== SeatKind.driver) return send(world, { type: 'swapSeat' });
  const isGoingHome = needsPad(world, vehicle);
  mind.task[0] = isGoingHome ? Task.hide : Task.fight;
  const target = targetInHand(world);
  if (target !== NOBODY && seat.armament[soldier] !== mind.targetSlot[0])
    send(world, { type: 'equip', slot: mind.targetSlot[0] });

  const { standOff, height } = world.content.players.flying;
  const { from: eye, to, direction: look, place } = world.scratch.player;
  const pad = nearestOwnPad(world, vehicle);
  place.x = isGoingHome ? pad.x : target ? world.transform.x[target] : mind.goalX[0];
  place.z = isGoingHome ? pad.z : target ? world.transform.z[target] : mind.goalZ[0];
  const metres = distanceTo(world, vehicle, place.x, place.z);
  sightOf(world, vehicle, eye);
  const bearing = headingOf(place.x - world.transform.x[vehicle], place.z - world.transform.z[vehicle]);
  const isLanding = isGoingHome && metres < ON_THE_PAD_METRES;
  if (target === NOBODY) setVector(look, isLanding ? world.transform.heading[soldier] : bearing, 0, 0);
  else {
    const { projectileType } = crewTypeOf(world, vehicle).armaments[mind.targetSlot[0]];
    anglesTo(world, eye, leadOn(world, eye, target, projectileType, to), skill, look);
  }
  const isOn = turnHead(world, soldier, skill, look);

  // With nothing in sight he closes in, and looks again.
  const wantedMetres = isGoingHome
    ? 0
    : target
      ? Math.min(standOff, distanceBetween(world, vehicle, target))
      : standOff / 2;
  const thrust = isLanding ? 0 : clamp((metres - wantedMetres) / BRAKING_METRES, -1, 1);
  const weave =
    isGoingHome || thrust === 1
      ? 0
      : world.tick % (2 * WEAVE.ticks) < WEAVE.ticks
        ? WEAVE.stick
        : -WEAVE.stick;
  const offNose = bearing - world.transform.heading[vehicle];
  const wantedHeight = isLanding ? -Infinity : isGoingHome ? Math.min(height, metres * GLIDE_SLOPE) : height;
  const tooLow = wantedHeight - heightOf(world, vehicle);
  let buttons =
    tooLow > 0
      ? Button.jump
      : tooLow < -2 * HEIGHT_TOLERANCE && (thrust < 0.2 || !isGoingHome)
        ? Button.sprint
        : 0;
  if (target !== NOBODY && isOn) buttons |= Button.fire;
  if (wantsFlares(world, vehicle, skill)) buttons |= Button.reload & ~world.controls.held[soldier];
  send(world, {
    type: 'input',
    move: [clamp(sin(offNose) * thrust + weave, -1, 1), clamp(cos(offNose) * thrust, -1, 1)],
    heading: packAngle(look.x),
    pitch: packAngle(look.y),
    stance: 'standing',
    buttons,
  });
}

/** Once he has turned for home he stays there until the helicopter is whole again. */
function needsPad(world: BattleWorld, vehicle: number): boolean {
  const { armaments } = crewTypeOf(world, vehicle);
  let hasRounds = false;
  for (let i = 0; i < armaments.length; i++) hasRounds ||= roundsLeft(world, vehicle, i) > 0;
  const health = world.unit.hp[vehicle] / typeOf(world, vehicle).hp;
  return !hasRounds || health < world.content.players.flying.withdrawsBelow;
}

/** The cockpit warns of a missile, and he takes his usual time to answer. */
function wantsFlares(world: BattleWorld, vehicle: number, skill: Skill): boolean {
  const { warnedTick } = world.mind;
  if (!isMissileInbound(world, vehicle)) warnedTick[0] = 0;
  else warnedTick[0] ||= world.tick;
  return warnedTick[0] > 0 && world.tick - warnedTick[0] >= ticksIn(skill.reactionSeconds);
}
