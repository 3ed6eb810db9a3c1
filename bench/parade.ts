import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { createMatch, type Match } from '../src/modes/conquest/match.ts';
import { compileContent } from '../src/schema/content.ts';
import { Puppets } from '../src/view/puppets/puppets.ts';
import { meanOf, millisecondsOf, turnAbout } from './finding.ts';
import { FRAMES_PER_SECOND } from './frames.ts';
import { headlessStage } from './headless-stage.ts';

const PEER_FRAMES = 12;

/** Five-man squads in ranks. Lengths are in metres, north of a camera at the origin. */
export interface Block {
  readonly squads: number;
  readonly nearest: number;
  readonly columns: number;
  readonly gapAcross: number;
  readonly gapAlong: number;
}

function unitsOf({ squads, nearest, columns, gapAcross, gapAlong }: Block): object[] {
  return Array.from({ length: squads }, (_, at) => {
    const x = ((at % columns) - columns / 2) * gapAcross;
    const z = nearest + Math.floor(at / columns) * gapAlong;
    return { type: 'rifleSquad', side: 'coalition', at: [x, z], goTo: [x, z + 300] };
  });
}

/** Blocks of soldiers who run away from the camera, drawn as puppets. */
export class Parade {
  readonly match: Match;
  readonly stage = headlessStage();
  readonly puppets: Puppets;

  constructor(blocks: readonly Block[]) {
    const { camera } = this.stage;
    camera.fov = Math.PI / 2;
    camera.position.set(0, 2, 0);
    camera.setTarget(new Vector3(0, 2, 100));
    this.match = createMatch(compileContent(), { scenario: { version: 1, units: blocks.flatMap(unitsOf) } });
    this.puppets = new Puppets(this.stage, this.match.run(1).world);
    this.puppets.update(this.match.world.tick);
  }

  /** For each round, the milliseconds of a frame's script: placing, posing and Babylon's own work. */
  race(rounds: number, rival: { update(): void }, itsScene: Scene): Record<'ours' | 'peer', number[]> {
    const { match, puppets, stage } = this;
    const start = match.snapshot();
    const ourFrame = (): number => {
      match.run(1 / FRAMES_PER_SECOND);
      return millisecondsOf(() => {
        puppets.update(match.world.tick);
        stage.scene.render();
      });
    };
    const peerFrame = (): number =>
      millisecondsOf(() => {
        rival.update();
        itsScene.render();
      });
    return turnAbout(rounds, {
      ours(): number {
        match.restore(start);
        return meanOf(Array.from({ length: FRAMES_PER_SECOND }, ourFrame));
      },
      peer: () => meanOf(Array.from({ length: PEER_FRAMES }, peerFrame)),
    });
  }
}
