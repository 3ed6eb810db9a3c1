import { createPlace, createVector, type Place, type Vector } from '../engine/vector.ts';
import type { Battlefield } from '../space/battlefield.ts';
import { Leg } from '../space/leg.ts';
import { RoutePlanner } from '../space/routes.ts';
import { type CommandTable, createCommandTable } from './command-table.ts';
import { createMemberPose, type MemberPose } from './member-pose.ts';
import { createPlayerScratch, type PlayerScratch } from './player/scratch.ts';

/** Where the unit that is being steered wants to go next. */
export interface Course {
  heading: number;
  /** The heading's sine and cosine. */
  aheadX: number;
  aheadZ: number;
  /** How far ahead the ground is looked at. */
  reach: number;
  /** The units around it are the first so many of `neighbours`. */
  traffic: number;
  /** To the waypoint. */
  metres: number;
  speed: number;
  /** The waypoint must be reached exactly, with no corner cut. */
  mustStop: boolean;
  /** The waypoint is the goal. */
  isFinal: boolean;
}

/** What the pilot whose turn it is asks of the aircraft. */
export interface FlightPlan {
  heading: number;
  speed: number;
  /** Above the ground; 0 to land. */
  height: number;
}

/** Out-parameters and workspaces, so that a tick allocates nothing. None carries meaning from one use to the next. */
export interface Scratch {
  readonly place: Place;
  readonly eye: Vector;
  readonly otherEye: Vector;
  readonly pose: MemberPose;
  readonly neighbours: Int32Array;
  readonly course: Course;
  readonly leg: Leg;
  readonly flightPlan: FlightPlan;
  readonly command: CommandTable;
  readonly planner: RoutePlanner;
  readonly player: PlayerScratch;
  /** Running totals for the profiler. No rule reads them. */
  readonly sightCounts: { asked: number; kept: number };
}

const MOST_NEIGHBOURS = 16;

export function createScratch(field: Battlefield, entities: number): Scratch {
  return {
    place: createPlace(),
    eye: createVector(),
    otherEye: createVector(),
    pose: createMemberPose(),
    neighbours: new Int32Array(MOST_NEIGHBOURS),
    course: {
      heading: 0,
      aheadX: 0,
      aheadZ: 1,
      reach: 0,
      traffic: 0,
      metres: 0,
      speed: 0,
      mustStop: false,
      isFinal: false,
    },
    leg: new Leg(),
    flightPlan: { heading: 0, speed: 0, height: 0 },
    command: createCommandTable(field, entities),
    planner: new RoutePlanner(field),
    player: createPlayerScratch(entities),
    sightCounts: { asked: 0, kept: 0 },
  };
}
