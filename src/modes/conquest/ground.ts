import { InputError } from '../../engine/input-error.ts';
import type { Content } from '../../schema/content.ts';
import { SIDES } from '../../schema/fields.ts';
import type { FieldPath } from '../../schema/validate.ts';
import type { Battlefield, Patch } from '../../space/battlefield.ts';
import { buildBattlefield, buildStagedBattlefield } from '../../space/build.ts';
import type { Features, Layout, MapPlan } from '../../space/plan.ts';
import { findCutOff } from '../../space/reach.ts';
import { heightAt } from '../../space/terrain.ts';

/** A base or a point, as a message names it. */
interface NamedPlace extends Patch {
  readonly name: string;
  /** Within its map. */
  readonly path: FieldPath;
}

// A battlefield never changes and is slow to generate, so matches made from one content share it.
const built = new WeakMap<Layout, Battlefield>();

/**
 * `map` is the id of one of the content's maps, or a scenario's staged ground. A map is played in its layout for
 * that many `points`, or whole if it has none. One that cannot be fought over is refused.
 */
export function battlefieldFor(content: Content, map: string | Features, points?: number): Battlefield {
  if (typeof map !== 'string') return buildStagedBattlefield(map, content.ground);
  const plan = content.maps[map];
  const layout = plan.layouts.find((each) => each.points.length === points) ?? plan;
  const field = built.get(layout) ?? buildOrRefuse(content, map, layout);
  built.set(layout, field);
  return field;
}

/** Builds a map in each of its layouts, and throws if it would be refused in any. */
export function checkMap(content: Content, map: string): void {
  const plan = content.maps[map];
  for (const { points } of [plan, ...plan.layouts]) battlefieldFor(content, map, points.length);
}

function buildOrRefuse(content: Content, map: string, layout: Layout): Battlefield {
  const plan = content.maps[map];
  const field = buildBattlefield({ ...plan, ...layout }, content.ground);
  const faults = Array.from(
    findFaults(content, field, namePlaces(field, plan, layout)),
    ([{ name, path }, cause]) => `${content.locate(['maps', map, ...path])}: ${name} ${cause}`,
  );
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return field;
}

function namePlaces({ bases, points }: Battlefield, plan: MapPlan, layout: Layout): NamedPlace[] {
  const within = layout === plan ? [] : ['layouts', plan.layouts.indexOf(layout)];
  return [
    ...SIDES.map((side, index) => ({
      ...bases[index],
      name: `the ${side} base`,
      path: [...within, 'bases', side],
    })),
    ...points.map((point) => ({
      ...point,
      name: point.name === point.id ? `point ${point.id}` : `point ${point.id} (${point.name})`,
      path: ['points', plan.points.findIndex(({ id }) => id === point.id), 'at'],
    })),
  ];
}

/** The first thing that is wrong with each place. */
function findFaults(content: Content, field: Battlefield, places: NamedPlace[]): Map<NamedPlace, string> {
  const isWet = ({ x, z }: Patch): boolean => heightAt(field.terrain, x, z) < field.waterLevel;
  const faults = new Map(places.filter(isWet).map((place) => [place, 'is under water']));
  const dry = places.filter((place) => !isWet(place));
  const travellers = content.unitTypes
    .filter(({ moves }) => moves === 'foot' || moves === 'tracks' || moves === 'wheels')
    .sort((a, b) => b.mobility.maxGradient - a.mobility.maxGradient);
  const tried = new Set<string>();
  for (const { id, mobility } of travellers) {
    const limits = `${mobility.maxGradient} ${mobility.wadeDepth}`;
    if (tried.has(limits)) continue;
    tried.add(limits);
    const how = mobility.onFoot ? 'on foot' : `by vehicle (${id})`;
    for (const place of findCutOff(field, mobility, dry).filter((each) => !faults.has(each))) {
      faults.set(place, `cannot be reached ${how}: water or steep ground cuts it off`);
    }
  }
  return faults;
}
