import type { JSX } from 'preact';
import { secondsIn } from '../../engine/time.ts';
import { SLOT_ACTIONS } from '../../input/actions.ts';
import { crewTypeOf, heightOf, mountOf, roundsLeft, speedOf } from '../../rules/crew/aboard.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import { SEATS } from '../../schema/crew.ts';
import { fill } from '../../schema/text.ts';
import { useDevices } from '../devices.ts';
import { LOW_SHARE } from '../hud/gauges.tsx';
import { Keys } from '../keys.tsx';
import { Meter } from '../parts.tsx';
import { useText } from '../text.ts';

const KILOMETRES_AN_HOUR = 3.6;

export interface SeatProps {
  readonly world: BattleWorld;
  readonly soldier: number;
  readonly vehicle: number;
  /** A component whose props have not changed is not rendered again. */
  readonly tick: number;
}

export function HullGauge({ world, soldier, vehicle }: SeatProps): JSX.Element {
  const words = useText().vehicle;
  const { name, hp, seats, flies } = typeOf(world, vehicle);
  const health = world.unit.hp[vehicle] / hp;
  return (
    <>
      <dl class="instruments">
        <dt>{words.seat}</dt>
        <dd>{words[flies && world.driven.has[vehicle] ? 'pilot' : SEATS[world.seat.kind[soldier]]]}</dd>
        <dt>{words.speed}</dt>
        <dd>
          {fill(words.kilometresAnHour, { speed: Math.round(speedOf(world, vehicle) * KILOMETRES_AN_HOUR) })}
        </dd>
        {flies && <dt>{words.height}</dt>}
        {flies && (
          <dd>
            {fill(world.content.text.hud.metres, {
              metres: Math.max(0, Math.round(heightOf(world, vehicle))),
            })}
          </dd>
        )}
        {seats > 0 && <dt>{words.passengers}</dt>}
        {seats > 0 && (
          <dd>
            {world.vehicle.passengers[vehicle]} / {seats}
          </dd>
        )}
      </dl>
      <div class={health > LOW_SHARE ? 'gauge hull' : 'gauge hull low'} role="group" aria-label={words.hull}>
        <span>{name}</span>
        <p>
          <b>{Math.ceil(world.unit.hp[vehicle])}</b> / {hp}
        </p>
        <Meter share={health} />
      </div>
    </>
  );
}

export function flaresLeft(world: BattleWorld, aircraft: number): number {
  return world.content.crew.flares.count - world.armoury.flaresSpent[aircraft];
}

/** From 0 to 1, where the selected armament is loaded. */
export function loadedShare(world: BattleWorld, soldier: number, vehicle: number): number {
  const selected = world.seat.armament[soldier];
  const { reloadSeconds = 1 } = crewTypeOf(world, vehicle).armaments[selected];
  const secondsLeft = secondsIn(world.armoury.reloadedTick[mountOf(vehicle, selected)] - world.tick);
  return Math.min(1, 1 - secondsLeft / reloadSeconds);
}

/** None while it is being reloaded. */
function roundsReady(world: BattleWorld, vehicle: number, slot: number): number {
  return world.tick < world.armoury.reloadedTick[mountOf(vehicle, slot)]
    ? 0
    : roundsLeft(world, vehicle, slot);
}

export function ArmamentGauge(seat: SeatProps): JSX.Element | null {
  const { world, soldier, vehicle } = seat;
  const { hud } = useText();
  const { armaments } = crewTypeOf(world, vehicle);
  if (armaments.length === 0) return null;
  const selected = world.seat.armament[soldier];
  const { name, rounds, reloadSeconds } = armaments[selected];
  const loaded = loadedShare(world, soldier, vehicle);
  const left = roundsReady(world, vehicle, selected);
  const isLow = loaded === 1 && left <= rounds * LOW_SHARE;
  return (
    <>
      {(armaments.length > 1 || world.aircraft.has[vehicle] === 1) && <Stores {...seat} />}
      <div
        class={isLow ? 'gauge ammunition low' : 'gauge ammunition'}
        role="group"
        aria-label={hud.ammunition}
      >
        <span>{loaded < 1 ? hud.reloading : name}</span>
        <p>
          <b>{left}</b> / {reloadSeconds ? '∞' : rounds}
        </p>
        <Meter share={loaded < 1 ? loaded : left / rounds} />
      </div>
    </>
  );
}

function Stores({ world, soldier, vehicle }: SeatProps): JSX.Element {
  const { controls } = useText();
  const hasKeys = useDevices().inUse.value === 'keyboard';
  const areFlaresReady =
    flaresLeft(world, vehicle) > 0 && world.tick >= world.armoury.flaresReadyTick[vehicle];
  return (
    <ul class="stores">
      {crewTypeOf(world, vehicle).armaments.map(({ name }, slot) => (
        <li key={slot} aria-current={slot === world.seat.armament[soldier]}>
          {hasKeys && <Keys actions={[SLOT_ACTIONS[slot]]} />} {name}{' '}
          <b>{roundsReady(world, vehicle, slot)}</b>
        </li>
      ))}
      {world.aircraft.has[vehicle] === 1 && (
        <li class={areFlaresReady ? undefined : 'spent'}>
          <Keys actions={['reload']} /> {controls.flares} <b>{flaresLeft(world, vehicle)}</b>
        </li>
      )}
    </ul>
  );
}
