import { expect } from 'chai';
import type { Page } from 'playwright-core';
import { type GamePage, useGame } from './browser.ts';
import { loaded, report, run } from './driving.ts';

const NAMED = ['commander', 'platoon', 'targeting', 'fire', 'movement'];
const SCENARIO = {
  version: 1,
  commanders: true,
  map: { size: 1000, points: [{ id: 'A', at: [0, 300] }] },
  units: [
    { name: 'us', type: 'rifleSquad', side: 'coalition', at: [0, 0] },
    { name: 'them', type: 'rifleSquad', side: 'vpa', at: [150, 0], holdFire: true },
  ],
};

describe('the developer’s tools', function () {
  const open = useGame(this);
  let game: GamePage;
  let page: Page;
  // Pressed by event, since waiting for a software renderer to paint each one is most of the time.
  const press = (role, name, within = page) =>
    within.getByRole(role, { name, exact: true }).dispatchEvent('click');
  const rowOf = (name) => page.locator('.profiler tr', { has: page.getByLabel(name, { exact: true }) });

  before(async () => {
    game = await open(
      `?scene=conquest&spectate&paused&debug&quality=low#scenario=${JSON.stringify(SCENARIO)}`,
    );
    page = game.page;
    await loaded(page);
  });

  it('downloads neither until it is opened', async () => {
    const fetched = await page.evaluate('performance.getEntriesByType("resource").map(({ name }) => name)');
    expect(String(fetched)).not.to.match(/inspector|debugger/);
  });

  it('opens the Inspector by its key, and lists systems with their times', async () => {
    await page.keyboard.press('KeyI');
    await page.waitForSelector('#babylon-inspector-container .profiler', { state: 'attached' });
    await run(page, 6);
    await page.evaluate('echelon.render()');
    for (const name of [...NAMED, 'puppets']) await rowOf(name).locator('.cost', { hasText: /\d/ }).waitFor();
    expect(await page.evaluate('crossOriginIsolated')).to.be.true;
  });

  it('puts a system that is slowed on purpose at the top', async () => {
    await page.evaluate(`{
      const entry = echelon.match.game.schedule.find(({ name }) => name === 'tickets');
      const { system } = entry;
      entry.system = (world) => {
        for (const until = performance.now() + 1000; performance.now() < until; );
        (entry.system = system)(world);
      };
    }`);
    await run(page, 1);
    await page
      .getByRole('list', { name: 'Simulation' })
      .locator('li:first-child', { hasText: 'tickets' })
      .waitFor();
    await press('button', 'µs a frame');
    await page.locator('.profiler tbody:first-of-type tr:nth-child(2)', { hasText: 'tickets' }).waitFor();
  });

  it('sends timings to the Performance panel when asked', async () => {
    await page.evaluate(`
      window.measured = new Set();
      new PerformanceObserver((list) => list.getEntries().forEach(({ name }) => measured.add(name))).observe({ type: 'measure' });
    `);
    await press('checkbox', 'Mark in the Performance panel');
    await run(page, 0.1);
    await page.waitForFunction('measured.has("movement")');
    await press('checkbox', 'Mark in the Performance panel');
  });

  it('switches a system off, which marks the match as altered', async () => {
    const places = async () => (await report(page)).units.map(({ at }) => at);
    await press('checkbox', 'movement');
    const before = await places();
    await run(page, 2);
    expect(await places()).to.deep.equal(before);
    await page.getByText('Match altered').waitFor();
    await press('checkbox', 'movement');
  });

  it('graphs each system in the performance viewer', async () => {
    await press('button', 'Graphs');
    const [viewer] = await Promise.all([
      page.waitForEvent('popup'),
      press('button', 'Open Realtime Perf Viewer'),
    ]);
    for (const name of NAMED)
      await viewer.getByText(`${name} µs`, { exact: true }).waitFor({ state: 'attached' });
    await page.evaluate('echelon.render().then(() => (echelon.step(600), echelon.render()))');
    // The Inspector keeps what is selected, at first the scene, in this global.
    const lastFrame = await page.evaluate(`{
      const { ids, data } = debugNode.getPerfCollector().datasets;
      Object.fromEntries(ids.map((id, i) => [id, data.at(data.itemLength - ids.length + i)]));
    }`);
    for (const name of NAMED) expect(lastFrame[`${name} µs`], name).to.be.above(0);
    await viewer.close();
    await page.keyboard.press('KeyI');
    await page.waitForSelector('#babylon-inspector-container', { state: 'detached' });
  });

  it('explains a unit that is clicked, steps one tick, and draws without changing the match', async () => {
    await page.evaluate(`echelon.loadScenario(${JSON.stringify(SCENARIO)})`);
    await run(page, 3);
    await page.keyboard.press('KeyO');
    const panel = page.getByRole('complementary', { name: 'AI debugger' });
    await panel.waitFor();
    const { hash, tick, units } = await report(page);
    const [x, y, z] = units[0].at;
    // The panel covers the left of a small window.
    await page.evaluate(
      `echelon.lookAt([${x - 30}, ${y + 2}, ${z - 60}], [${x - 30}, ${y + 2}, ${z}]), echelon.render()`,
    );
    await page.mouse.click(500, 183);
    await panel.getByRole('heading', { name: 'rifleSquad us' }).waitFor();
    expect(await panel.locator('.chosen').first().textContent()).to.match(/^rifleSquad them.*chosen$/);
    expect(await panel.textContent()).to.match(/because .*attack A/);

    for (const box of await panel.getByRole('checkbox').all())
      if (!(await box.isChecked())) await box.dispatchEvent('click');
    expect((await report(page)).hash).to.equal(hash);
    await press('button', 'Step a tick', panel);
    expect((await report(page)).tick).to.equal(tick + 1);
  });

  it('does all that with no error and no outside request', () => {
    expect(game.errors).to.deep.equal([]);
    expect(game.outsideRequests).to.deep.equal([]);
  });
});
