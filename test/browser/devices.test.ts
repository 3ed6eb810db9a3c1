import { expect } from 'chai';
import type { CDPSession, Page } from 'playwright-core';
import { type GamePage, useGame } from './browser.ts';
import { layoutFaults, loaded, report, run, screenText } from './driving.ts';

const PHONE = { width: 844, height: 390 };
const PAD = 'A B X Y LB RB LT RT Back Start LS RS Up Down Left Right'.split(' ');

/** A squad that holds its fire, 30 degrees to the player's right. */
const SKIRMISH = {
  version: 1,
  map: { size: 1000 },
  units: [{ name: 'mark', type: 'rifleSquad', side: 'vpa', at: [20, 35], holdFire: true }],
  player: { at: [0, 0], heading: 0 },
};

/** One gamepad that the test holds, and storage that has been scribbled on. */
const PREPARATION = `
  window.pad = { id: 'Test pad', index: 1, mapping: 'standard', axes: [0, 0, 0, 0] };
  pad.buttons = Array.from({ length: 16 }, () => ({ pressed: false, value: 0 }));
  navigator.getGamepads = () => [null, pad];
  localStorage['echelon.settings'] = '{"version":1,"vol';
  new MutationObserver(() => (window.notice ??= document.querySelector('.toast')?.textContent))
    .observe(document, { childList: true, subtree: true });
`;

