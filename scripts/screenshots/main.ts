// Takes the fixed set of screenshots, or those that are named, into screenshots/.
import path from 'node:path';
import { parseArgs } from 'node:util';
import { hostGame } from '../chromium.ts';
import { SCENES } from './scenes.ts';

const PROJECT = path.join(import.meta.dirname, '../..');
const DESKTOP = { viewport: { width: 1280, height: 720 } };
const THUMBNAIL = { width: 64, height: 36 };
const FIRST_HINTS = '.hud:not(.spectating) :is(.prompts, .controls)';
const JPEG_QUALITY = 78;
const TIMEOUT_MS = 600_000;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { docs: { type: 'boolean' } } });
const unknown = positionals.find((name) => !Object.hasOwn(SCENES, name));
if (unknown) {
  console.error(`There is no screenshot "${unknown}"; choose from ${Object.keys(SCENES).join(', ')}`);
  process.exit(2);
}

const game = await hostGame();
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(SCENES)) {
    const { query, device, isBare, isInDocs, arrange } = SCENES[name];
    const page = await game.browser.newPage(device ?? DESKTOP);
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on('pageerror', (error) => console.error(error));
    // Frames drawn on the way are of no use, and in software each costs seconds.
    const size = page.viewportSize()!;
    await page.setViewportSize(THUMBNAIL);
    await page.goto(`${game.url}?${query}&debug&paused`);
    await page.waitForFunction('window.echelon');
    await page.evaluate('echelon.ready');
    await arrange(page);
    await page.setViewportSize(size);
    await page.evaluate('new Promise(requestAnimationFrame).then(() => echelon.render())');
    await page.addStyleTag({ content: `${isBare ? '#ui' : FIRST_HINTS} { display: none }` });
    await page.screenshot({ path: path.join(PROJECT, 'screenshots', `${name}.png`) });
    if (values.docs && isInDocs)
      await page.screenshot({
        path: path.join(PROJECT, 'docs/images', `${name}.jpg`),
        quality: JPEG_QUALITY,
      });
    console.log(`screenshots/${name}.png`, JSON.stringify(await page.evaluate('echelon.stats()')));
    await page.close();
  }
} finally {
  await game.close();
}
