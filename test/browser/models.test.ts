import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from 'chai';
import { decode } from 'fast-png';
import type { Page } from 'playwright-core';
import { stage } from '../support/staging.ts';
import { boxes, copyOf, paint, SAMPLE_SOLDIER } from '../view/models/workshop.ts';
import { type GamePage, useGame } from './browser.ts';
import { loaded, run } from './driving.ts';

const SCENARIO = {
  version: 1,
  map: { size: 600, buildings: [{ at: [-12, 20], size: [8, 8, 6] }] },
  units: [
    { type: 'rifleSquad', side: 'vpa', at: [0, 0], goTo: [0, 90] },
    { type: 'tank', side: 'vpa', at: [12, 20] },
  ],
};

/** The sample soldier in magenta, which nothing else in the game is. */
const magenta = (packing) => copyOf(SAMPLE_SOLDIER, { packing, edit: (file) => paint(file, [255, 0, 255]) });

async function magentaPixels(page: Page) {
  await page.evaluate('echelon.render()');
  const { data, channels } = decode(await page.screenshot());
  return data.filter((red, at) => at % channels === 0 && Math.min(red, data[at + 2]) > data[at + 1] + 80)
    .length;
}

describe('swapped models', function () {
  let folder: string;
  let game: GamePage;
  let page: Page;
  before(() => (folder = mkdtempSync(path.join(tmpdir(), 'echelon-'))));
  const open = useGame(this, () => folder);
  after(() => rmSync(folder, { recursive: true }));
  afterEach(() => expect([game.errors, game.outsideRequests]).to.eql([[], []]));

  const save = (name, contents) => writeFileSync(path.join(folder, name), contents);
  const faultShows = (text) =>
    page.getByRole('alert').filter({ hasText: text }).waitFor({ state: 'attached' });
  /** A slip in an entry is listed when its model is put to use, which tells the test that it has been. */
  const swapTo = async (manifest) => {
    save('manifest.json', JSON.stringify(manifest));
    await faultShows(Object.values(manifest)[0][0].hide[0]);
  };

  describe('in a running battle', () => {
    before(async () => {
      game = await open(
        `?scene=conquest&spectate&paused&debug&quality=low#scenario=${JSON.stringify(SCENARIO)}`,
      );
      page = game.page;
      await loaded(page);
      await run(page, 1);
      await page.evaluate('echelon.lookAt([0, 3, -12], [0, 1, 5])');
    });
    after(() => page.close());

    it('shows a saved Draco file with its texture', async () => {
      expect(await magentaPixels(page)).to.equal(0);
      save('a.glb', await magenta('draco'));
      await swapTo({ soldiers: [{ model: 'a.glb', tint: 0, hide: ['First'] }] });
      expect(await magentaPixels(page)).to.be.above(100);
    });

    it('names a file that is then cut off, and has the built-in soldier stand in', async () => {
      save('a.glb', (await magenta('plain')).subarray(0, 3000));
      await faultShows('a.glb: cut off');
      expect(await magentaPixels(page)).to.equal(0);
      expect(await page.evaluate('echelon.stats().puppets.near')).to.equal(5);
    });

    it('swaps a vehicle, and a prop', async () => {
      save(
        'box.glb',
        await boxes({
          box: [
            [0, 0, 0],
            [2, 1, 4],
          ],
        }),
      );
      save(
        'b.glb',
        await copyOf(path.join(folder, 'box.glb'), { edit: (file) => paint(file, [255, 0, 255]) }),
      );
      await swapTo({ vehicles: [{ model: 'b.glb', type: 'tank', tint: 0, hide: ['Second'] }] });
      expect(await magentaPixels(page)).to.be.above(100);
      await swapTo({ props: [{ model: 'b.glb', kind: 'house', hide: ['Third'] }] });
      expect(await magentaPixels(page)).to.be.above(100);
    });

    it('goes on to the hash that it would have had', async () => {
      await run(page, 1);
      expect(await page.evaluate('echelon.match.hash()')).to.equal(stage(SCENARIO).run(2).hash());
    });
  });

  describe('in the lab', () => {
    before(async () => {
      save('manifest.json', '{}');
      game = await open('?scene=lab&paused&debug&quality=low');
      page = game.page;
      await loaded(page);
    });
    after(() => page.close());

    it('keeps the whole row in view beside the panel, in a window of any shape', async () => {
      const usual = page.viewportSize();
      for (const size of [{ width: 800, height: 700 }, { width: 1200, height: 400 }, usual]) {
        await page.setViewportSize(size);
        await page.evaluate('echelon.render()');
        const panel = await page.locator('.lab-panel').boundingBox();
        const labels = await page.locator('.lab-label').all();
        expect(labels).to.have.length(6);
        for (const label of labels) {
          const { x, width } = await label.boundingBox();
          expect(x + width / 2).to.be.within(panel.width, size.width);
        }
      }
    });

    it('shows a meshopt file, and the manifest that would use it', async () => {
      const buffer = Buffer.from(await magenta('meshopt'));
      await page.getByLabel('Choose files').setInputFiles({ name: '<b>.glb', mimeType: '', buffer });
      await page.locator('.lab-panel[aria-busy=false]', { hasText: '<b>.glb' }).waitFor();
      await page.getByLabel('Tint').selectOption('0', { force: true });
      const entry = page.locator('.lab-panel[aria-busy=false] pre', { hasText: 'tint' });
      expect(JSON.parse(await entry.textContent())).to.eql({
        soldiers: [{ model: '<b>.glb', tint: 0, bands: ['near', 'mid', 'far'] }],
      });
      expect(await magentaPixels(page)).to.be.above(50);
    });
  });
});
