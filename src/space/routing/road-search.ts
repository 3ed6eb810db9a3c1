import FlatQueue from 'flatqueue';
import { length2, lerp } from '../../engine/maths.ts';
import { setPlace, type Place } from '../../engine/vector.ts';
import { distanceToStep, nearestShare } from '../geometry.ts';
import type { RoadGraph, RoadNode, RoadSegment } from '../road-graph.ts';
import { Trail } from './route.ts';

const NONE = -1;
const SEGMENTS_PER_WORK = 8;

function distanceFrom(node: RoadNode, { x, z }: Place): number {
  return length2(x - node.x, z - node.z);
}

/**
 * A* on the road graph, between the places on it nearest to a start and a goal. Both lie part of the way along a
 * segment, which is what keeps a vehicle from driving back to the node behind it, or on past its goal.
 */
export class RoadSearch {
  /** Along the centre lines; its first place is where the roads are joined, and its last where they are left. */
  readonly path = new Trail();
  private readonly entry: Place = { x: 0, z: 0 };
  private readonly exit: Place = { x: 0, z: 0 };
  /** By node: the length of the best way found from it to the exit, and the next node on that way. */
  private readonly cost: Float64Array;
  private readonly onward: Int32Array;
  private readonly isExpanded: Uint8Array;
  private readonly open = new FlatQueue<number>();

  constructor(private readonly graph: RoadGraph) {
    this.cost = new Float64Array(graph.nodes.length);
    this.onward = new Int32Array(graph.nodes.length);
    this.isExpanded = new Uint8Array(graph.nodes.length);
  }

  /** False on a map with no roads. */
  search(from: Place, to: Place): boolean {
    const { path, entry, exit } = this;
    const { nodes, segments } = this.graph;
    path.work = Math.ceil((2 * segments.length) / SEGMENTS_PER_WORK);
    if (segments.length === 0) return false;
    const first = this.nearestSegment(from, NONE, entry);
    const last = this.nearestSegment(to, nodes[first.from].network, exit);
    path.startAt(entry);
    path.addPlace(entry);
    if (first !== last) {
      for (let node = this.searchBack(first, last); node !== NONE; node = this.onward[node]) {
        path.addPlace(nodes[node]);
      }
    }
    path.addPlace(exit);
    return true;
  }

  private nearestSegment({ x, z }: Place, network: number, out: Place): RoadSegment {
    const { nodes, segments } = this.graph;
    let nearest = segments[0];
    let nearestGap = Infinity;
    for (let i = 0; i < segments.length; i++) {
      const from = nodes[segments[i].from];
      const to = nodes[segments[i].to];
      if (network !== NONE && from.network !== network) continue;
      const gap = distanceToStep(x - from.x, z - from.z, to.x - from.x, to.z - from.z);
      if (gap >= nearestGap) continue;
      const share = nearestShare(x - from.x, z - from.z, to.x - from.x, to.z - from.z);
      setPlace(out, lerp(from.x, to.x, share), lerp(from.z, to.z, share));
      nearest = segments[i];
      nearestGap = gap;
    }
    return nearest;
  }

  /** Searches from the exit, so that `onward` reads in driving order. Gives the first node to drive to. */
  private searchBack(first: RoadSegment, last: RoadSegment): number {
    const { nodes } = this.graph;
    const { cost, open, isExpanded } = this;
    cost.fill(Infinity);
    isExpanded.fill(0);
    open.clear();
    this.reach(last.from, NONE);
    this.reach(last.to, NONE);
    for (let node = open.pop(); node !== undefined; node = open.pop()) {
      // From an end of the first segment the estimate is exact, so the first of them to come up is the better.
      if (node === first.from || node === first.to) return node;
      if (isExpanded[node]) continue;
      isExpanded[node] = 1;
      this.path.work++;
      const { neighbours } = nodes[node];
      for (let i = 0; i < neighbours.length; i++) this.reach(neighbours[i], node);
    }
    return NONE;
  }

  private reach(node: number, onward: number): void {
    const { nodes } = this.graph;
    const beyond = onward === NONE ? 0 : this.cost[onward];
    const cost = beyond + distanceFrom(nodes[node], onward === NONE ? this.exit : nodes[onward]);
    if (cost >= this.cost[node]) return;
    this.cost[node] = cost;
    this.onward[node] = onward;
    this.open.push(node, cost + distanceFrom(nodes[node], this.entry));
  }
}
