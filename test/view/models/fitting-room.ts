import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from 'chai';
import { filesIn, readManifest } from '../../../src/cli/asset-files.ts';
import { ModelLibrary } from '../../../src/view/models/library.ts';
import { skinnedVector, vertexCountOf } from '../../../src/view/models/skins.ts';
import { reportOn } from '../../../src/view/models/soldiers/report.ts';
import { Action, boneAt, rowAt } from '../../../src/view/puppets/animation.ts';
import { content, stage } from '../../support/staging.ts';
import { onlooker } from '../puppets/onlooker.ts';

/** Loads an assets folder that holds these files. Its path is left out of the faults. */
export async function loadFolder(manifest, files) {
  const folder = mkdtempSync(path.join(tmpdir(), 'echelon-'));
  try {
    for (const [name, bytes] of Object.entries({ ...files, 'manifest.json': JSON.stringify(manifest) })) {
      writeFileSync(path.join(folder, name), bytes);
    }
    const library = new ModelLibrary(filesIn(folder), content);
    const assets = await library.assets(readManifest(folder, content));
    return {
      ...assets,
      library,
      faults: assets.faults.map((fault) => fault.replaceAll(folder + path.sep, '')),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The assets in which one model is every soldier, and how it was fitted. It must have no fault. */
export async function loadSoldier(bytes, entry = {}, files = {}) {
  const model = entry.model ?? 'model.glb';
  const assets = await loadFolder({ soldiers: [{ model, ...entry }] }, { [model]: bytes, ...files });
  expect(assets.faults).to.eql([]);
  const fitted = await assets.library.soldier(assets.manifest.soldiers[0]);
  return { ...assets, fitted, report: reportOn(fitted, content.soldier.members) };
}

/** Someone who watches a scenario drawn with these assets. */
export function watch(assets, units) {
  const match = stage({ units });
  const picture = onlooker(match);
  picture.puppets.recast(assets.manifest, assets.soldiers);
  return { match, ...picture };
}

/** Where the shader puts each vertex of a model, about a man's feet, before he is turned to his heading. */
export function posedVertices({ figure: { animation, skins }, row }) {
  const bones = Array.from({ length: animation.boneCount }, (_, bone) => boneAt(animation, row, bone));
  return skins.flatMap((skin) =>
    Array.from({ length: vertexCountOf(skin) }, (_, vertex) =>
      skinnedVector(skin, 'position', vertex, bones),
    ),
  );
}

/** The farthest that any vertex moves between two poses. */
export function difference(one, other) {
  const [from, to] = [one, other].map(posedVertices);
  return from.reduce((most, point, at) => Math.max(most, point.subtract(to[at]).length()), 0);
}

/** A man of the near band at a share of an action. */
export function manIn({ fitted }, action, share = 0) {
  const figure = fitted.figures.near;
  return { figure, row: rowAt(figure.animation.clips[Action[action]], share) };
}
