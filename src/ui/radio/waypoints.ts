import { RequestState } from '../../components/support.ts';
import { nearestOwnPad, needsPad } from '../../rules/crew/pads.ts';
import { vehicleOf } from '../../rules/crew/aboard.ts';
import { playerOf } from '../../rules/player/presence.ts';
import { isKnownToEnemy } from '../../rules/sight.ts';
import { type BattleWorld, isAlive } from '../../rules/world.ts';
import { type Pen, strokeEdged, writeEdged } from '../canvas.ts';
import { FONT_FAMILY, INK } from '../theme.ts';

const SIGN_FONT = `700 12px ${FONT_FAMILY}`;

/** A place that the player is being sent to. One that `leads` stays at the edge of the picture when it is out of it. */
export interface Waypoint {
  readonly x: number;
  readonly z: number;
  readonly sign: '!' | '×' | 'H';
  readonly leads: boolean;
}

/** The platoon that wants support and those of its foes that are known, and the pad if he needs one. */
export function waypointsOf(world: BattleWorld): Waypoint[] {
  const { request, intel } = world;
  const player = playerOf(world);
  const waypoints: Waypoint[] = [];
  if (needsPad(world, player)) {
    const { x, z } = nearestOwnPad(world, vehicleOf(world, player));
    waypoints.push({ x, z, sign: 'H', leads: true });
  }
  if (request.state[0] === RequestState.none) return waypoints;
  const isAccepted = request.state[0] === RequestState.accepted;
  waypoints.push({ x: request.x[0], z: request.z[0], sign: '!', leads: isAccepted });
  for (let i = 0; isAccepted && i < request.markedCount[0]; i++) {
    const foe = world.entities.resolve(request.marked[i]);
    if (isAlive(world, foe) && isKnownToEnemy(world, foe))
      waypoints.push({ x: intel.x[foe], z: intel.z[foe], sign: '×', leads: false });
  }
  return waypoints;
}

/** A diamond, filled if it leads him. */
export function drawWaypoint(pen: Pen, x: number, y: number, { sign, leads }: Waypoint): void {
  const radius = sign === '×' ? 7 : 11;
  pen.beginPath();
  pen.moveTo(x, y - radius);
  pen.lineTo(x + radius, y);
  pen.lineTo(x, y + radius);
  pen.lineTo(x - radius, y);
  pen.closePath();
  pen.fillStyle = leads ? INK.signal : INK.dark;
  pen.fill();
  strokeEdged(pen, INK.signal, 1.5);
  pen.font = SIGN_FONT;
  writeEdged(pen, sign, x, y + 1, leads ? INK.dark : INK.signal, '#0000');
}
