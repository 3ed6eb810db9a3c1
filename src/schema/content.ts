import type { Plugin } from '../engine/plugin.ts';
import type { Mobility } from '../space/footing.ts';
import { BUILT_IN_CONTENT } from './built-in.ts';
import { type ContentData, contentSchema } from './content-data.ts';
import { compileCrewTypes, type CrewType } from './crew.ts';
import { type Arms, compileArms } from './soldier-arms.ts';
import { compilePieceTypes, type PieceType } from './theatre.ts';
import { compileUnitTypes, compileWeaponTypes, type UnitType, type WeaponType } from './unit-types.ts';
import { describePath, type Locate, validate } from './validate.ts';

/** Validated content, with the numeric tables that components index. */
export interface Content extends Readonly<ContentData>, Arms {
  /** The tree that it was compiled from, which is what a save stores. */
  readonly source: unknown;
  /** Says where a field was written, for the faults that show only once a map is built. */
  readonly locate: Locate;
  /** Every match that is made from this content runs with them. What they add to it is in `source` already. */
  readonly plugins: readonly Plugin[];
  readonly unitTypes: readonly UnitType[];
  readonly weaponTypes: readonly WeaponType[];
  readonly crewTypes: Readonly<Record<string, CrewType>>;
  readonly pieceTypes: readonly PieceType[];
  readonly soldierMobility: Mobility;
}

function soldierMobilityOf({ ground, soldier }: ContentData): Mobility {
  return {
    radius: soldier.radius,
    maxGradient: ground.footGradient,
    wadeDepth: ground.wadeDepth,
    keepsToRoads: false,
    onFoot: true,
  };
}

export function compileContent(
  source: unknown = BUILT_IN_CONTENT,
  locate: Locate = (path) => `content: ${describePath(path)}`,
): Content {
  const data = validate(contentSchema, source, locate);
  const weaponTypes = compileWeaponTypes(data);
  const arms = compileArms(data);
  return {
    ...data,
    ...arms,
    source,
    locate,
    plugins: [],
    weaponTypes,
    crewTypes: compileCrewTypes(data.crew, arms),
    pieceTypes: compilePieceTypes(data.theatre),
    soldierMobility: soldierMobilityOf(data),
    unitTypes: compileUnitTypes(data, weaponTypes),
  };
}
