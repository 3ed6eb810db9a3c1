import { signal } from '@preact/signals';
import { createStore, delMany, get, getMany, keys, setMany } from 'idb-keyval';
import { InputError } from '../../engine/input-error.ts';
import type { Recording } from '../../engine/replay/recording.ts';
import type { ModeMatch } from '../../modes/mode.ts';
import type { Origin } from '../../schema/origin.ts';
import { childOf } from '../../schema/overlay.ts';
import type { Replay } from '../../schema/replay-file.ts';
import type { KeptMatch } from '../../ui/archive/archive.ts';

/** Saves are kept until they are deleted. */
const MOST_REPLAYS = 12;

/** What a recording gained since the last instalment. */
export type Instalment = Pick<Recording, 'keyframes' | 'commands' | 'checks'>;

/** A recording is stored as it grows: this, rewritten each time, and instalments that never change. */
export interface Ledger extends Pick<Recording, 'checkParts' | 'endTick'> {
  readonly instalments: number;
  readonly isAltered: boolean;
}

export function describeKept(id: string, kind: KeptMatch['kind'], match: ModeMatch): KeptMatch {
  const {
    options: { mode, scale = 1, seed, scenario },
    world,
    isPlayed,
    isOver,
  } = match;
  const firstWave = Number(childOf(scenario, 'firstWave'));
  return {
    id,
    kind,
    keptAt: Date.now(),
    mode,
    scale,
    seed,
    tick: world.tick,
    isScenario: scenario !== undefined,
    ...(firstWave > 1 && { firstWave }),
    isPlayed,
    isOver,
  };
}

export function freshId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
}

/** The matches that this browser keeps. Each write is one transaction, so one that fails changes nothing. */
export class Library {
  readonly kept = signal<readonly KeptMatch[]>([]);
  // The number is that of the layout. A later one takes a new database, and copies this one's matches into it.
  private readonly store = createStore('echelon-1', 'matches');

  async refresh(): Promise<void> {
    const names = (await keys<string>(this.store)).filter((key) => key.endsWith('/about'));
    const found = await getMany<KeptMatch | undefined>(names, this.store);
    this.kept.value = found.filter((match) => match !== undefined).sort((a, b) => b.keptAt - a.keptAt);
  }

  async has(id: string): Promise<boolean> {
    return (await get(`${id}/about`, this.store)) !== undefined;
  }

  addSave(about: KeptMatch, bytes: Uint8Array): Promise<void> {
    return this.write(about, { save: bytes });
  }

  /** The first instalment comes with the origin. */
  async addInstalment(
    about: KeptMatch,
    ledger: Ledger,
    instalment: Instalment,
    origin?: Origin,
  ): Promise<void> {
    await this.write(about, { ledger, [ledger.instalments - 1]: instalment, ...(origin && { origin }) });
    const replays = this.kept.peek().filter(({ kind }) => kind === 'replay');
    for (const { id } of replays.slice(MOST_REPLAYS)) await this.remove(id);
  }

  async readSave(id: string): Promise<Uint8Array> {
    return (await this.read<Uint8Array>(id, ['save']))[0];
  }

  async readReplay(id: string): Promise<Replay> {
    const [origin] = await this.read<Origin>(id, ['origin']);
    const [{ instalments, isAltered, checkParts, endTick }] = await this.read<Ledger>(id, ['ledger']);
    const parts = await this.read<Instalment>(id, [...Array(instalments).keys()]);
    const keyframes = parts.flatMap((part) => part.keyframes);
    const commands = parts.flatMap((part) => part.commands);
    const checks = parts.flatMap((part) => part.checks);
    return { ...origin, isAltered, recording: { keyframes, commands, checks, checkParts, endTick } };
  }

  async remove(id: string): Promise<void> {
    await delMany(
      (await keys<string>(this.store)).filter((key) => key.startsWith(`${id}/`)),
      this.store,
    );
    await this.refresh();
  }

  private async write(about: KeptMatch, records: Readonly<Record<string, unknown>>): Promise<void> {
    const named = Object.entries({ ...records, about });
    await setMany(
      named.map(([name, value]) => [`${about.id}/${name}`, value]),
      this.store,
    );
    await this.refresh();
  }

  private async read<Value>(id: string, names: readonly (string | number)[]): Promise<Value[]> {
    const found = await getMany<Value | undefined>(
      names.map((name) => `${id}/${name}`),
      this.store,
    );
    if (found.includes(undefined)) throw new InputError('This match is no longer in the browser’s storage');
    return found as Value[];
  }
}
