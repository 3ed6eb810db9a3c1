import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { NOBODY } from '../../engine/entities.ts';
import { secondsIn } from '../../engine/time.ts';
import { isJet } from '../../rules/aircraft.ts';
import { armamentOf, roundsLeft, speedOf } from '../../rules/crew/aboard.ts';
import { needsPad } from '../../rules/crew/pads.ts';
import { objectivePointOf } from '../../rules/crew/passengers.ts';
import { vehicleInReach } from '../../rules/crew/seats.ts';
import { isLockedOn, isMissileInbound } from '../../rules/missiles.ts';
import { nextPassenger } from '../../rules/transport.ts';
import { typeOf } from '../../rules/world.ts';
import { fill, type Text } from '../../schema/text.ts';
import { waterDepthAt } from '../../space/footing.ts';
import { useDevices } from '../devices.ts';
import type { Feed } from '../feed.ts';
import { type Advice, AdvicePrompt } from '../hud/kit-prompt.tsx';
import { Keys } from '../keys.tsx';
import { ControlsHelp } from '../screens/controls-help.tsx';
import { useText } from '../text.ts';
import { flaresLeft, type SeatProps } from './vehicle-gauges.tsx';
import { helpFor } from './vehicle-help.ts';

const HELP_SECONDS = 12;
/** Slower than a crawl in this share of the depth that it can wade, it has met the river. */
const DEEP_SHARE = 0.5;
const CRAWL = 1;

/** On foot: beside a vehicle, or just out of one in the air. */
export function EnterPrompt({ feed }: { feed: Feed }): JSX.Element | null {
  const { enter, parachute } = useText().vehicle;
  const world = feed.watch();
  const vehicle = vehicleInReach(world);
  if (world.parachute.has[feed.soldier]) return <AdvicePrompt advice={{ words: parachute }} />;
  if (vehicle === NOBODY) return null;
  return (
    <AdvicePrompt advice={{ words: fill(enter, { unit: typeOf(world, vehicle).name }), action: 'enter' }} />
  );
}

/** For the first seconds in a seat. The pause screen has them after that. */
export function ControlsOnEntering({ world, vehicle }: SeatProps): JSX.Element | null {
  const { byTouch } = useText().vehicle;
  const isTouch = useDevices().inUse.value === 'touch';
  const since = useRef(world.tick);
  if (secondsIn(world.tick - since.current) > HELP_SECONDS) return null;
  if (!isTouch) return <ControlsHelp help={helpFor(world, vehicle)} />;
  const { moves } = typeOf(world, vehicle);
  const way = moves === 'rotor' || moves === 'wing' ? moves : 'ground';
  return <p class="prompt hint">{byTouch[world.driven.has[vehicle] ? way : 'gunner']}</p>;
}

export function ThreatWarning({ world, vehicle }: SeatProps): JSX.Element | null {
  const { vehicle: words, controls } = useText();
  if (!isLockedOn(world, vehicle)) return null;
  const isInbound = isMissileInbound(world, vehicle);
  const hasFlares = world.aircraft.has[vehicle] === 1 && flaresLeft(world, vehicle) > 0;
  return (
    <p class={isInbound ? 'prompt threat inbound' : 'prompt threat'} role="alert">
      {isInbound ? words.missile : words.lockedOn}
      {isInbound && hasFlares && (
        <span>
          <Keys actions={['reload']} /> {controls.flares}
        </span>
      )}
    </p>
  );
}

function adviseOnLock({ world, soldier }: SeatProps, text: Text): Advice {
  const target = world.entities.resolve(world.seat.lockTarget[soldier]);
  const share = world.seat.lockShare[soldier];
  const unit = { unit: typeOf(world, target).name };
  if (share < 1) return { words: fill(text.kit.locking, unit), share };
  return { words: fill(text.kit.locked, unit), action: 'fire', share };
}

function adviseOnLift({ world, vehicle }: SeatProps, words: Text['vehicle']): Advice | undefined {
  const squad = nextPassenger(world, vehicle);
  if (world.squad.lift.includes(world.entities.refOf(vehicle))) return { words: words.wait };
  if (squad === NOBODY) return undefined;
  const objective = world.field.points[objectivePointOf(world, squad)];
  const phrase = world.aircraft.has[vehicle] ? words.landNear : words.stopNear;
  return objective && { words: fill(phrase, { id: objective.id, name: objective.name }) };
}

function isAtDeepWater({ world, vehicle }: SeatProps): boolean {
  const { mobility, flies } = typeOf(world, vehicle);
  const depth = waterDepthAt(world.field, world.transform.x[vehicle], world.transform.z[vehicle]);
  return !flies && depth > mobility.wadeDepth * DEEP_SHARE && speedOf(world, vehicle) < CRAWL;
}

/** What he most needs telling, in that order. */
function adviceFor(seat: SeatProps, text: Text): Advice | undefined {
  const { world, soldier, vehicle } = seat;
  const words = text.vehicle;
  const share = world.armoury.rearmShare[vehicle];
  if (share > 0) return { words: words.rearming, share };
  if (world.seat.lockShare[soldier] > 0 && roundsLeft(world, vehicle, world.seat.armament[soldier]) > 0)
    return adviseOnLock(seat, text);
  if (needsPad(world, soldier)) return { words: isJet(world, vehicle) ? words.passPad : words.landAtPad };
  if (isAtDeepWater(seat)) return { words: words.tooDeep };
  if (armamentOf(world, soldier)?.lock) return { words: words.seek };
  return world.driven.has[vehicle] ? adviseOnLift(seat, words) : undefined;
}

export function VehicleAdvice(seat: SeatProps): JSX.Element | null {
  return <AdvicePrompt advice={adviceFor(seat, useText())} />;
}
