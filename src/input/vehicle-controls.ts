import type { Button } from '../components/commands.ts';
import { NOBODY } from '../engine/entities.ts';
import { radians, wrapAngle } from '../engine/maths.ts';
import type { Battle } from '../modes/battle-world.ts';
import { isJet } from '../rules/aircraft.ts';
import { armamentOf, vehicleOf } from '../rules/crew/aboard.ts';
import type { Look } from '../view/camera/soldier-camera.ts';
import type { Action, Actions } from './actions.ts';
import { RangeFinder } from './range-finder.ts';

/** Whatever lowers a man lowers a helicopter too, so that every device has a button for it. */
const DESCEND: readonly Action[] = ['sprint', 'crouch', 'prone'];

/** What the soldier's controls do differently about a vehicle. */
export class VehicleControls {
  readonly range: RangeFinder;
  /** Of the hull that he drove in the last frame. */
  private lastHeading?: number;

  constructor(
    private readonly actions: Actions,
    private readonly match: Battle,
    private readonly soldier: number,
  ) {
    this.range = new RangeFinder(match.world, soldier);
  }

  get isSeated(): boolean {
    return this.vehicle !== NOBODY;
  }

  /** He is armed, and not in a jet, which is aimed as a whole. */
  get hasTurret(): boolean {
    const { world } = this.match;
    return armamentOf(world, this.soldier) !== undefined && !isJet(world, this.vehicle);
  }

  /** Radians to add to his look, to lay the gun on what he sees. */
  get elevation(): number {
    return this.hasTurret ? this.range.elevation : 0;
  }

  private get vehicle(): number {
    return vehicleOf(this.match.world, this.soldier);
  }

  /** Every frame. A driver's view turns with the hull unless he is shooting, and left and right turn a jet. */
  steer(look: Look, seconds: number): void {
    const { actions, vehicle, lastHeading } = this;
    const { world } = this.match;
    const isOnGround = world.driven.has[vehicle] && !world.aircraft.has[vehicle];
    this.lastHeading = isOnGround ? world.transform.heading[vehicle] : undefined;
    const isShooting = actions.isHeld('aim') || actions.isHeld('fire');
    if (this.lastHeading !== undefined && lastHeading !== undefined && !isShooting)
      look.heading += wrapAngle(this.lastHeading - lastHeading);
    if (world.driven.has[vehicle] && isJet(world, vehicle))
      look.heading += actions.right * radians(world.content.crew.wing.turnRate) * seconds;
  }

  /** Before every tick, and after his input, whose look would undo the one that a new seat gives him. */
  sendSeatChanges(): void {
    const { actions, match } = this;
    if (actions.wasPressed('enter')) match.send({ type: this.isSeated ? 'leave' : 'enter' });
    else if (actions.wasPressed('swapSeat') && this.isSeated) match.send({ type: 'swapSeat' });
  }

  /** In a seat, a button counts for as long as it is held. */
  isDown(button: keyof typeof Button): boolean {
    if (button === 'vault') return false;
    return button === 'sprint' ? DESCEND.some((action) => this.isAsked(action)) : this.isAsked(button);
  }

  private isAsked(action: Action): boolean {
    return this.actions.isHeld(action) || this.actions.wasPressed(action);
  }
}
