import type { BattleEvent } from '../components/events.ts';
import { NOBODY } from '../engine/entities.ts';
import { secondsIn } from '../engine/time.ts';
import type { Place } from '../engine/vector.ts';
import type { BattleWorld } from '../rules/world.ts';
import { Kills } from './kills.ts';
import { Dispatches } from './radio/dispatches.ts';

const MOST_WOUNDS = 6;
const MOST_CAPTURES = 3;

export interface Wound extends Place {
  readonly tick: number;
  readonly by: number;
}

export interface Capture {
  readonly tick: number;
  readonly point: number;
  readonly owner: number;
}

/** What has lately happened, kept for as long as the screen shows it. Events themselves last one tick. */
export class News {
  hitTick = -Infinity;
  killTick = -Infinity;
  /** The latest from each attacker, and where it came from. */
  wounds: readonly Wound[] = [];
  captures: readonly Capture[] = [];
  /** Who last fired at the player, and with which type of weapon. */
  readonly lastShot = { by: NOBODY, weapon: 0 };
  readonly kills: Kills;
  readonly dispatches: Dispatches;

  constructor(private readonly world: BattleWorld) {
    this.kills = new Kills(world);
    this.dispatches = new Dispatches(world);
  }

  secondsSince(tick: number): number {
    return secondsIn(this.world.tick - tick);
  }

  private noteWound(by: number, { x, z }: Place): void {
    const others = this.wounds.filter((wound) => wound.by !== by);
    this.wounds = [...others, { tick: this.world.tick, by, x, z }].slice(-MOST_WOUNDS);
  }

  hear(event: BattleEvent): void {
    const { type, subject, object, detail, at } = event;
    const { tick, soldier, manned } = this.world;
    this.kills.hear(event);
    this.dispatches.hear(event);
    if (type === 'fired' && (soldier.has[object] || manned.has[object])) {
      this.lastShot.by = subject;
      this.lastShot.weapon = detail;
      if (manned.has[object] && event.amount > 0) this.noteWound(subject, at);
    } else if (type === 'hit') {
      this.hitTick = tick;
      if (detail === 1) this.killTick = tick;
    } else if (type === 'playerHurt' && object !== NOBODY) {
      this.noteWound(object, at);
    } else if (type === 'captured') {
      this.captures = [...this.captures, { tick, point: subject, owner: detail }].slice(-MOST_CAPTURES);
    }
  }
}
