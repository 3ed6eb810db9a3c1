import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { createMatch, type Match } from '../src/modes/conquest/match.ts';
import { compileContent } from '../src/schema/content.ts';
import { createPuppets } from '../src/view/puppets/puppets.ts';
import { type Finding, meanOf, millisecondsOf, ratioOf, sampleOf, turnAbout } from './finding.ts';
import { FRAMES_PER_SECOND } from './frames.ts';
import { headlessStage } from './headless-stage.ts';
import { NodePuppets } from './peers/node-puppets.ts';

/** Blocks of five-man squads, each well inside a band and the view of a camera at the origin. */
const BLOCKS = [
  { squads: 400, nearest: 62, columns: 40, gapAcross: 2, gapAlong: 3.5 },
  { squads: 1400, nearest: 220, columns: 70, gapAcross: 3, gapAlong: 11 },
  { squads: 2000, nearest: 700, columns: 80, gapAcross: 8, gapAlong: 20 },
];
const PEER_FRAMES = 12;

function parade(): Match {
  const units = BLOCKS.flatMap(({ squads, nearest, columns, gapAcross, gapAlong }) =>
    Array.from({ length: squads }, (_, at) => {
      const [x, z] = [
        ((at % columns) - columns / 2) * gapAcross,
        nearest + Math.floor(at / columns) * gapAlong,
      ];
      return { type: 'rifleSquad', side: 'coalition', at: [x, z], goTo: [x, z + 300] };
    }),
  );
  return createMatch(compileContent(), { scenario: { version: 1, units } }).run(1);
}

/** The script of a frame with 19,000 soldiers in view: placing, posing and Babylon's own work. */
export function puppets(rounds: number): Finding[] {
  const match = parade();
  const start = match.snapshot();
  const [stage, peerStage] = [headlessStage(), headlessStage()];
  stage.camera.fov = Math.PI / 2;
  stage.camera.position.set(0, 2, 0);
  stage.camera.setTarget(new Vector3(0, 2, 100));
  const crowd = createPuppets(stage, match.world);
  crowd.update(match.world.tick);
  const { near, mid, far } = crowd.counts;
  const nodes = new NodePuppets(peerStage.scene, [near, mid, far]);

  const ourFrame = (): number => {
    match.run(1 / FRAMES_PER_SECOND);
    return millisecondsOf(() => {
      crowd.update(match.world.tick);
      stage.scene.render();
    });
  };
  const peerFrame = (): number =>
    millisecondsOf(() => {
      nodes.update();
      peerStage.scene.render();
    });
  const { ours, peer } = turnAbout(rounds, {
    ours(): number {
      match.restore(start);
      return meanOf(Array.from({ length: FRAMES_PER_SECOND }, ourFrame));
    },
    peer: () => meanOf(Array.from({ length: PEER_FRAMES }, peerFrame)),
  });
  return [
    {
      measure: `${near} near, ${mid} mid and ${far} far puppets: times as fast as nodes`,
      value: ratioOf(peer, ours),
      target: { atLeast: 20 },
      from: { ours: sampleOf(ours), nodes: sampleOf(peer) },
    },
  ];
}
