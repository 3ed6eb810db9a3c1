import { defineComponent, defineResource, f32, i32, oneOf, reference, times, u8 } from '../engine/tables.ts';

export const SQUADS_PER_PLATOON = 3;
/** The squads' places come first, then the vehicle's. */
export const VEHICLE_PLACE = SQUADS_PER_PLATOON;
export const PLATOON_PLACES = SQUADS_PER_PLATOON + 1;
export const EMPTY_PLACE = -1;

export const PLATOON_STATES = ['rally', 'move', 'dismount', 'assault', 'hold', 'retreat'] as const;
export const PlatoonState = { rally: 0, move: 1, dismount: 2, assault: 3, hold: 4, retreat: 5 } as const;

/** Why a platoon entered its state. */
export const Reason = {
  formed: 0,
  wipedOut: 1,
  gathered: 2,
  tiredOfWaiting: 3,
  newOrder: 4,
  ambushed: 5,
  allOut: 6,
  pointOwned: 7,
  pointLost: 8,
  weakened: 9,
  recovered: 10,
  rested: 11,
} as const;

export const Staging = { none: 0, awaited: 1, chosen: 2 } as const;

export const Platoon = defineComponent('Platoon', {
  side: u8,
  isReserve: u8,
  /** The type that each place is refilled with, or `EMPTY_PLACE`. */
  memberTypes: times(PLATOON_PLACES, i32),
  members: times(PLATOON_PLACES, reference),
  /** When each place's unit may return, if it is dead. */
  respawnTick: times(PLATOON_PLACES, i32),

  /** Refreshed once a second. */
  x: f32,
  z: f32,
  strength: f32,
  rallyStrength: f32,

  /** The base or point that its latest member came from. An aircraft returns there. */
  homeX: f32,
  homeZ: f32,

  state: oneOf(PlatoonState),
  reason: oneOf(Reason),
  stateTick: i32,
  /** When the first member reached the staging point or the refuge; 0 until then. */
  arrivalTick: i32,
  staging: oneOf(Staging),
  /** The staging point, or in a retreat the refuge. */
  gatherX: f32,
  gatherZ: f32,
});

export const OrderKind = {
  none: 0,
  attack: 1,
  defend: 2,
  reserve: 3,
  escort: 4,
  standby: 5,
  support: 6,
  hunt: 7,
  airAssault: 8,
  superiority: 9,
  strike: 10,
} as const;
export const ORDER_KINDS = Object.keys(OrderKind) as readonly (keyof typeof OrderKind)[];

/** As an order's point: the side's own base. */
export const AT_BASE = -1;

export const Order = defineComponent('Order', {
  kind: oneOf(OrderKind),
  point: i32,
  /** The platoon to escort or lift, or the unit to hunt. */
  subject: reference,
  /** The platoon that was last sent to escort or lift this one. */
  helper: reference,
  issuedTick: i32,
  /** When the commander last looked it over. */
  reviewedTick: i32,
  /** The platoon has not acted on it yet. */
  isNew: u8,
});

/** A unit's place at its platoon's objective. */
export const Post = defineComponent('Post', {
  isChosen: u8,
  /** Whether it lies in the point's circle. */
  isInside: u8,
  x: f32,
  z: f32,
  /** The index of its cover slot, plus one; 0 if it has none. */
  coverSlot: i32,
  /** How many posts it has had; it varies the next choice. */
  attempts: u8,
});

export const CoverClaims = defineResource('CoverClaims', 'coverSlots', { holder: reference });
