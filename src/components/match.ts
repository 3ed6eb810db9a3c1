import { defineResource, f32, f64, i32, i8, reference, times, u8 } from '../engine/tables.ts';
import { SIDE_COUNT } from './unit.ts';

export const FULL_VALUE = 100;

/** A row for each of the battlefield's points. Fields by side are at `point * SIDE_COUNT + side`. */
export const Points = defineResource('Points', 'points', {
  /** +100 is the coalition's, -100 the VPA's. */
  value: f64,
  /** A side, or `NEUTRAL`. */
  owner: i8,
  isContested: u8,
  strengthInside: times(SIDE_COUNT, f64),
  /** The enemy strength that this side knows to be at the point. */
  knownEnemy: times(SIDE_COUNT, f32),
  /** This side knows of an enemy too near to spawn here. */
  isSpawnThreatened: times(SIDE_COUNT, u8),
  lastAttackedTick: i32,
  /** From this tick on, it is owed a spare vehicle. */
  spareDueTick: i32,
});

export const LOSS_CAUSES = ['infantry', 'vehicles', 'player', 'bleed'] as const;
export const LossCause = { infantry: 0, vehicles: 1, player: 2, bleed: 3 } as const;

/** A row for each side. */
export const Armies = defineResource('Armies', SIDE_COUNT, {
  tickets: f64,
  ticketsLost: times(LOSS_CAUSES.length, f64),
  squadsSpawned: i32,
  /** The point that the player has marked, plus one; 0 for none. */
  focus: i32,
});

export const DRAW = 2;

export const Outcome = defineResource('Outcome', 1, {
  isOver: u8,
  /** A side, or `DRAW`. */
  winner: u8,
});

/** The player's soldier, if there is a player. */
export const Human = defineResource('Human', 1, { soldier: reference });
