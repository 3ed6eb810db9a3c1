import { expect } from 'chai';
import type { Page } from 'playwright-core';
import { createMatch } from '../../src/modes/conquest/match.ts';
import { compileContent } from '../../src/schema/content.ts';
import type { FrameStats } from '../../src/view/battle-view.ts';
import { type GamePage, useGame } from './browser.ts';
import { layoutFaults, loaded, report, run, screenText } from './driving.ts';

/** Keeps count of the WebGL objects that are alive. */
const COUNT_RESOURCES = `
  window.alive = {};
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'VertexArray']) {
    const { ['create' + kind]: create, ['delete' + kind]: remove } = gl;
    alive[kind] = 0;
    gl['create' + kind] = function () { alive[kind]++; return create.call(this); };
    gl['delete' + kind] = function (thing) { if (thing) alive[kind]--; return remove.call(this, thing); };
  }
`;

/** Resolves once the context is back, and the page has had its turn. */
const LOSE_CONTEXT = `new Promise((resolve) => {
  const lever = picture.getContext('webgl2').getExtension('WEBGL_lose_context');
  picture.addEventListener('webglcontextlost', () => setTimeout(() => lever.restoreContext()), { once: true });
  picture.addEventListener('webglcontextrestored', () => setTimeout(resolve), { once: true });
  lever.loseContext();
})`;

/** Only the DevTools console can list listeners. */
async function resourcesOf(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  const { result } = await devTools.send('Runtime.evaluate', {
    expression: `({
      ...alive,
      listeners: [window, document, picture].flatMap((each) => Object.values(getEventListeners(each)).flat()).length,
    })`,
    includeCommandLineAPI: true,
    returnByValue: true,
  });
  return result.value;
}

