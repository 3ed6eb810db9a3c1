import path from 'node:path';
import { expect } from 'chai';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { useGame } from './browser.ts';
import { loaded } from './driving.ts';

const KEEP_AUDIO = `
  window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
  };
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    start(...when) { super.start(...when); window.hasSounded = true; }
  };
`;

const COUNT_BUFFERS = `
  window.buffers = 0;
  window.AudioBuffer = class extends AudioBuffer {
    constructor(options) { super(options); window.buffers++; }
  };
`;

describe('sound', function () {
  const open = useGame(this);

  describe('rendered offline', () => {
    let page: Page;

    before(async () => {
      const entryPoints = [path.join(import.meta.dirname, 'sound-rig.ts')];
      const define = { 'import.meta.url': 'location.href' };
      const { outputFiles } = await build({
        entryPoints,
        define,
        bundle: true,
        write: false,
        globalName: 'rig',
      });
      ({ page } = await open('content.json'));
      await page.addScriptTag({ content: outputFiles[0].text });
    });

    it('is never silent', async () => {
      const peaks = Object.entries(await page.evaluate('rig.peaksOfEachSound()'));
      expect(peaks.length).to.be.above(40);
      expect(peaks.filter(([, peak]) => !(peak > 0.01))).to.eql([]);
    });

    it('does not clip in a heavy fight', async () => {
      const { peak, level, shots } = await page.evaluate('rig.heavyFight(6)');
      expect(shots).to.be.above(200);
      expect(level).to.be.within(0.1, 0.4);
      // Short of the soft ceiling, so it is the limiter that holds it down.
      expect(peak).to.be.within(0.4, 0.9);
    });
  });

  it('is ready for the first move of a war', async () => {
    const { page } = await open('?scene=theatre&vpa=human&debug&quality=low', {
      viewport: { width: 640, height: 360 },
      initScript: KEEP_AUDIO + COUNT_BUFFERS,
    });
    await loaded(page);
    await page.waitForFunction(`buffers === Object.keys(echelon.match.world.content.sound.recipes).length`);
    expect(await page.evaluate('window.hasSounded')).to.equal(undefined);
    await page.getByRole('button', { name: 'End turn' }).click();
    await page.waitForFunction('window.hasSounded');
    await page.close();
  });

  it('starts with the visitor’s first key, and stops on M', async () => {
    const { page, errors } = await open('?scene=conquest&spectate&debug&quality=low', {
      viewport: { width: 160, height: 90 },
      initScript: KEEP_AUDIO,
    });
    await loaded(page);
    await page.keyboard.press('KeyW');
    await page.waitForFunction('window.audio?.state === "running" && window.hasSounded');
    await page.keyboard.press('KeyM');
    await page.waitForFunction('audio.state === "suspended"');
    expect(errors).to.eql([]);
  });
});
