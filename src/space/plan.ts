import type { Place } from '../engine/vector.ts';
import type { ObstacleKind } from './battlefield.ts';

/** What the ground allows. The fields are described in schema/ground.ts; a gradient is rise over run. */
export interface GroundRules {
  readonly wadeDepth: number;
  readonly footGradient: number;
  readonly routeGradient: number;
  readonly stepHeight: number;
  readonly headroom: number;
  readonly sight: Readonly<Record<'propRange' | 'treeOpacity' | 'crownRadius', number>>;
  readonly roads: Readonly<Record<'width' | 'bridgeWidth' | 'laneOffset', number>>;
  readonly routes: Readonly<Record<'cellSize' | 'roadTrip' | 'joinDistance' | 'longestRoadRatio', number>>;
  readonly cover: Readonly<Record<'reach' | 'spacing', number>>;
}

/** [x, z], as files write a place. */
export type Pair = readonly [number, number];

export function placeOf([x, z]: Pair): Place {
  return { x, z };
}

export interface Circle {
  readonly at: Pair;
  readonly radius: number;
}

export interface PointPlan extends Circle {
  readonly id: string;
  readonly name: string;
  readonly owner: number;
  readonly hasPad: boolean;
  readonly isKey: boolean;
}

export interface RidgePlan {
  readonly from: Pair;
  readonly to: Pair;
  readonly height: number;
  readonly width: number;
}

export interface BoxPlan {
  readonly at: Pair;
  /** Along x, along z and up, before it is turned. */
  readonly size: readonly [number, number, number];
  /** In degrees. */
  readonly heading: number;
}

/** What a map lists by hand. A staged map is this alone. */
export interface Features {
  readonly size: number;
  readonly bases: Readonly<Record<'coalition' | 'vpa', Pair>>;
  readonly points: readonly PointPlan[];
  readonly ridges: readonly RidgePlan[];
  readonly lakes: readonly Circle[];
  readonly rivers: readonly {
    readonly course: readonly Pair[];
    readonly width: number;
    readonly isShallow?: boolean;
  }[];
  readonly fords: readonly Circle[];
  readonly roads: readonly (readonly Pair[])[];
  readonly woods: readonly Circle[];
  readonly buildings: readonly BoxPlan[];
  readonly props: readonly (BoxPlan & { readonly kind: ObstacleKind })[];
}

export type MountainSettings = Readonly<Record<'height' | 'spacing' | 'valleyWidth' | 'flankWidth', number>>;

/** The fields are described in schema/map.ts. */
export interface GeneratorSettings {
  readonly version: number;
  readonly seed: number;
  readonly hillHeight: number;
  readonly hillSpacing: number;
  readonly cragHeight: number;
  readonly mountains?: MountainSettings;
  readonly symmetry: number;
  readonly isMirrored: boolean;
  readonly treesPerSquareKm: number;
  readonly rocksPerSquareKm: number;
}

/** Heights in metres, by rows from the top of an image. */
export interface HeightImage {
  readonly columns: number;
  readonly rows: number;
  readonly heights: Float32Array;
  /** The least difference in height that the image can show. */
  readonly step: number;
}

/** The bases and points for a mode that wants fewer points than the map has. */
export type Layout = Pick<Features, 'bases' | 'points'>;

export interface MapPlan extends Features {
  readonly id: string;
  readonly name: string;
  readonly waterLevel: number;
  readonly generator: GeneratorSettings;
  /** Takes the place of the generated hills. */
  readonly heightmap?: HeightImage;
  /** Whether roads are found for the bases and points that the listed ones do not join. */
  readonly findsRoads: boolean;
  readonly villages: readonly Circle[];
  readonly layouts: readonly Layout[];
}
