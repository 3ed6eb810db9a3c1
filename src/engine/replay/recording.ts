import { gunzipSync } from 'fflate';
import { byteLengthOf, type FlatState, unflatten } from '../flat-state.ts';
import { InputError } from '../input-error.ts';
import { hashSnapshot, type Snapshot } from '../snapshot.ts';
import { TICKS_PER_SECOND } from '../time.ts';

export const TICKS_BETWEEN_CHECKS = TICKS_PER_SECOND;

/** A snapshot, gzipped. */
export interface Keyframe extends Omit<FlatState, 'bytes'> {
  readonly packed: Uint8Array;
}

/** Each list is in order of tick. */
export interface Recording {
  /** The first is where the recording starts. */
  readonly keyframes: readonly Keyframe[];
  /** With the tick that took each. */
  readonly commands: readonly (readonly [tick: number, command: unknown])[];
  readonly checks: readonly (readonly [tick: number, hash: string])[];
  /** A large state is checked a part at a time, so that no check makes a tick heavy. */
  readonly checkParts: number;
  readonly endTick: number;
}

/** Of the part of the state whose turn it is. */
export function checkHash(state: Snapshot, parts: number): string {
  return hashSnapshot(state, Math.floor(state.tick / TICKS_BETWEEN_CHECKS) % parts, parts);
}

export function unpackKeyframe({ tick, fields, packed }: Keyframe): Snapshot {
  let bytes: Uint8Array;
  try {
    bytes = gunzipSync(packed, { out: new Uint8Array(byteLengthOf(fields)) });
  } catch (error) {
    throw new InputError(`the snapshot of tick ${tick} is corrupt (${(error as Error).message})`);
  }
  return unflatten({ tick, fields, bytes });
}

/** As it stood at that tick, before the tick's own commands. */
export function cutRecording(recording: Recording, endTick: number): Recording {
  return {
    keyframes: recording.keyframes.filter(({ tick }) => tick <= endTick),
    commands: recording.commands.filter(([tick]) => tick < endTick),
    checks: recording.checks.filter(([tick]) => tick <= endTick),
    checkParts: recording.checkParts,
    endTick,
  };
}
