import { expect } from 'chai';
import type { Page } from 'playwright-core';
import { type GamePage, useGame } from './browser.ts';
import { layoutFaults, loaded, pointerIs, report, run, runUntil, screenText, walk } from './driving.ts';

/** He stands by a tank, with a landed helicopter 80 m on, and a SAM site to shoot at ahead of both. */
const SCENARIO = {
  version: 1,
  map: { size: 2000, points: [{ id: 'A', at: [-400, 400], radius: 50 }] },
  units: [
    { name: 'tank', type: 'tank', side: 'coalition', at: [0, 0], heading: 90, holdFire: true },
    { type: 'attackHelicopter', side: 'coalition', at: [80, 7], heading: 90, landed: true, holdFire: true },
    { name: 'foe', type: 'samSite', side: 'vpa', at: [400, 0], heading: 90, holdFire: true },
  ],
  player: { at: [0, 4], heading: 90 },
};

describe('vehicles in a browser', function () {
  const open = useGame(this);
  let game: GamePage;
  let page: Page;
  const player = async () => (await report(page)).player;
  const press = async (key: string) => {
    await page.keyboard.press(key);
    await run(page, 0.1);
  };
  const fire = async (seconds: number) => {
    await page.mouse.down();
    await run(page, seconds);
    await page.mouse.up();
  };

  before(async () => {
    game = await open('?debug&paused&quality=low');
    page = game.page;
    await loaded(page);
    await page.evaluate(`echelon.loadScenario(${JSON.stringify(SCENARIO)})`);
    await run(page, 0.1);
    await page.mouse.click(320, 180);
    await pointerIs(page, 'locked');
  });

  afterEach(async () => {
    expect(await layoutFaults(page), 'clipped or overlapping').to.eql([]);
    expect(game.errors).to.eql([]);
  });

  // Each test goes on from where the last left the page.
  it('lets him into a tank, and shows its controls', async () => {
    expect(await screenText(page)).to.contain('Get in: Tank');
    await press('e');
    expect((await player()).vehicle).to.equal('tank');
    expect(await screenText(page))
      .to.contain('Drive')
      .and.contain('300 / 300');
  });

  it('drives it, and destroys the site from the sight', async () => {
    expect((await walk(page, 'w', 4)).x).to.be.above(30);
    await page.mouse.down({ button: 'right' });
    await run(page, 2);
    await fire(0.6);
    await page.mouse.up({ button: 'right' });
    await page.evaluate('echelon.render()');
    expect((await report(page)).units.find(({ name }) => name === 'foe').hp).to.equal(0);
    expect(await screenText(page)).to.contain('+150 Vehicle destroyed');
  });

  it('lets him out, to walk to the helicopter', async () => {
    await press('e');
    expect((await player()).vehicle).to.equal(null);
    await page.keyboard.down('w');
    await runUntil(page, 'report.player.at[0] > 78', 10);
    await page.keyboard.up('w');
    await press('e');
    expect((await player()).vehicle).to.equal('attackHelicopter');
  });

  it('flies it, fires rockets and drops flares', async () => {
    await walk(page, 'Space', 2);
    expect((await walk(page, 'w', 4)).x).to.be.above(80);
    expect((await player()).at[1]).to.be.above(20);
    await press('2');
    await fire(0.9);
    await press('r');
    await press('v');
    await page.evaluate('echelon.render()');
    expect(await screenText(page))
      .to.contain('25 / 28')
      .and.contain('Flares 3');
  });

  it('marks a point by radio, with a subtitle, and has the mouse again after', async () => {
    await press('g');
    await pointerIs(page, 'free');
    await page.keyboard.press('1');
    await pointerIs(page, 'locked');
    await run(page, 0.1);
    expect(await screenText(page))
      .to.contain('(A) comes first')
      .and.contain('25 / 28');
  });

  it('lands it, and lets him out unhurt', async () => {
    await run(page, 6);
    await walk(page, 'Shift', 12);
    await press('e');
    expect(await player()).to.include({ vehicle: null, hp: 100 });
    expect((await player()).at[1]).to.equal(0);
  });
});
