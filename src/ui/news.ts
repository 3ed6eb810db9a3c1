import type { BattleEvent } from '../components/events.ts';
import { NOBODY } from '../engine/entities.ts';
import { secondsIn } from '../engine/time.ts';
import type { Place } from '../engine/vector.ts';
import type { BattleWorld } from '../rules/world.ts';
import { Kills } from './kills.ts';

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

  constructor(private readonly world: BattleWorld) {
    this.kills = new Kills(world);
  }

  secondsSince(tick: number): number {
    return secondsIn(this.world.tick - tick);
  }

  hear(event: BattleEvent): void {
    const { type, subject, object, detail, at } = event;
    const { tick, soldier } = this.world;
    this.kills.hear(event);
    if (type === 'fired' && soldier.has[object]) {
      this.lastShot.by = subject;
      this.lastShot.weapon = detail;
    } else if (type === 'hit') {
      this.hitTick = tick;
      if (detail === 1) this.killTick = tick;
    } else if (type === 'playerHurt' && object !== NOBODY) {
      const others = this.wounds.filter((wound) => wound.by !== object);
      this.wounds = [...others, { tick, by: object, x: at.x, z: at.z }].slice(-MOST_WOUNDS);
    } else if (type === 'captured') {
      this.captures = [...this.captures, { tick, point: subject, owner: detail }].slice(-MOST_CAPTURES);
    }
  }
}
