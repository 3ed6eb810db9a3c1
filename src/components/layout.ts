import { defineQuery } from '../engine/entity-list.ts';
import { RANDOM_STATE_WORDS } from '../engine/random.ts';
import { defineResource, i32 } from '../engine/tables.ts';
import { Aircraft, AirWing, Emplacement, MissileCount, Missiles } from './aircraft.ts';
import { Awareness } from './awareness.ts';
import { Motion, Transform } from './body.ts';
import { GridEntries, Intel, SightCache, Weapon } from './combat.ts';
import { Armoury, Driven, Empty, Manned, Parachute, Seat, Spare } from './crew.ts';
import { Clouds, Kit, Laser, Placed } from './equipment.ts';
import { Armies, Human, Outcome, Points } from './match.ts';
import { Navigation, RouteDesk, RouteQueue } from './navigation.ts';
import { CoverClaims, Order, Platoon, Post } from './platoon.ts';
import { InFlight, Projectiles } from './projectiles.ts';
import { Score } from './score.ts';
import { LifeCount, Lives, Mind, Threats } from './scripted-player.ts';
import { Controls, Gait, Gun, Posture, Soldier, Vault } from './soldier.ts';
import { MemberSlots, Squad } from './squad.ts';
import { Caller, Carried, SupportRequest } from './support.ts';
import { Embarked, Unit, Vehicle, Wreck } from './unit.ts';

/** Separate, so that what the player does never shifts the dice of a fight elsewhere. */
const RandomStreams = defineResource('RandomStreams', RANDOM_STATE_WORDS, { bots: i32, player: i32 });

/** Everything that a battle's world holds. */
export const BATTLE_LAYOUT = {
  tables: {
    transform: Transform,
    motion: Motion,
    unit: Unit,
    wreck: Wreck,
    vehicle: Vehicle,
    embarked: Embarked,
    aircraft: Aircraft,
    emplacement: Emplacement,
    squad: Squad,
    slots: MemberSlots,
    weapon: Weapon,
    intel: Intel,
    navigation: Navigation,
    post: Post,
    platoon: Platoon,
    order: Order,
    airWing: AirWing,
    awareness: Awareness,

    soldier: Soldier,
    controls: Controls,
    posture: Posture,
    gait: Gait,
    vault: Vault,
    gun: Gun,
    kit: Kit,
    parachute: Parachute,
    seat: Seat,
    manned: Manned,
    driven: Driven,
    armoury: Armoury,
    spare: Spare,
    empty: Empty,
    carried: Carried,
    caller: Caller,

    points: Points,
    armies: Armies,
    outcome: Outcome,
    human: Human,
    projectiles: Projectiles,
    inFlight: InFlight,
    missiles: Missiles,
    missileCount: MissileCount,
    placed: Placed,
    clouds: Clouds,
    laser: Laser,
    mind: Mind,
    threats: Threats,
    lives: Lives,
    lifeCount: LifeCount,
    request: SupportRequest,
    score: Score,
    sightCache: SightCache,
    gridEntries: GridEntries,
    routeQueue: RouteQueue,
    routeDesk: RouteDesk,
    coverClaims: CoverClaims,
    randomStreams: RandomStreams,
  },
  queries: {
    living: defineQuery([Unit], [Wreck]),
    /** Alive, not riding and not empty: those that move, shoot and can be shot. */
    fielded: defineQuery([Unit], [Wreck, Embarked, Empty]),
    /** Those that a bot walks or drives, and those that one flies. */
    steered: defineQuery([Unit], [Wreck, Embarked, Aircraft, Emplacement, Driven, Empty]),
    piloted: defineQuery([Aircraft], [Wreck, Driven]),
    aircraft: defineQuery([Aircraft], [Wreck]),
    wreckedAircraft: defineQuery([Aircraft, Wreck]),
    fieldedSquads: defineQuery([Squad], [Wreck, Embarked]),
    passengers: defineQuery([Embarked], [Wreck]),
    /** With wrecks, whose bodies and hulks are still drawn. */
    squads: defineQuery([Squad]),
    vehicles: defineQuery([Vehicle]),
    spares: defineQuery([Spare], [Wreck]),
    wrecks: defineQuery([Wreck]),
    /** Air wings and the base's guns too: all that waves refill. */
    platoons: defineQuery([Platoon]),
    groundPlatoons: defineQuery([Platoon, Order], [AirWing]),
    airWings: defineQuery([AirWing]),
    /** The player, while he is alive and deployed; and then, where he is. */
    deployed: defineQuery([Soldier, Controls]),
    onFoot: defineQuery([Soldier, Gait]),
    seated: defineQuery([Soldier, Seat]),
    parachuting: defineQuery([Soldier, Parachute]),
  },
};
