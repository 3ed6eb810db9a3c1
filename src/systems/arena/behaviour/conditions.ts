import { z } from 'zod';
import { NOBODY } from '../../../engine/entities.ts';
import { findUsable, hasTag, NO_USE } from '../../../rules/arena/abilities.ts';
import { attributeOf, fullValueOf } from '../../../rules/arena/attributes.ts';
import { type ArenaLeaves, defineCondition } from '../../../rules/arena/leaf-types.ts';
import { readKey, seenTargetOf, targetOf } from '../../../rules/arena/perception.ts';
import type { ArenaWorld } from '../../../rules/arena/world.ts';
import { distanceBetween, distanceTo } from '../../../rules/world.ts';
import { Attribute, ATTRIBUTES, tagSchema } from '../../../schema/arena/abilities.ts';
import { FieldError } from '../../../schema/tree-nodes.ts';

const BOUNDS = {
  atLeast: z.number().optional().describe('It holds from this value up'),
  below: z.number().optional().describe('It holds under this value'),
};

function boundsOf({ atLeast, below }: { atLeast?: number; below?: number }): [number, number] {
  if (atLeast === undefined && below === undefined)
    throw new FieldError('atLeast', 'give this, or below, or both');
  const bounds: [number, number] = [atLeast ?? -Infinity, below ?? Infinity];
  if (bounds[0] >= bounds[1]) throw new FieldError('below', 'must be more than atLeast');
  return bounds;
}

/** To where it sees its target, or else last knew it to be. */
function distanceToTarget(world: ArenaWorld, agent: number): number {
  const seen = seenTargetOf(world, agent);
  if (seen !== NOBODY) return distanceBetween(world, agent, seen);
  return distanceTo(world, agent, world.blackboard.lastX[agent], world.blackboard.lastZ[agent]);
}

export const CONDITIONS: ArenaLeaves['conditions'] = {
  distance: defineCondition(BOUNDS, (settings) => {
    const [least, below] = boundsOf(settings);
    return (world, agent) => {
      if (targetOf(world, agent) === NOBODY) return false;
      const metres = distanceToTarget(world, agent);
      return metres >= least && metres < below;
    };
  }),

  attribute: defineCondition(
    {
      attribute: z.enum(ATTRIBUTES).describe('Of the monster itself'),
      relative: z.boolean().default(false).describe('The bounds are shares of the full value'),
      ...BOUNDS,
    },
    (settings) => {
      const [least, below] = boundsOf(settings);
      const attribute = Attribute[settings.attribute];
      return (world, agent) => {
        const unit = settings.relative ? fullValueOf(world, agent, attribute) : 1;
        const value = attributeOf(world, agent, attribute) / unit;
        return value >= least && value < below;
      };
    },
  ),

  blackboard: defineCondition(
    {
      key: z.string().describe('Of the monster’s blackboard'),
      is: z.union([z.boolean(), z.number()]).default(true).describe('True is anything but 0'),
    },
    ({ key, is }, names) => {
      const place = names.key('key', key);
      if (typeof is === 'number') return (world, agent) => readKey(world, agent, place) === is;
      return (world, agent) => (readKey(world, agent, place) !== 0) === is;
    },
  ),

  hasTag: defineCondition({ tag: tagSchema }, ({ tag }, names) => {
    names.tag('tag', tag);
    return (world, agent) => hasTag(world, agent, tag);
  }),

  canUse: defineCondition({ ability: tagSchema }, ({ ability }, names) => {
    names.ability('ability', ability);
    return (world, agent) => findUsable(world, agent, ability) !== NO_USE;
  }),
};
