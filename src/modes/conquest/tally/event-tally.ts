import type { BattleEvent } from '../../../components/events.ts';
import { NEUTRAL } from '../../../components/unit.ts';
import { clamp } from '../../../engine/maths.ts';
import { secondsIn } from '../../../engine/time.ts';
import { type BattleWorld, typeOf } from '../../../rules/world.ts';
import { DEATH_GRID_CELLS } from '../../../schema/tally.ts';

/** Kills and losses count men and vehicles. Metres are those gone under its own power. */
type TypeFigures = Record<'kills' | 'losses' | 'shots' | 'metres', number>;

/** Counts what a match's events tell. */
export class EventTally {
  readonly types: Record<string, TypeFigures> = {};
  readonly ownerChanges: Record<string, number>;
  /** By side. */
  readonly deaths: Record<string, number>[] = [{}, {}];
  readonly lostStartingPoint = [false, false];
  firstShotSeconds: number | null = null;
  private readonly lastHolder: number[];

  constructor(private readonly world: BattleWorld) {
    this.lastHolder = [...world.points.owner];
    this.ownerChanges = Object.fromEntries(world.field.points.map(({ id }) => [id, 0]));
  }

  /** Whatever is not a unit is the player. */
  figuresOf(id: number): TypeFigures {
    const type = this.world.unit.has[id] ? typeOf(this.world, id).id : 'player';
    if (!Object.hasOwn(this.types, type)) this.types[type] = { kills: 0, losses: 0, shots: 0, metres: 0 };
    return this.types[type];
  }

  hear(event: BattleEvent): void {
    const { type, subject } = event;
    if (type === 'fired' || type === 'playerFired') {
      this.firstShotSeconds ??= secondsIn(this.world.tick);
      this.figuresOf(subject).shots++;
    } else if (type === 'captured') this.countCapture(subject, event.detail);
    else if (type === 'memberFell' || type === 'playerDied') this.countDeath(event);
    // A squad's end has been counted man by man.
    else if (type === 'destroyed' && !this.world.squad.has[subject]) this.countDeath(event);
  }

  /** A point that turns neutral and is won back has not changed hands. */
  private countCapture(point: number, owner: number): void {
    if (owner === NEUTRAL || owner === this.lastHolder[point]) return;
    const { id, owner: firstOwner } = this.world.field.points[point];
    this.lastHolder[point] = owner;
    this.ownerChanges[id]++;
    if (firstOwner !== NEUTRAL && firstOwner !== owner) this.lostStartingPoint[firstOwner] = true;
  }

  private countDeath({ subject, object: killer, at }: BattleEvent): void {
    const { unit, soldier, field, setup } = this.world;
    this.figuresOf(subject).losses++;
    if (killer !== subject && (unit.has[killer] || soldier.has[killer])) this.figuresOf(killer).kills++;
    const along = (metres: number): number =>
      clamp(Math.floor((metres / field.size + 0.5) * DEATH_GRID_CELLS), 0, DEATH_GRID_CELLS - 1);
    const cell = along(at.z) * DEATH_GRID_CELLS + along(at.x);
    const cells = this.deaths[unit.has[subject] ? unit.side[subject] : setup.playerSide];
    cells[cell] = (cells[cell] ?? 0) + 1;
  }
}
