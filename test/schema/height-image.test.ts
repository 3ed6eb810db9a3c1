import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from 'chai';
import { encode } from 'fast-png';
import { ContentReader } from '../../src/cli/content-files.ts';
import { battlefieldFor } from '../../src/modes/conquest/ground.ts';
import { createMatch } from '../../src/modes/conquest/match.ts';
import { isOnRoad } from '../../src/space/footing.ts';
import { heightAt } from '../../src/space/terrain.ts';
import { faultsOf } from '../support/faults.ts';

const SIZE = 2000;
const PIXELS = 129;
const RANGE = [400, 600];

/** A slope that rises to the north, with a hill in the north-east. */
const land = (x, z) => 450 + z * 0.03 + 80 * Math.exp(-((x - 600) ** 2 + (z - 700) ** 2) / 200 ** 2);

function png(channels, depth, pixelOf, ground = land) {
  const values = Array.from({ length: PIXELS * PIXELS }, (_, at) =>
    pixelOf(
      ground(
        ((at % PIXELS) / (PIXELS - 1) - 0.5) * SIZE,
        (0.5 - Math.floor(at / PIXELS) / (PIXELS - 1)) * SIZE,
      ),
    ),
  ).flat();
  const data = depth === 16 ? Uint16Array.from(values) : Uint8Array.from(values);
  return encode({ width: PIXELS, height: PIXELS, channels, depth, data });
}

const shade = (white) => (metres) => Math.round((white * (metres - RANGE[0])) / (RANGE[1] - RANGE[0]));
const terrainRgb = (metres) => [16, 8, 0].map((shift) => (Math.round(metres * 10 + 100000) >> shift) & 255);

describe('A map with its heights in a PNG', () => {
  let folder;
  before(() => (folder = mkdtempSync(path.join(tmpdir(), 'echelon-'))));
  after(() => rmSync(folder, { recursive: true }));

  function load(image, heightmap = { range: RANGE }, more = {}) {
    const file = path.join(folder, 'survey.json');
    writeFileSync(path.join(folder, 'heights.png'), image);
    const map = {
      id: 'survey',
      name: 'Survey',
      size: SIZE,
      heightmap: { image: 'heights.png', ...heightmap },
      bases: { coalition: [-750, -300], vpa: [750, -300] },
      points: [{ id: 'A', at: [0, -100] }],
      ...more,
    };
    writeFileSync(file, JSON.stringify(map));
    const reader = new ContentReader();
    reader.addMap(file);
    return reader.compile();
  }

  for (const [kind, image, heightmap] of [
    ['8-bit grey', () => png(1, 8, shade(255)), undefined],
    ['16-bit grey', () => png(1, 16, shade(65535)), undefined],
    [
      'grey saved as RGBA',
      () => png(4, 8, (metres) => [...Array(3).fill(shade(255)(metres)), 255]),
      undefined,
    ],
    ['Terrain-RGB', () => png(3, 8, terrainRgb), {}],
  ]) {
    it(`takes them from ${kind}, with north at the top`, () => {
      const { terrain } = battlefieldFor(load(image(), heightmap), 'survey');
      for (const [x, z] of [
        [600, 700],
        [-600, 700],
        [300, -850],
      ])
        expect(heightAt(terrain, x, z)).to.be.closeTo(land(x, z), 1);
    });
  }

  it('finds roads that bridge its river, and is fought over', () => {
    const withRiver = (x, z) => Math.min(land(x, z), 420 + Math.abs(x + 350) * 0.25);
    const content = load(png(1, 16, shade(65535), withRiver), undefined, { waterLevel: 428 });
    const field = battlefieldFor(content, 'survey');
    expect(field.bridges).to.have.length(1);
    for (const { x, z } of [...field.bases, ...field.points]) expect(isOnRoad(field, x, z)).to.be.true;
    const { units } = createMatch(content, { map: 'survey' }).run(120).report();
    expect(
      units.filter(({ side, type, at }) => side === 'coalition' && type === 'rifleSquad' && at[0] > -300),
    ).not.to.be.empty;
  });

  it('refuses a point that is under water, by name', () => {
    const content = load(png(1, 8, shade(255)), undefined, { lakes: [{ at: [0, -100], radius: 200 }] });
    expect(faultsOf(() => battlefieldFor(content, 'survey'))[0]).to.match(
      /survey\.json.*point A is under water/,
    );
  });

  it('refuses a point that cannot be reached, by name', () => {
    const withMesa = (x, z) => (Math.hypot(x, z - 600) < 300 ? 600 : 400);
    const points = [
      { id: 'A', at: [0, -100] },
      { id: 'B', name: 'Mesa', at: [0, 600] },
    ];
    const content = load(png(1, 8, shade(255), withMesa), undefined, { points });
    expect(faultsOf(() => battlefieldFor(content, 'survey'))[0]).to.contain(
      'point B (Mesa) cannot be reached',
    );
  });

  for (const [fault, image, heightmap, cause] of [
    ['is not a PNG', () => 'GIF89a', undefined, 'not a PNG'],
    ['is cut short', () => png(1, 8, shade(255)).subarray(0, 200), undefined, 'damaged or cut short'],
    ['is grey with no range', () => png(1, 8, shade(255)), {}, 'needs a "range"'],
    ['is a coloured picture', () => png(3, 8, (metres) => [200, metres % 255, 9]), {}, 'not Terrain-RGB'],
    ['is missing', () => '', { image: 'gone.png' }, 'gone.png'],
  ]) {
    it(`names the field and the cause when the image ${fault}`, () => {
      const [message] = faultsOf(() => load(image(), heightmap));
      expect(message).to.contain('heightmap.image').and.contain(cause);
    });
  }
});
