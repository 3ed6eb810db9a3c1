import type { Place } from '../engine/vector.ts';
import type { Road } from './battlefield.ts';
import { nearestShare } from './geometry.ts';
import { distanceBetween, distanceToSegment, placeBetween, simplify } from './lines.ts';

/** How far the graph may stray from a road's centre line. */
const TOLERANCE = 0.75;
/** Nodes nearer together than this are one. */
const SAME_NODE = 1.5;

export interface RoadNode extends Readonly<Place> {
  readonly neighbours: readonly number[];
  /** Nodes with the same number are joined by road. */
  readonly network: number;
}

export interface RoadSegment {
  readonly from: number;
  readonly to: number;
}

/** The roads as straight segments that meet only at nodes. */
export interface RoadGraph {
  readonly nodes: readonly RoadNode[];
  readonly segments: readonly RoadSegment[];
}

interface Piece {
  readonly from: Place;
  readonly to: Place;
  readonly road: number;
  /** Where other roads meet it. */
  readonly junctions: Place[];
}

interface GrowingNode extends Place {
  readonly neighbours: number[];
  network: number;
}

export function buildRoadGraph(roads: readonly Road[]): RoadGraph {
  const pieces = roads.flatMap(({ centreLine }, road) => {
    const line = simplify(centreLine, TOLERANCE);
    return line.slice(1).map((to, step): Piece => ({ from: line[step], to, road, junctions: [] }));
  });
  markCrossings(pieces);
  const spurs = joinEnds(roads, pieces);
  const nodes: GrowingNode[] = [];
  const segments: RoadSegment[] = [];
  for (const { from, to, junctions } of [...pieces, ...spurs]) {
    junctions.sort((a, b) => distanceBetween(from, a) - distanceBetween(from, b));
    const stops = [from, ...junctions, to].map((at) => nodeAt(nodes, at));
    stops.slice(1).forEach((node, step) => {
      const previous = stops[step];
      if (node === previous || nodes[node].neighbours.includes(previous)) return;
      nodes[node].neighbours.push(previous);
      nodes[previous].neighbours.push(node);
      segments.push({ from: previous, to: node });
    });
  }
  numberNetworks(nodes);
  return { nodes, segments };
}

function nodeAt(nodes: GrowingNode[], { x, z }: Place): number {
  const found = nodes.findLastIndex((node) => Math.abs(node.x - x) + Math.abs(node.z - z) < SAME_NODE);
  return found >= 0 ? found : nodes.push({ x, z, neighbours: [], network: -1 }) - 1;
}

/** Twice the signed area of a triangle: which side of a piece a place lies on, and how far. */
function sideOf({ from, to }: Piece, at: Place): number {
  return (to.x - from.x) * (at.z - from.z) - (to.z - from.z) * (at.x - from.x);
}

function markCrossings(pieces: readonly Piece[]): void {
  pieces.forEach((piece, index) => {
    for (const other of pieces.slice(0, index)) {
      const before = sideOf(other, piece.from);
      const after = sideOf(other, piece.to);
      if (before * after > 0 || before === after) continue;
      if (sideOf(piece, other.from) * sideOf(piece, other.to) > 0) continue;
      const crossing = placeBetween(piece.from, piece.to, before / (before - after));
      piece.junctions.push(crossing);
      other.junctions.push(crossing);
    }
  });
}

/** A road that ends on another, or within a width of it, joins it. Gives the pieces that close the gaps. */
function joinEnds(roads: readonly Road[], pieces: readonly Piece[]): Piece[] {
  return roads.flatMap(({ centreLine, width }, road) =>
    [centreLine[0], centreLine[centreLine.length - 1]].flatMap((end) => {
      const gapTo = ({ from, to }: Piece): number => distanceToSegment(end, from, to);
      const near = pieces.filter((piece) => piece.road !== road && gapTo(piece) <= width);
      if (near.length === 0) return [];
      const { from, to, junctions } = near.reduce((best, piece) =>
        gapTo(piece) < gapTo(best) ? piece : best,
      );
      const share = nearestShare(end.x - from.x, end.z - from.z, to.x - from.x, to.z - from.z);
      const junction = placeBetween(from, to, share);
      junctions.push(junction);
      return [{ from: end, to: junction, road, junctions: [] }];
    }),
  );
}

function numberNetworks(nodes: readonly GrowingNode[]): void {
  nodes.forEach((seed, network) => {
    const pending = [seed];
    for (const node of pending) {
      if (node.network >= 0) continue;
      node.network = network;
      pending.push(...node.neighbours.map((neighbour) => nodes[neighbour]));
    }
  });
}
