import { expect } from 'chai';
import type { Page } from 'playwright-core';
import type { ArenaReport } from '../../src/modes/arena/report.ts';
import { type GamePage, useGame } from './browser.ts';
import { layoutFaults, loaded, run, runUntil, screenText } from './driving.ts';

const [LB, RB] = [4, 5];
const PAD = `
  window.pad = { id: 'Test pad', index: 0, mapping: 'standard', axes: [0, 0, 0, 0] };
  pad.buttons = Array.from({ length: 16 }, () => ({ pressed: false, value: 0 }));
  navigator.getGamepads = () => [pad];
`;

describe('Arena in the page', function () {
  const open = useGame(this);
  let game: GamePage;
  let page: Page;
  const report = (): Promise<ArenaReport> => page.evaluate('echelon.report()');
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  before(async () => {
    game = await open('?scene=arena&debug&paused&quality=low', {
      viewport: { width: 844, height: 390 },
      isMobile: true,
      initScript: PAD,
    });
    ({ page } = game);
    await loaded(page);
  });

  afterEach(async () => {
    expect(await layoutFaults(page), 'clipped or overlapping').to.eql([]);
    expect(game.errors).to.eql([]);
  });

  it('dodges and blocks by touch, keyboard and gamepad', async () => {
    await page.evaluate(`{
      const { match } = echelon;
      window.tags = [];
      match.listen((event) => event.type === 'ability' && tags.push(match.factsOf(event).tag));
    }`);
    const pressPad = (index) =>
      page.evaluate(`(async () => {
        const frames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        for (const pressed of [true, false]) {
          pad.buttons[${index}].pressed = pressed;
          await frames();
          echelon.step(1);
        }
      })()`);
    const presses = [
      () => button('Dodge').tap(),
      () => button('Block').tap(),
      () => page.keyboard.press('KeyQ'),
      () => page.keyboard.press('KeyE'),
      () => pressPad(LB),
      () => pressPad(RB),
    ];
    expect(await layoutFaults(page)).to.eql([]);
    for (const press of presses) {
      await press();
      await run(page, 0.7);
    }
    expect(await page.evaluate('tags')).to.eql(Array(3).fill(['move.dodge', 'guard.block']).flat());
  });

  it('shows the boss’s mana, its killing blow and the defeat, and retries that wave', async () => {
    await page.evaluate('echelon.loadScenario({ version: 1, firstWave: 5 })');
    await runUntil(page, 'report.units[0]?.mana < 150', 30);
    const mana = await page.getByRole('meter', { name: /Mana/ }).getAttribute('aria-valuenow');
    expect(Number(mana)).to.equal(Math.ceil(((await report()).units[0].mana / 180) * 100));
    await runUntil(page, '!report.player.alive', 120);
    expect(await screenText(page)).to.contain('Slain byThe Storm Warden');
    await run(page, 4);
    expect(await screenText(page)).to.contain('Defeat');
    expect(await layoutFaults(page)).to.eql([]);
    await button('Retry this wave').click();
    await loaded(page);
    expect(await report()).to.include({ wave: 5, tick: 0, winner: null });
  });

  it('lights the running branch of a clicked monster’s tree in the debugger', async () => {
    const spawners = { foe: { monster: 'grunt', at: [0, 0], heading: 180 } };
    await page.evaluate(`echelon.loadScenario(${JSON.stringify({ version: 1, spawners })})`);
    await run(page, 1.6);
    await page.keyboard.press('KeyO');
    await page.getByText('Click a unit').waitFor();
    await page.evaluate('echelon.render()');
    await page.mouse.click(422, 197);
    const lit = () => page.locator('.debugger .tree .running').allTextContents();
    await page.locator('.debugger .tree').waitFor();
    expect((await lit()).at(-1)).to.contain('attack.ranged');
    expect(await page.locator('.debugger').textContent()).to.contain('Tagsattack, attack.ranged');
    await run(page, 1.6);
    expect((await lit()).at(-1)).to.contain('approach');
    expect(await page.locator('.debugger').textContent()).to.contain('attack.rangedcooldown');
  });
});
