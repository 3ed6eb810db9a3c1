import { defineComponent, f32, f64, i32, reference, u16, u8 } from '../engine/tables.ts';

/** `waiting` is before the first deployment. */
export const Life = { waiting: 0, deployed: 1, dead: 2 } as const;

export const DEATH_CAUSES = ['shot', 'fell', 'runOver', 'deserted', 'ownBlast', 'crashed'] as const;
export const DeathCause = { shot: 0, fell: 1, runOver: 2, deserted: 3, ownBlast: 4, crashed: 5 } as const;

/**
 * The player: one entity for the whole match, alive or dead, and not a `Unit`. His `Transform` has his feet's
 * place and the way that he looks, recoil included.
 */
export const Soldier = defineComponent('Soldier', {
  side: u8,
  /** An index into the content's `classTypes`. */
  class: u8,
  life: u8,
  hp: f64,
  hurtTick: i32,
  /** Just deployed, he goes unnoticed until this tick unless he fires. */
  unseenUntil: i32,
  /** While he is off the map, the tick at which that kills him; else 0. */
  desertionTick: i32,

  diedTick: i32,
  /** He may deploy from this tick on. */
  respawnTick: i32,
  deathCause: u8,
  killer: reference,
  /** The killer's unit type plus one, which outlasts the killer; 0 if there was none. */
  killerType: u16,
  /** Men and vehicles, over the match. */
  kills: i32,
  deaths: i32,
});

/** What the latest input command asks for. */
export const Controls = defineComponent('Controls', {
  moveRight: f32,
  moveForward: f32,
  /** Packed angles, without recoil. */
  heading: u16,
  pitch: u16,
  stance: u8,
  /** `Button` bits that are down now. */
  held: u16,
  /** `Button` bits that went down since the last tick, even if they are up again. */
  pressed: u16,
});

export const Posture = defineComponent('Posture', {
  stance: u8,
  lastStance: u8,
  /** From 0 at `lastStance` to 1 at `stance`. */
  stanceShare: f64,
  /** Above the feet. */
  eyeHeight: f32,
});

export const Gait = defineComponent('Gait', {
  /** What his legs and gravity are doing; `Motion` is what came of it. */
  velocityX: f64,
  velocityY: f64,
  velocityZ: f64,
  isAirborne: u8,
  isSprinting: u8,
  /** Seconds of sprinting that are left. */
  stamina: f64,
  /** He ran out of stamina, and has neither let go of the button nor recovered. */
  isWinded: u8,
  /** On the ground, since he deployed; it times footsteps and the weapon's bob. */
  metresWalked: f64,
});

export const Vault = defineComponent('Vault', {
  /** 0 when he is not vaulting. */
  ticksLeft: i32,
  fromX: f64,
  fromY: f64,
  fromZ: f64,
  toX: f64,
  toY: f64,
  toZ: f64,
  /** Of what he is crossing. */
  topY: f64,
});

/** His gun. Angles are in radians. */
export const Gun = defineComponent('Gun', {
  /** An index into the content's `gunTypes`. */
  type: u8,
  magazine: i32,
  spare: i32,
  /** Fractional, so that no rate of fire is rounded to the tick. */
  readyTick: f64,
  shotsFired: i32,
  lastShotTick: i32,
  /** 0 unless he is reloading; then it runs up to 1. */
  reloadShare: f64,
  /** From 0 at the hip to 1 on the sights, of the gun or of whatever he holds in its place. */
  aimShare: f64,
  /** From the line of sight to the edge of the cone that shots fall in. */
  spread: f32,
  /** What sustained fire adds to the spread, as a share of it. */
  bloom: f64,
  /** He looks along `Controls` plus these. Part of every kick stays in them until he next deploys. */
  recoilHeading: f64,
  recoilPitch: f64,
  /** The part of the recoil that is still to come back, and the ticks that it has to do so. */
  returningHeading: f64,
  returningPitch: f64,
  returningTicks: i32,
  /** A scope's wandering, which is part of the recoil's offset; and how wide it is, in degrees. */
  swayHeading: f64,
  swayPitch: f64,
  swaySize: f64,
  isHoldingBreath: u8,
  /** From 0 to 1, where he is out of breath until it is back at 0. */
  breathUsed: f64,
  isOutOfBreath: u8,
});

/** What he carries only while he is alive and deployed. */
export const FIELD_COMPONENTS = [Controls, Gait, Vault];