describe('playing on a phone', function () {
  const open = useGame(this);
  let game: GamePage;
  let page: Page;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const stageSkirmish = () => page.evaluate(`echelon.loadScenario(${JSON.stringify(SKIRMISH)})`);
  /** At 20 frames a second, since sticks and aim assist work frame by frame. */
  const play = (seconds: number) =>
    page.evaluate(`for (let i = 0; i < ${seconds * 20}; i++) echelon.step(6)`);
  async function paceOver(seconds: number) {
    const from = (await report(page)).player.at;
    await play(seconds);
    return ((await report(page)).player.at[2] - from[2]) / seconds;
  }

  before(async () => {
    game = await open('?debug&paused&quality=low&seed=3', {
      viewport: PHONE,
      isMobile: true,
      initScript: PREPARATION,
    });
    page = game.page;
    await loaded(page);
  });

  afterEach(async () => {
    expect(await layoutFaults(page), 'clipped or overlapping').to.eql([]);
    expect(game.errors).to.eql([]);
  });

  it('starts from the default settings, with a notice, when the saved ones are corrupt', async () => {
    // It leaves by itself in a few seconds, which a slow machine may spend loading.
    expect(await page.evaluate('window.notice')).to.contain('back at their defaults');
    await button('Settings').tap();
    expect(await screenText(page)).to.contain('Volume80%');
    await button('Done').tap();
  });

  describe('with a gamepad', () => {
    // The page polls the pad in every frame, so two of them are sure to have seen a change.
    const change = (script: string) =>
      page.evaluate(
        `${script}; new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`,
      );
    const hold = (name: string, isDown = true) =>
      change(`pad.buttons[${PAD.indexOf(name)}].pressed = ${isDown}`);
    const tilt = (...axes: number[]) => change(`pad.axes = [${axes}]`);
    async function press(...names: string[]) {
      // The menus' clock stands still meanwhile, so that on a slow machine no press is taken for a hold.
      await page.evaluate(
        'Object.defineProperty(performance, "now", { value: () => 1e9, configurable: true }); 0',
      );
      for (const name of names) {
        await hold(name);
        await hold(name, false);
      }
      await page.evaluate('delete performance.now');
    }

    it('sets up a match in the menu', async () => {
      await press('Up', 'Up', 'Left', 'Up', 'Up', 'Right');
      expect(await screenText(page)).to.contain('×2');
      await press('Left', 'A');
      await loaded(page);
      expect(page.url()).to.contain('scene=conquest&mode=quick&seed=3&side=coalition&difficulty=easy');
    });

    it('picks a class and deploys, with no pointer lock', async () => {
      await press('Right', 'A');
      await run(page, 0.1);
      expect((await report(page)).player.alive).to.equal(true);
      expect(await screenText(page))
        .to.contain('Carbine')
        .and.not.contain('Click to aim');
    });

    it('pauses and resumes on Start', async () => {
      await press('Start');
      expect(await screenText(page))
        .to.contain('Paused')
        .and.contain('Hold B');
      await press('Start');
      expect(await screenText(page)).not.to.contain('Paused');
    });

    it('turns with the right stick, and kills with the triggers', async () => {
      await stageSkirmish();
      await tilt(0, 0, 0.58, 0);
      await play(0.55);
      await tilt(0, 0, 0, 0);
      await hold('LT');
      await play(0.5);
      for (let burst = 0; burst < 2; burst++) {
        await hold('RT');
        await play(0.4);
        await hold('RT', false);
        await play(0.3);
      }
      await hold('LT', false);
      expect((await report(page)).player.kills).to.be.at.least(1);
      expect(await page.locator('.kill-feed').textContent())
        .to.contain('You')
        .and.contain('Rifle squad');
    });

    it('crouches on B, lies down when it is held, and takes up equipment on the D-pad', async () => {
      await press('B');
      await play(0.5);
      expect(await screenText(page)).to.contain('Crouched');
      await hold('B');
      await play(1.5);
      await hold('B', false);
      await press('Left');
      await play(0.1);
      expect(await screenText(page))
        .to.contain('Prone')
        .and.contain('Smoke grenade');
    });

    it('shows the scoreboard while Back is held', async () => {
      await hold('Back');
      await run(page, 0);
      expect(await page.getByRole('group', { name: 'Scoreboard' }).textContent()).to.match(/You[1-9]/);
      await hold('Back', false);
    });
  });

  describe('by touch', () => {
    let screen: CDPSession;
    const fingers = new Map<number, { id: number; x: number; y: number }>();
    async function put(id: number, x: number, y: number) {
      const type = fingers.has(id) ? 'touchMove' : 'touchStart';
      fingers.set(id, { id, x, y });
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [...fingers.values()] });
      await page.evaluate('new Promise(requestAnimationFrame)');
    }
    async function liftAll() {
      fingers.clear();
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    async function middleOf(name: string): Promise<[number, number]> {
      const { x, y, width, height } = await button(name).boundingBox();
      return [x + width / 2, y + height / 2];
    }

    before(async () => {
      screen = await page.context().newCDPSession(page);
      await stageSkirmish();
      await page.touchscreen.tap(420, 200);
    });

    it('has buttons of 48 pixels or more, under the thumbs or along the top', async () => {
      for (const name of ['Menu', 'Fire', 'Aim', 'Reload', 'Crouch', 'Grenade launcher', 'Medical box']) {
        const { x, y, width, height } = await button(name).boundingBox();
        expect(Math.min(width, height), name).to.be.at.least(name === 'Fire' ? 64 : 48);
        expect(y < 16 || Math.hypot(PHONE.width - x, PHONE.height - y) < 250, name).to.equal(true);
      }
    });

    it('looks on a drag, and kills with the sights up', async () => {
      // On to one man, and then with the trigger down on to the next, who stands 3 degrees to his right.
      await put(1, 480, 150);
      await put(1, 590, 150);
      await liftAll();
      await button('Aim').tap();
      await play(0.3);
      const [x, y] = await middleOf('Fire');
      for (const drag of [36, 0]) {
        await put(1, x, y);
        await put(1, x + drag, y);
        await play(0.4);
        await liftAll();
        await play(0.3);
      }
      await button('Aim').tap();
      expect((await report(page)).player.kills).to.be.at.least(1);
    });

    it('reloads, crouches on a tap and lies down on a hold', async () => {
      await button('Reload').tap();
      await button('Crouch').tap();
      await play(2.5);
      expect(await screenText(page))
        .to.contain('Crouched')
        .and.match(/30 \/ 1[34]\d/);
      await put(1, ...(await middleOf('Crouch')));
      await play(1.5);
      await liftAll();
      expect(await screenText(page)).to.contain('Prone');
    });

    it('uses a piece of equipment, and goes back to the gun', async () => {
      await button('Smoke grenade').tap();
      await play(1);
      await button('Fire').tap();
      await play(0.1);
      expect(await button('Smoke grenade').textContent()).to.equal('1');
      await button('Smoke grenade').tap();
      await play(0.1);
      expect(await screenText(page)).to.contain('Assault rifle');
    });

    it('runs on the stick, sprints at full push while another thumb is down, and stops when let go', async () => {
      await stageSkirmish();
      await put(1, 90, 300);
      await put(1, 90, 258);
      await play(0.5);
      expect(await paceOver(0.5)).to.be.closeTo(5, 0.1);
      await put(2, 500, 150);
      await put(1, 90, 230);
      await play(0.5);
      expect(await paceOver(0.5)).to.be.closeTo(7, 0.1);
      await liftAll();
      await play(0.5);
      expect(await paceOver(0.5)).to.equal(0);
    });

    it('lets go of the stick when the game is paused under it', async () => {
      await put(1, 90, 300);
      await put(1, 90, 230);
      await put(2, ...(await middleOf('Menu')));
      await liftAll();
      await button('Resume').tap();
      expect(await paceOver(0.5)).to.equal(0);
    });
  });
});
