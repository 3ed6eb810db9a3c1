import { Button, packAngle } from '../../components/commands.ts';
import type { Batch } from '../../engine/entity-list.ts';
import { radians } from '../../engine/maths.ts';
import { ticksIn } from '../../engine/time.ts';
import { selectSlot } from '../../rules/crew/seats.ts';
import { holdButtons } from '../../rules/player/controls.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { STANCES } from '../../schema/fields.ts';
import type { ScriptStep } from '../../schema/soldier-script.ts';

const BUTTON_NAMES = Object.keys(Button) as (keyof typeof Button)[];

/** Works the controls of a scenario's player. It keeps no cursor, so a restored world picks up by itself. */
export function scriptSystem(world: BattleWorld, soldiers: Readonly<Batch>): void {
  const script = world.setup.scenario?.player?.script;
  if (!script) return;
  for (let i = 0; i < script.length; i++) {
    if (ticksIn(script[i].time) === world.tick) follow(world, soldiers.ids[0], script[i]);
  }
}

function follow(world: BattleWorld, soldier: number, step: ScriptStep): void {
  const { controls, gun } = world;
  if (step.move) [controls.moveRight[soldier], controls.moveForward[soldier]] = step.move;
  if (step.stance) controls.stance[soldier] = STANCES.indexOf(step.stance);
  if (step.slot !== undefined) selectSlot(world, soldier, step.slot);
  // An angle in a script is where he is to look, whatever recoil has done to his aim.
  if (step.heading !== undefined) {
    controls.heading[soldier] = packAngle(radians(step.heading));
    gun.recoilHeading[soldier] = gun.swayHeading[soldier];
    gun.returningHeading[soldier] = 0;
  }
  if (step.pitch !== undefined) {
    controls.pitch[soldier] = packAngle(radians(step.pitch));
    gun.recoilPitch[soldier] = gun.swayPitch[soldier];
    gun.returningPitch[soldier] = 0;
  }
  let buttons = controls.held[soldier];
  for (const name of BUTTON_NAMES) {
    if (step[name] !== undefined) buttons = step[name] ? buttons | Button[name] : buttons & ~Button[name];
  }
  holdButtons(world, soldier, buttons);
}
