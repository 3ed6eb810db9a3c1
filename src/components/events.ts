import type { GameEvent } from '../engine/events.ts';

export type BattleEventType =
  /** A bot's shot: `subject` at `object`, with weapon type `detail`, from `at` to `to`. `amount` is 1 for a hit. */
  | 'fired'
  /** Man `detail` of squad `subject` fell `at` a place, to `object`. */
  | 'memberFell'
  /** Unit `subject` was destroyed `at` a place, by `object`. */
  | 'destroyed'
  /** `subject`'s missile, of weapon type `detail`, ended `at` a place. Its launch was `fired`, with `amount` 0. */
  | 'missileBurst'
  /** Wrecked aircraft `subject` hit the ground `at` a place. */
  | 'crashed'
  /** Point `subject` is now side `detail`'s, or `NEUTRAL`. */
  | 'captured'
  /** Platoon `subject` was given an order of kind `detail`, for point `object`. */
  | 'ordered'
  /** The player, `subject`, entered the battle `at` a place. */
  | 'deployed'
  /** The player, `subject`, fired a gun of type `detail` from his eye, `at`. `to` is the shot's direction. */
  | 'playerFired'
  /** The player, `subject`, began to reload a gun of type `detail`. */
  | 'reloading'
  /** The player, `subject`, began to bring up what is in slot `detail`. */
  | 'equipped'
  /** The player, `subject`, set down equipment of type `detail` `at` a place, or launched it in direction `to`. */
  | 'used'
  /** `subject`'s seeker locked on to unit `object`. */
  | 'locked'
  /** `subject`'s repair tool overheated. */
  | 'overheated'
  /** In this tick `subject` gave vehicle `object` `amount` HP. */
  | 'repaired'
  /** `subject`'s medical box stood up man `detail` of squad `object`, `at` a place. */
  | 'revived'
  /** `subject` drew a magazine, if `object` is himself; else his box ended that squad's low ammunition. */
  | 'resupplied'
  /** `subject` spotted unit `object`, which was not marked before. */
  | 'spotted'
  /** `subject`'s projectile, or his mine under vehicle `object`, burst `at` a place with a radius of `amount`. */
  | 'exploded'
  /**
   * `subject`'s projectile of type `amount` ended `at` a place, flying in direction `to`. `detail` is what it
   * `Struck`, and `object` the unit, if it was one.
   */
  | 'impact'
  /** `subject`'s projectile did `amount` of damage to enemy unit `object`, `at` a place. `detail` is 1 for a kill. */
  | 'hit'
  /** The player, `subject`, lost `amount` HP. Unless `object` is nobody, that unit did it, from `at`. */
  | 'playerHurt'
  /** Unit `subject`'s shot passed close to the player, `object`, `at` a place. */
  | 'nearMiss'
  /** The player, `subject`, died `at` a place, of `DeathCause` `detail`, by unit `object` or by nobody. */
  | 'playerDied'
  /** Unit `subject` detected the player, `object`. */
  | 'detected'
  /** The player, `subject`, got into vehicle `object`, in a seat of kind `detail`. */
  | 'entered'
  /** The player, `subject`, got out of vehicle `object`. */
  | 'left'
  /** The player, `object`, fired a projectile of type `detail` from the sight of vehicle `subject`, `at`, in direction `to`. */
  | 'crewFired'
  /** The player's vehicle, `subject`, ran into something `at` a place, and lost `amount` HP. */
  | 'collided'
  /** The player's aircraft, `subject`, dropped flares `at` a place. */
  | 'flares'
  /** The player's aircraft, `subject`, was rearmed and mended. */
  | 'rearmed'
  /** Unit `subject`, or the commander if that is nobody, said line `detail` of `RADIO_LINES` about point `object`. */
  | 'radio'
  /** The player, `subject`, scored `amount` for deed `detail` of `DEEDS`. */
  | 'scored'
  /** In Arena: `subject`, `at` a place, began to wind up ability `detail` against `object`, aimed at `to`. */
  | 'ability'
  /** The same ability took effect, or fired one of its shots. */
  | 'released'
  /** In Arena: `subject`, `at` a place, took only the share `amount` of an attack by `object`. */
  | 'parried'
  /** In Arena: monster `subject` began to appear `at` a place. */
  | 'arriving'
  /** In Arena: wave `subject`, counted from 0, began or was beaten. */
  | 'waveBegan'
  | 'waveBeaten'
  /** The match was won by `detail`. */
  | 'ended';

export type BattleEvent = GameEvent<BattleEventType>;