describe('the page', function () {
  const open = useGame(this);

  describe('watching a match', () => {
    let game: GamePage;
    let page: Page;

    async function drawFrom(eye: number[], target: number[]): Promise<FrameStats> {
      await page.evaluate(`echelon.lookAt([${eye}], [${target}]), echelon.render()`);
      return page.evaluate('echelon.stats()');
    }

    before(async () => {
      game = await open('?scene=conquest&seed=5&spectate&paused&debug&quality=low', {
        viewport: { width: 844, height: 390 },
        initScript: COUNT_RESOURCES,
      });
      page = game.page;
      await loaded(page);
    });

    afterEach(() => {
      expect(game.errors).to.eql([]);
      expect(game.outsideRequests).to.eql([]);
    });

    it('starts at tick 0, with nothing clipped', async () => {
      expect((await report(page)).tick).to.equal(0);
      expect(await layoutFaults(page)).to.eql([]);
    });

    it('has the same hash as Node after 2 minutes, though it was drawn on the way', async () => {
      await run(page, 100);
      await page.evaluate('echelon.render()');
      await run(page, 20);
      const inNode = createMatch(compileContent(), { seed: 5 }).run(120).report();
      expect(await report(page)).to.include({ tick: 14400, hash: inNode.hash });
    });

    it('draws a frame in at most 120 calls, and changes no hash by it', async () => {
      const { hash, units } = await report(page);
      const [x, y, z] = units.find(({ members }) => members > 0).at;
      const close = await drawFrom([x - 20, y + 8, z], [x, y, z]);
      const whole = await drawFrom([-1200, 250, -300], [0, 0, 0]);
      expect(close.drawCalls).to.be.within(5, 120);
      expect(whole.drawCalls).to.be.within(5, 120);
      expect(close.triangles).to.be.above(1000);
      expect(close.puppets.near).to.be.above(0);
      expect(whole.puppets.near).to.equal(0);
      expect((await report(page)).hash).to.equal(hash);
    });

    it('follows a unit on F, and lets it go on the next', async () => {
      await page.keyboard.press('KeyF');
      await run(page, 0);
      expect(await screenText(page)).to.match(/\d+ of \d+ (men|HP)/);
      await page.keyboard.press('KeyF');
      await run(page, 0);
      expect(await screenText(page)).not.to.match(/\d+ of \d+ (men|HP)/);
    });

    it('changes speed by key and by button', async () => {
      await page.keyboard.press('Equal');
      await page.getByRole('button', { name: 'Faster' }).click();
      expect(await page.locator('output').textContent()).to.equal('4×');
    });

    it('opens the map on T, and goes to the place that is clicked', async () => {
      await page.keyboard.press('KeyT');
      await page.evaluate('echelon.render()');
      expect(await page.locator('.legend').count()).to.equal(1);
      expect(await layoutFaults(page)).to.eql([]);
      await page.mouse.click(422, 195);
      await page.evaluate('echelon.render()');
      expect(await page.locator('.legend').count()).to.equal(0);
    });

    it('comes back from a lost WebGL context with the same match and the same picture', async () => {
      const picture = `echelon.render().then(() => picture.toDataURL())`;
      const before = { picture: await page.evaluate(picture), hash: (await report(page)).hash };
      await page.evaluate(LOSE_CONTEXT);
      expect(before.picture.length).to.be.above(50_000);
      expect((await page.evaluate(picture)) === before.picture).to.equal(true);
      expect((await report(page)).hash).to.equal(before.hash);
    });

    it('leaves nothing behind in ten matches', async () => {
      const stage = `echelon.loadScenario({ version: 1, map: { size: 500 }, units: [{ type: 'tank', side: 'vpa', at: [0, 0] }] })`;
      await page.setViewportSize({ width: 96, height: 54 });
      await page.evaluate(stage);
      const first = await resourcesOf(page);
      expect(first.Buffer).to.be.above(0);
      expect(first.listeners).to.be.above(0);
      for (let match = 1; match < 10; match++) await page.evaluate(stage);
      expect(await resourcesOf(page)).to.eql(first);
    });

    it('shows names as text', async () => {
      const name = '<img src=x class=named>';
      const units = [-15, 0, 15].map((x) => ({ type: 'rifleSquad', side: 'vpa', at: [x, 0] }));
      const map = { size: 500, points: [{ id: name, name, at: [0, 0] }] };
      await page.evaluate(`echelon.loadScenario(${JSON.stringify({ version: 1, map, units })})`);
      // Until the point falls, and the HUD announces it.
      await page.evaluate(
        'while (echelon.report().points[0].owner !== "vpa" && echelon.report().seconds < 60) echelon.step(60)',
      );
      await page.evaluate('echelon.render()');
      expect(await page.locator('#ui').textContent()).to.contain(name);
      expect(await page.locator('.named').count()).to.equal(0);
    });

    it('says what is wrong with a scenario', async () => {
      const scenario = `{ version: 1, units: [{ type: '<b>tnak</b>', side: 'vpa', at: [0, 0] }] }`;
      await page.evaluate(`echelon.loadScenario(${scenario}).catch(() => {})`);
      expect(await screenText(page)).to.contain('units[0].type: there is no unit type "<b>tnak</b>"');
    });
  });

  it('runs by itself unless it is paused, and stops on Space', async () => {
    const { page, errors } = await open('?scene=conquest&spectate&debug&quality=low', {
      viewport: { width: 320, height: 180 },
    });
    await loaded(page);
    await page.waitForFunction('echelon.report().tick > 0');
    await page.keyboard.press('Space');
    const { tick } = await report(page);
    await page.evaluate('new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))');
    expect((await report(page)).tick).to.equal(tick);
    expect(errors).to.eql([]);
    await page.close();
  });

  it('says what is wrong with an address', async () => {
    const { page, errors } = await open('?scene=conquest&mode=huge');
    expect(await page.getByRole('alert').textContent()).to.contain('mode=huge: there is no mode "huge"');
    expect(errors).to.eql([]);
  });

  it('opens an address with a setting that does nothing, and says so', async () => {
    const { page, errors } = await open('?scene=arena&side=vpa&benchmark&debug&paused&quality=low');
    await loaded(page);
    expect(await page.locator('.toast').textContent()).to.match(
      /benchmark: has no effect[^]*side=vpa: has no effect/,
    );
    expect(await report(page)).to.include({ wave: 1 });
    expect(errors).to.eql([]);
    await page.close();
  });

  it('explains itself in a browser with no WebGL2', async () => {
    const { page, errors } = await open('', {
      initScript: 'HTMLCanvasElement.prototype.getContext = () => null',
    });
    expect(await page.getByRole('alert').textContent()).to.contain('Echelon needs WebGL2');
    expect(errors).to.eql([]);
  });
});
