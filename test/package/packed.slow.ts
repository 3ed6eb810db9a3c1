import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import type { Browser } from 'playwright-core';
import manifest from '../../package.json' with { type: 'json' };
import { launchChromium } from '../../scripts/chromium.ts';
import { type GameServer, serveGame } from '../../src/cli/server.ts';
import { openPage } from '../browser/browser.ts';
import { loaded, run } from '../browser/driving.ts';
import { CHECKOUT, itWorksAsInstalled, Project, runIn } from './project.ts';

const MOST_EXAMPLE_LINES = 99;
const USERS_TOOLS = ['@babylonjs/core', 'mocha', 'typescript', '@types/mocha', '@types/node'];

describe('the package, installed from npm pack', () => {
  let project: Project;
  let browser: Browser;
  let host: GameServer | undefined;

  /** As any static host would, under a path. */
  const openHosted = async (address: string) => {
    await host?.close();
    host = await serveGame(project.folder, new Map(), 0);
    return openPage(browser, host.url, address, {});
  };

  before(async () => {
    project = new Project();
    runIn(CHECKOUT, `npm pack --pack-destination "${project.folder}"`);
    project.install(`./echelon-${manifest.version}.tgz`);
    browser = await launchChromium();
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(async () => {
    await browser?.close();
    await host?.close();
    project.remove();
  });

  itWorksAsInstalled(() => project);

  it('has examples of under 100 lines', () => {
    for (const example of ['headless', 'morale', 'puppets', 'mod']) {
      const texts = readdirSync(project.pathOf(example)).map((name) =>
        readFileSync(project.pathOf(`${example}/${name}`), 'utf8'),
      );
      expect(texts.join('').split('\n').length, example).to.be.at.most(MOST_EXAMPLE_LINES);
    }
  });

  it('runs the headless example, whose replay the command line repeats', () => {
    const said = project.run('node headless/battle.mjs');
    const { winner, seconds, hash } = project.json('replay battle.replay');
    expect(said).to.match(/^\d+ s: \w+ is (coalition|vpa)$/m);
    expect(said).to.include(`${winner} after ${seconds} s, with hash ${hash}`);
  });

  it('plays the mod example', () => {
    const { units } = project.json('simulate --content mod --mode armour --seconds 20');
    expect(units.filter(({ type }) => type === 'heavyTank')).to.have.length(4);
  });

  it('plays the morale example in the page just as in Node, and shows it in the Inspector', async () => {
    const url = await project.play('--plugin', 'morale/morale.mjs');
    const query = '?scene=conquest&spectate&paused&debug&quality=low&seed=7';
    const { page, errors, outsideRequests } = await openPage(browser, url, query, {});
    await loaded(page);
    await page.keyboard.press('KeyI');
    await page.waitForSelector('#babylon-inspector-container .profiler', { state: 'attached' });
    await run(page, 90);
    await page.evaluate('echelon.render()');
    const row = page.locator('.profiler tr', { has: page.getByLabel('morale', { exact: true }) });
    await row.locator('.cost', { hasText: /\d/ }).waitFor();
    const { hash } = project.json('simulate --plugin morale/morale.mjs --seed 7 --seconds 90');
    expect(await page.evaluate('echelon.report().hash')).to.equal(hash);
    expect([...errors, ...outsideRequests]).to.eql([]);
  });

  it('exports a site with the mod and the plugin, which works under a path', async () => {
    const flags = '--content mod --plugin morale/morale.mjs';
    project.run(`npx --no -- echelon export my/game ${flags}`);
    const { page, errors, outsideRequests } = await openHosted(
      'my/game/?scene=conquest&mode=armour&spectate&paused&debug&quality=low',
    );
    await loaded(page);
    await run(page, 5);
    const { hash } = project.json(`simulate ${flags} --mode armour --seconds 5`);
    expect(await page.evaluate('echelon.report().hash')).to.equal(hash);
    expect([...errors, ...outsideRequests]).to.eql([]);
  });

  describe('with the user’s own Babylon, mocha and TypeScript', () => {
    before(() => {
      const versioned = USERS_TOOLS.map((name) => `${name}@${manifest.devDependencies[name]}`);
      project.run(`npm install ${versioned.join(' ')}`);
    });

    it('passes the morale example’s test', () => {
      expect(project.run('npx --no -- mocha morale/morale.test.mjs')).to.include('1 passing');
    });

    it('has types that fit the examples, and that refuse a wrong use', () => {
      project.write(
        'wrong.mts',
        `import { createContent, createMatch } from 'echelon';
        import { createPuppets } from 'echelon/babylon';
        // @ts-expect-error
        const match = createMatch(createContent(), { seed: 'seven' });
        // @ts-expect-error
        createPuppets(match, match);
        // @ts-expect-error
        match.world.transform.w;`,
      );
      const files = 'wrong.mts headless/battle.mjs morale/morale.mjs morale/morale.test.mjs puppets/main.mjs';
      const flags = '--noEmit --strict --allowJs --checkJs --skipLibCheck --types node,mocha';
      for (const module of ['nodenext', 'preserve'])
        project.run(`npx --no -- tsc ${flags} --module ${module} ${files}`);
    });

    it('draws the puppets example', async () => {
      project.run('npx --no -- esbuild puppets/main.mjs --bundle --format=esm --outfile=puppets/bundle.js');
      const { page, errors, outsideRequests } = await openHosted('puppets/');
      // The example's own ground, hut and sky are all pale, so what is dark is ours.
      await page.waitForFunction(`{
        const probe = new OffscreenCanvas(640, 360).getContext('2d');
        probe.drawImage(document.querySelector('canvas'), 0, 0);
        const { data } = probe.getImageData(0, 0, 640, 360);
        data.filter((red, i) => i % 4 === 0 && data[i + 3] > 0 && red < 70).length > 300;
      }`);
      expect([...errors, ...outsideRequests]).to.eql([]);
    });
  });
});
