import { filesIn } from '../src/cli/asset-files.ts';
import { soldierSchema } from '../src/schema/assets.ts';
import { BUILT_IN_MANIFEST } from '../src/schema/manifest.ts';
import { ModelLibrary } from '../src/view/models/library.ts';
import { type Finding, ratioOf, sampleOf } from './finding.ts';
import { headlessStage } from './headless-stage.ts';
import { Parade } from './parade.ts';
import { loadOriginal, SkinnedClones } from './peers/skinned-clones.ts';

const MODEL = 'models/soldier.glb';

/** The script of a frame with 500 of the sample soldier, all in the near band. */
export async function skinned(rounds: number): Promise<Finding[]> {
  const files = filesIn('assets');
  const parade = new Parade([{ squads: 100, nearest: 62, columns: 20, gapAcross: 4, gapAlong: 7 }]);
  const library = new ModelLibrary(files, parade.match.world.content);
  const { figures } = await library.soldier(soldierSchema.parse({ model: MODEL }));
  parade.puppets.recast(BUILT_IN_MANIFEST, (band) => figures[band]);

  const { near } = parade.puppets.counts;
  const { scene } = headlessStage();
  const clones = new SkinnedClones(await loadOriginal(scene, await files.read(MODEL)), near, 'Run');
  await Promise.all([parade.stage.scene, scene].map((each) => each.whenReadyAsync()));
  const { ours, peer } = parade.race(rounds, clones, scene);
  return [
    {
      measure: `${near} skinned soldiers: times as fast as clones`,
      value: ratioOf(peer, ours),
      target: { atLeast: 20 },
      from: { ours: sampleOf(ours), clones: sampleOf(peer) },
    },
  ];
}
