import { Button, type InputCommand, packAngle } from '../components/commands.ts';
import { Life } from '../components/soldier.ts';
import { clamp, radians } from '../engine/maths.ts';
import type { Battle } from '../modes/battle-world.ts';
import { crewTypeOf, vehicleOf } from '../rules/crew/aboard.ts';
import { equipmentOf } from '../rules/player/kit.ts';
import { type StanceId, STANCES } from '../schema/fields.ts';
import type { Look } from '../view/camera/soldier-camera.ts';
import { type Actions, SLOT_ACTIONS, type Turn } from './actions.ts';
import { VehicleControls } from './vehicle-controls.ts';

const BUTTONS = Object.keys(Button) as (keyof typeof Button)[];
/** A stick is read no finer than this, or its tremor would fill the replay. */
const STICK_STEPS = 20;

/** Turns actions into the soldier's commands. */
export class SoldierControls {
  /** Ahead of the simulation, which hears of it on the next tick. */
  readonly look: Look = { heading: 0, pitch: 0 };
  /** A touch screen has no button to jump with. */
  vaultsUnasked = false;
  readonly vehicle: VehicleControls;
  private readonly turning: Turn = { right: 0, up: 0 };
  private readonly isScripted: boolean;
  private stance: StanceId = 'standing';
  private sent?: InputCommand;

  constructor(
    private readonly actions: Actions,
    private readonly match: Battle,
    private readonly soldier: number,
  ) {
    this.isScripted = Boolean(match.world.setup.scenario?.player?.script.length);
    this.vehicle = new VehicleControls(actions, match, soldier);
    this.takeOver();
    match.listen(({ type }) => (type === 'deployed' || type === 'entered') && this.takeOver());
  }

  /** Every frame. Under `zoom` the view turns more slowly, so that it crosses the screen at one pace. */
  turn(zoom: number, seconds = 0): void {
    const { look, soldier } = this;
    const { gun, content } = this.match.world;
    const { right, up } = this.actions.takeTurn(this.turning);
    if (!this.hasControl()) return;
    const steepest = radians(content.soldier.steepestLook);
    const recoil = gun.recoilPitch[soldier];
    this.vehicle.steer(look, seconds);
    look.heading += right / zoom;
    look.pitch = clamp(look.pitch + up / zoom, -steepest - recoil, steepest - recoil);
  }

  /** Before every tick. */
  sendInput(): void {
    if (this.hasControl()) {
      this.sendChanges();
      this.vehicle.sendSeatChanges();
    } else this.takeOver();
    this.actions.forgetPresses();
  }

  private hasControl(): boolean {
    return !this.isScripted && this.match.world.soldier.life[this.soldier] === Life.deployed;
  }

  /** Starts from the way that he stands and looks now. */
  private takeOver(): void {
    const { transform, gun, posture } = this.match.world;
    this.look.heading = transform.heading[this.soldier] - gun.recoilHeading[this.soldier];
    this.look.pitch = transform.pitch[this.soldier] - gun.recoilPitch[this.soldier];
    this.stance = STANCES[posture.stance[this.soldier]];
    this.sent = undefined;
  }

  private sendChanges(): void {
    const { actions, sent } = this;
    this.changeHands();
    const right = Math.round(actions.right * STICK_STEPS) / STICK_STEPS;
    const forward = Math.round(actions.forward * STICK_STEPS) / STICK_STEPS;
    const heading = packAngle(this.look.heading);
    const pitch = packAngle(this.look.pitch + this.vehicle.elevation);
    const buttons = this.buttons();
    const stance = (this.stance = this.nextStance());
    const isSameMove = sent?.move[0] === right && sent.move[1] === forward && sent.stance === stance;
    if (isSameMove && sent.heading === heading && sent.pitch === pitch && sent.buttons === buttons) return;
    this.sent = { type: 'input', move: [right, forward], heading, pitch, stance, buttons };
    this.match.send(this.sent);
  }

  private changeHands(): void {
    const { actions, match, soldier } = this;
    const { world } = match;
    const { isSeated } = this.vehicle;
    const inHand = isSeated ? world.seat.armament[soldier] : world.kit.slot[soldier];
    const slots = isSeated
      ? crewTypeOf(world, vehicleOf(world, soldier)).armaments.length
      : equipmentOf(world, soldier).length + 1;
    if (slots === 0) return;
    const step = Number(actions.wasPressed('nextItem')) - Number(actions.wasPressed('previousItem'));
    let slot = (inHand + step + slots) % slots;
    for (let each = 0; each < slots; each++) if (actions.wasPressed(SLOT_ACTIONS[each])) slot = each;
    if (slot !== inHand) match.send({ type: 'equip', slot });
  }

  private buttons(): number {
    let buttons = 0;
    for (const name of BUTTONS) if (this.isDown(name)) buttons |= Button[name];
    return buttons;
  }

  private isDown(name: keyof typeof Button): boolean {
    const { actions } = this;
    if (this.vehicle.isSeated) return this.vehicle.isDown(name);
    if (name === 'vault') return this.vaultsUnasked;
    // Jumping takes a fresh press, and from a low stance that press only stands him up.
    if (name === 'jump') return this.stance === 'standing' && actions.wasPressed(name);
    return actions.isHeld(name) || actions.wasPressed(name);
  }

  private nextStance(): StanceId {
    const { actions, stance } = this;
    if (this.vehicle.isSeated) return 'standing';
    if (actions.wasPressed('crouch')) return stance === 'crouched' ? 'standing' : 'crouched';
    if (actions.wasPressed('prone')) return stance === 'prone' ? 'standing' : 'prone';
    return actions.wasPressed('jump') || actions.wasPressed('sprint') ? 'standing' : stance;
  }
}
