import type { Content } from '../../schema/content.ts';
import type { Battlefield } from '../../space/battlefield.ts';
import { buildBattlefield, buildStagedBattlefield } from '../../space/build.ts';
import type { Features, MapPlan } from '../../space/plan.ts';

// A battlefield never changes and is slow to generate, so matches made from one content share it.
const built = new WeakMap<MapPlan, Battlefield>();

/** `map` is the id of one of the content's maps, or a scenario's staged ground. */
export function battlefieldFor(content: Content, map: string | Features): Battlefield {
  if (typeof map !== 'string') return buildStagedBattlefield(map, content.ground);
  const plan = content.maps[map];
  const field = built.get(plan) ?? buildBattlefield(plan, content.ground);
  built.set(plan, field);
  return field;
}
