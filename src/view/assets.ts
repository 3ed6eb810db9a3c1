import type { Manifest } from '../schema/assets.ts';
import { BUILT_IN_MANIFEST } from '../schema/manifest.ts';
import type { Casting } from './puppets/cast.ts';
import type { PropModels } from './scenery/loaded-props.ts';
import type { VehicleCasting } from './vehicles/loaded-vehicles.ts';

/** A manifest with its models loaded. It belongs to no scene, so one serves every battle on a page. */
export interface Assets {
  readonly manifest: Manifest;
  readonly soldiers: Casting;
  readonly vehicles: VehicleCasting;
  readonly props: PropModels;
  /** Each names a file and what is wrong with it. What is built in stands in for a model that failed. */
  readonly faults: readonly string[];
}

/** Everything as it is built in code. */
export const BUILT_IN_ASSETS: Assets = {
  manifest: BUILT_IN_MANIFEST,
  soldiers: () => undefined,
  vehicles: () => undefined,
  props: new Map(),
  faults: [],
};
