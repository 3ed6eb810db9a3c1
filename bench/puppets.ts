import { type Finding, ratioOf, sampleOf } from './finding.ts';
import { headlessStage } from './headless-stage.ts';
import { type Block, Parade } from './parade.ts';
import { NodePuppets } from './peers/node-puppets.ts';

/** Each is well inside a band and the view. */
const BLOCKS: readonly Block[] = [
  { squads: 400, nearest: 62, columns: 40, gapAcross: 2, gapAlong: 3.5 },
  { squads: 1400, nearest: 220, columns: 70, gapAcross: 3, gapAlong: 11 },
  { squads: 2000, nearest: 700, columns: 80, gapAcross: 8, gapAlong: 20 },
];

/** The script of a frame with 19,000 soldiers in view. */
export function puppets(rounds: number): Finding[] {
  const parade = new Parade(BLOCKS);
  const { near, mid, far } = parade.puppets.counts;
  const { scene } = headlessStage();
  const { ours, peer } = parade.race(rounds, new NodePuppets(scene, [near, mid, far]), scene);
  return [
    {
      measure: `${near} near, ${mid} mid and ${far} far puppets: times as fast as nodes`,
      value: ratioOf(peer, ours),
      target: { atLeast: 20 },
      from: { ours: sampleOf(ours), nodes: sampleOf(peer) },
    },
  ];
}
