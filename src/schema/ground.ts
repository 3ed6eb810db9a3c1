import { z } from 'zod';
import { radians, tan } from '../engine/maths.ts';
import type { GroundRules } from '../space/plan.ts';
import { nonNegative, positive, share, signed } from './fields.ts';

const slope = positive.lt(90);

/** content/ground.json: what the ground allows, on every map. */
export const groundSchema = z
  .strictObject({
    wadeDepth: nonNegative.describe('the deepest water that a soldier can enter'),
    footSlope: slope.describe('the steepest slope that a soldier can climb; steeper ground is drawn as rock'),
    stepHeight: nonNegative.describe('anything lower is walked over'),
    headroom: positive.describe('anything that starts higher above the ground is walked under'),
    sight: z
      .strictObject({
        propRange: nonNegative.describe("props cut sight only this near to a point's centre"),
        treeOpacity: share.describe('the share of a view that each tree in the way takes'),
        crownRadius: positive.max(5).describe('a tree is in the way of a line that passes this near'),
      })
      .describe('what blocks a view, besides the ground'),
    roads: z
      .strictObject({
        width: positive.max(20).describe('of a road'),
        bridgeWidth: z.number().min(4).max(20).describe('of a bridge'),
        laneOffset: nonNegative.describe('how far to the right of the centre line vehicles drive'),
      })
      .describe('the size of roads'),
    routes: z
      .strictObject({
        cellSize: z.number().min(20).max(200).describe('of the grid that routes across country are found on'),
        meanSlope: slope.describe('a cell this steep on average is closed to routes'),
        roadTrip: nonNegative.describe("a vehicle's trip longer than this takes the roads"),
        joinDistance: nonNegative.describe('a vehicle this near to a road merges into it, going forward'),
        longestRoadRatio: signed
          .min(1)
          .describe('a vehicle that may leave the roads does so when they are this many times as long'),
      })
      .describe('how routes are found'),
    cover: z
      .strictObject({
        reach: nonNegative.describe("how far outside a point's circle its cover slots may lie"),
        spacing: positive.describe('the least distance between two cover slots'),
      })
      .describe('the places where men take cover'),
  })
  .transform((ground): GroundRules => ({
    ...ground,
    footGradient: tan(radians(ground.footSlope)),
    routeGradient: tan(radians(ground.routes.meanSlope)),
  }));
