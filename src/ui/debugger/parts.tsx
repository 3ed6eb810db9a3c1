import type { ComponentChildren, JSX } from 'preact';
import { NOBODY } from '../../engine/entities.ts';
import { nameOf } from '../../modes/conquest/report.ts';
import { isArena, monsterTypeOf } from '../../rules/arena/world.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import type { Manifest } from '../../schema/assets.ts';
import { emblemOf } from '../theme.ts';
import type { Sketch } from './sketch.ts';

/** The entity that the debugger is showing. */
export interface Subject {
  readonly world: BattleWorld;
  readonly id: number;
  readonly select: (id: number) => void;
}

/** A part of the debugger's panel. It is rendered again ten times a second, and after each step. */
export interface Section {
  readonly title: (subject: Subject) => string;
  readonly isFor: (subject: Subject) => boolean;
  readonly Body: (subject: Subject) => JSX.Element;
}

export interface Scenery {
  readonly world: BattleWorld;
  /** The entity on show, or `NOBODY`. */
  readonly selected: number;
  /** The tick that the picture is of, with a fraction. */
  readonly moment: number;
  readonly manifest: Manifest;
}

/** Drawn over each frame while its box is ticked. It must only read: `canSee`, for one, writes to its cache. */
export interface Overlay {
  readonly title: (world: BattleWorld) => string;
  /** If left out, it is for every world. */
  readonly isFor?: (world: BattleWorld) => boolean;
  readonly startsOn?: boolean;
  readonly draw: (sketch: Sketch, scenery: Scenery) => void;
}

/** As `tank 14`, `platoon 3` or `player`. */
export function labelOf(world: BattleWorld, id: number): string {
  const name = nameOf(world, id);
  if (world.unit.has[id]) return `${typeOf(world, id).id} ${name}`;
  if (isArena(world) && world.monster.has[id]) return `${monsterTypeOf(world, id).id} ${name}`;
  return world.platoon.has[id] ? `${world.content.text.debugger.platoon} ${name}` : name;
}

export function colourOf(world: BattleWorld, id: number): string {
  const { unit, platoon, setup } = world;
  if (isArena(world)) return emblemOf(world.fighter.team[id]).colour;
  return emblemOf(unit.has[id] ? unit.side[id] : platoon.has[id] ? platoon.side[id] : setup.playerSide)
    .colour;
}

/** An entity's name, which selects it. */
export function EntityLink({ world, id, select }: Subject): JSX.Element {
  if (id === NOBODY) return <span>–</span>;
  return (
    <button class="link" style={{ borderColor: colourOf(world, id) }} onClick={() => select(id)}>
      {labelOf(world, id)}
    </button>
  );
}

export function Fact({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="fact">
      <span>{name}</span>
      <div>{children}</div>
    </div>
  );
}
