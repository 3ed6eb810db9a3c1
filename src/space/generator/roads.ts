import { lerp } from '../../engine/maths.ts';
import type { Place } from '../../engine/vector.ts';
import type { Bridge, Road, Terrain } from '../battlefield.ts';
import { distanceBetween, footprintBetween, placeBetween, placeOn, type Line } from '../lines.ts';
import { placeOf, type Circle, type GroundRules } from '../plan.ts';
import { heightAt } from '../terrain.ts';
import { ease, sculpt } from './sculpt.ts';

/** Between the places of a centre line. */
export const ROAD_SPACING = 8;
/** How many places a bridge runs on beyond the last wet one. */
const ABUTMENT_PLACES = 3;
/** A triangle's corners lie up to a cell's diagonal from any place in it. */
const LEVEL_REACH = 18;
const SHOULDER_REACH = 48;
/** The ground stays this far under a deck, so that the two are never drawn in one plane. */
const DECK_LIP = 0.04;
const STEEPEST_GRADE = 0.14;
const SMOOTHING_PASSES = 60;

export interface RoadStyle {
  readonly rules: GroundRules;
  readonly waterLevel: number;
  readonly fords: readonly Circle[];
  /** Of the ground at a bridge's ends. */
  readonly bankHeight: number;
  /** Whether the ground is cut and filled to carry the road. */
  readonly isGraded: boolean;
}

/** The places of a centre line at which a bridge starts and ends. */
interface Span {
  readonly first: number;
  last: number;
}

export interface Roadworks {
  readonly roads: readonly Road[];
  readonly bridges: readonly Bridge[];
}

/** Lays roads along lines whose places are `ROAD_SPACING` apart, bridging water wherever there is no ford. */
export function layRoads(terrain: Terrain, lines: readonly Line[], style: RoadStyle): Roadworks {
  const { width, bridgeWidth } = style.rules.roads;
  const deckHeight = style.bankHeight + DECK_LIP;
  const spansByRoad = lines.map((line) => findSpans(terrain, line, style));
  const roads = lines.map((line, road) => ({ width, centreLine: straighten(line, spansByRoad[road]) }));
  const bridges = roads.flatMap(({ centreLine }, road) =>
    spansByRoad[road].map(({ first, last }) => ({
      from: centreLine[first],
      to: centreLine[last],
      width: bridgeWidth,
      deckHeight,
    })),
  );
  if (style.isGraded) {
    const isRoadbed = new Uint8Array(terrain.heights.length);
    roads.forEach(({ centreLine }, road) => grade(terrain, centreLine, spansByRoad[road], style, isRoadbed));
  }
  for (const bridge of bridges) levelEnds(terrain, bridge, style.bankHeight);
  return { roads, bridges };
}

function isInFord(at: Place, { fords }: RoadStyle): boolean {
  return fords.some((ford) => distanceBetween(at, placeOf(ford.at)) <= ford.radius);
}

function findSpans(terrain: Terrain, line: Line, style: RoadStyle): Span[] {
  const spans: Span[] = [];
  line.forEach((at, position) => {
    if (heightAt(terrain, at.x, at.z) >= style.waterLevel || isInFord(at, style)) return;
    const first = Math.max(0, position - ABUTMENT_PLACES);
    const last = Math.min(line.length - 1, position + ABUTMENT_PLACES);
    const previous = spans.at(-1);
    if (previous && first <= previous.last) previous.last = last;
    else spans.push({ first, last });
  });
  return spans;
}

function spanAt(spans: readonly Span[], position: number, margin = 0): Span | undefined {
  return spans.find(({ first, last }) => position > first - margin && position < last + margin);
}

function straighten(line: Line, spans: readonly Span[]): Line {
  return line.map((at, position) => {
    const span = spanAt(spans, position);
    if (!span) return at;
    return placeBetween(
      line[span.first],
      line[span.last],
      (position - span.first) / (span.last - span.first),
    );
  });
}

/** Cuts and fills the ground to a smooth profile. It meets bridges, fords and earlier roads at their heights. */
function grade(
  terrain: Terrain,
  line: Line,
  spans: readonly Span[],
  style: RoadStyle,
  isRoadbed: Uint8Array,
): void {
  const { samples, spacing, size } = terrain;
  const lineOf = (metres: number): number => Math.round((metres + size / 2) / spacing);
  const isAtBridge = line.map((_, position) => spanAt(spans, position, ABUTMENT_PLACES) !== undefined);
  const profile = line.map(({ x, z }, at) => (isAtBridge[at] ? style.bankHeight : heightAt(terrain, x, z)));
  const isFixed = line.map(
    ({ x, z }, at) =>
      isAtBridge[at] || profile[at] < style.waterLevel || isRoadbed[lineOf(z) * samples + lineOf(x)] === 1,
  );
  relax(profile, isFixed);
  sculpt(terrain, line, SHOULDER_REACH, (height, distance, position, vertex) => {
    if (isRoadbed[vertex] || height < style.waterLevel) return height;
    const before = Math.min(Math.floor(position), line.length - 2);
    const level = lerp(profile[before], profile[before + 1], position - before);
    const graded = ease(level, height, distance, LEVEL_REACH, SHOULDER_REACH);
    if (spanAt(spans, position)) return Math.min(height, graded);
    if (distance < spacing) isRoadbed[vertex] = 1;
    return graded;
  });
}

/** Averages each free height with its neighbours, and more so wherever the road is still too steep. */
function relax(profile: number[], isFixed: readonly boolean[]): void {
  const steepestRise = STEEPEST_GRADE * ROAD_SPACING;
  for (let pass = 0, hasMoved = true; hasMoved && pass < SMOOTHING_PASSES * 10; pass++) {
    hasMoved = false;
    for (let at = 1, previous = profile[0]; at < profile.length - 1; at++) {
      const behind = previous - profile[at];
      const ahead = profile[at + 1] - profile[at];
      previous = profile[at];
      const isSteep = Math.max(Math.abs(behind), Math.abs(ahead)) > steepestRise;
      if (isFixed[at] || (pass >= SMOOTHING_PASSES && !isSteep)) continue;
      profile[at] += (behind + ahead) / 3;
      hasMoved = true;
    }
  }
}

function levelEnds(terrain: Terrain, { from, to, width }: Bridge, bankHeight: number): void {
  const deck = footprintBetween(from, to, width);
  for (const ahead of [-deck.halfLength, deck.halfLength]) {
    const edge = [-deck.halfWidth, deck.halfWidth].map((right) => placeOn(deck, right, ahead));
    sculpt(terrain, edge, LEVEL_REACH, () => bankHeight);
  }
}
