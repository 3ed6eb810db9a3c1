import type { BattleEvent } from '../components/events.ts';
import { NOBODY } from '../engine/entities.ts';
import { ticksIn } from '../engine/time.ts';
import { type BattleWorld, typeOf } from '../rules/world.ts';

const MOST_LINES = 5;
/** Others' kills come no faster than they can be read, however large the battle. */
const LINE_GAP_TICKS = ticksIn(1);

/** A unit or the player, as it was at the time: its entity may since have gone to another. */
export interface Fighter {
  readonly side: number;
  /** Undefined for the player. */
  readonly name?: string;
}

export interface Kill {
  readonly tick: number;
  readonly by?: Fighter;
  readonly victim: Fighter;
  /** One man of a squad, and not the whole of it. */
  readonly isOneMan: boolean;
}

export interface Scorer extends Fighter {
  readonly ref: number;
  kills: number;
}

export function isPlayers({ by, victim }: Kill): boolean {
  return victim.name === undefined || (by !== undefined && by.name === undefined);
}

/** Who has killed whom since the scene opened, for the kill feed and the scoreboard. */
export class Kills {
  latest: readonly Kill[] = [];
  private readonly scorers = new Map<number, Scorer>();

  constructor(private readonly world: BattleWorld) {}

  hear({ type, subject, object }: BattleEvent): void {
    if (type !== 'memberFell' && type !== 'destroyed' && type !== 'playerDied') return;
    const isSquadsEnd = type === 'destroyed' && typeOf(this.world, subject).men > 0;
    const by = object === NOBODY ? undefined : this.fighter(object);
    const kill = {
      tick: this.world.tick,
      by,
      victim: this.fighter(subject),
      isOneMan: type === 'memberFell',
    };
    if (by?.name !== undefined && !isSquadsEnd) this.credit(object, by);
    const isQuiet = kill.tick - (this.latest.at(-1)?.tick ?? -Infinity) >= LINE_GAP_TICKS;
    // The player is told of each man that he kills, and everyone else's only when a whole unit is gone.
    if (isPlayers(kill) ? !isSquadsEnd : isQuiet && !kill.isOneMan)
      this.latest = [...this.latest, kill].slice(-MOST_LINES);
  }

  /** A side's units from the deadliest down, and then those that have yet to kill. */
  leaders(side: number, count: number): Scorer[] {
    const { lists, unit, entities } = this.world;
    const own = [...this.scorers.values()].filter((scorer) => scorer.side === side);
    own.sort((first, second) => second.kills - first.kills);
    for (let i = 0; i < lists.fielded.count && own.length < count; i++) {
      const id = lists.fielded.ids[i];
      const ref = entities.refOf(id);
      if (unit.side[id] === side && !this.scorers.has(ref)) own.push({ ...this.fighter(id), ref, kills: 0 });
    }
    return own.slice(0, count);
  }

  private fighter(id: number): Fighter {
    const { world } = this;
    return world.soldier.has[id]
      ? { side: world.setup.playerSide }
      : { side: world.unit.side[id], name: typeOf(world, id).name };
  }

  private credit(id: number, fighter: Fighter): void {
    const ref = this.world.entities.refOf(id);
    const scorer = this.scorers.get(ref) ?? { ...fighter, ref, kills: 0 };
    scorer.kills++;
    this.scorers.set(ref, scorer);
  }
}
