import { radians, tan } from '../engine/maths.ts';
import { WIDEST_RADIUS } from '../space/field-index.ts';
import type { Mobility } from '../space/footing.ts';
import type { ContentData } from './content-data.ts';
import { TARGET_CLASSES, type TargetClass, type UnitData, type WeaponData } from './units.ts';

/** Tables by target class have one more entry, at this index, for the player on foot. */
export const PLAYER_CLASS = TARGET_CLASSES.length;
const AIR_CLASS = TARGET_CLASSES.indexOf('air');

export interface WeaponType extends Readonly<Required<Omit<WeaponData, 'against'>>> {
  readonly index: number;
  readonly id: string;
  /** By target class. */
  readonly suits: readonly boolean[];
}

/** A unit's content, in the form that systems read: one shape for every type, and angles in radians. */
export interface UnitType {
  readonly index: number;
  readonly id: string;
  readonly name: string;
  readonly moves: UnitData['moves'];
  /** An index into `TARGET_CLASSES`. */
  readonly targetClass: number;
  readonly men: number;
  readonly hp: number;
  readonly armour: number;
  readonly seats: number;
  readonly roadSpeed: number;
  readonly offRoadSpeed: number;
  readonly turnRate: number;
  readonly turretRate: number;
  readonly fireArc: number;
  readonly width: number;
  readonly length: number;
  readonly height: number;
  readonly mobility: Mobility;
  readonly tickets: number;
  readonly respawnSeconds: number;
  readonly reactionSeconds: number;
  readonly liesDownToFire: boolean;
  readonly weapons: readonly WeaponType[];
  /** Of its longest weapon against the ground, and against aircraft. */
  readonly groundRange: number;
  readonly airRange: number;
  readonly flies: boolean;
  /** By target class. */
  readonly affinities: readonly number[];
}

const CLASSES_AND_PLAYER = [...TARGET_CLASSES, 'player'] as const;

/** Anti-tank infantry and the player count as infantry wherever no figure names them. */
function broadClassOf(targetClass: TargetClass | 'player'): TargetClass {
  return targetClass === 'antiTankInfantry' || targetClass === 'player' ? 'infantry' : targetClass;
}

export function compileWeaponTypes(data: ContentData): WeaponType[] {
  return Object.entries(data.weapons).map(([id, weapon], index) => ({
    index,
    id,
    name: weapon.name,
    kind: weapon.kind,
    range: weapon.range,
    shotsPerSecond: weapon.shotsPerSecond,
    accuracy: weapon.accuracy,
    accuracyAtPlayer: weapon.accuracyAtPlayer ?? weapon.accuracy,
    damage: weapon.damage,
    penetration: weapon.penetration,
    speed: weapon.speed,
    suits: CLASSES_AND_PLAYER.map((each) =>
      weapon.against.some((named) => named === each || named === broadClassOf(each)),
    ),
  }));
}

function mobilityOf(unit: UnitData, data: ContentData): Mobility {
  const onFoot = unit.moves === 'foot';
  return {
    radius: onFoot
      ? data.movement.members.radius
      : unit.moves === 'rotor'
        ? WIDEST_RADIUS
        : Math.min(WIDEST_RADIUS, unit.size[0] / 2),
    maxGradient: tan(radians(unit.steepestSlope)),
    wadeDepth: onFoot ? data.ground.wadeDepth : data.movement.vehicleWadeDepth,
    keepsToRoads: unit.keepsToRoads,
    onFoot,
  };
}

export function compileUnitTypes(data: ContentData, weaponTypes: readonly WeaponType[]): UnitType[] {
  return Object.entries(data.units).map(([id, unit], index) => {
    const weapons = unit.weapons.flatMap((name) => weaponTypes.filter((weapon) => weapon.id === name));
    const { affinities, speed = 0 } = unit;
    const rangeOf = (suited: WeaponType[]): number => Math.max(0, ...suited.map((weapon) => weapon.range));
    return {
      index,
      id,
      name: unit.name,
      moves: unit.moves,
      targetClass: TARGET_CLASSES.indexOf(unit.class),
      men: unit.men,
      hp: unit.men > 0 ? unit.men * data.combat.memberHp : (unit.hp ?? 0),
      armour: unit.armour,
      seats: unit.seats,
      roadSpeed: typeof speed === 'number' ? speed : speed.road,
      offRoadSpeed: typeof speed === 'number' ? speed : speed.offRoad,
      turnRate: radians(unit.turnRate),
      turretRate: radians(unit.turretRate),
      fireArc: radians(unit.fireArc),
      width: unit.size[0],
      length: unit.size[1],
      height: unit.size[2],
      mobility: mobilityOf(unit, data),
      tickets: unit.tickets,
      respawnSeconds: unit.respawnSeconds,
      reactionSeconds: unit.reactionSeconds,
      liesDownToFire: unit.liesDownToFire,
      weapons,
      groundRange: rangeOf(
        weapons.filter(({ suits }) => suits.some((suited, each) => suited && each !== AIR_CLASS)),
      ),
      airRange: rangeOf(weapons.filter(({ suits }) => suits[AIR_CLASS])),
      flies: unit.moves === 'rotor' || unit.moves === 'wing',
      affinities: CLASSES_AND_PLAYER.map(
        (each) => affinities[each] ?? affinities[broadClassOf(each)] ?? affinities.other ?? 0,
      ),
    };
  });
}
