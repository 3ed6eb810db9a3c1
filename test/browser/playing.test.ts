import { expect } from 'chai';
import modes from '../../content/modes.json' with { type: 'json' };
import type { Page } from 'playwright-core';
import { degrees } from '../../src/engine/maths.ts';
import { createMemberPose, memberPose } from '../../src/rules/member-pose.ts';
import { idOf, stage } from '../support/staging.ts';
import { type GamePage, useGame } from './browser.ts';
import { layoutFaults, loaded, pointerIs, report, run, runUntil, screenText, walk } from './driving.ts';

const PHONE = { width: 844, height: 390 };
const DEGREES_PER_PIXEL = 0.11;

describe('playing in a browser', function () {
  const open = useGame(this);
  let game: GamePage;
  let page: Page;
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  before(async () => {
    game = await open('?debug&paused&quality=low', { viewport: PHONE });
    page = game.page;
    await loaded(page);
    // As on a machine with none of the narrow faces, where words take the most room.
    await page.addStyleTag({ content: ':root { font-family: Arial, sans-serif }' });
  });

  afterEach(async () => {
    expect(await layoutFaults(page), 'clipped or overlapping').to.eql([]);
    expect(game.errors).to.eql([]);
    expect(game.outsideRequests).to.eql([]);
  });

  // One page, and each test goes on from where the last left it.
  describe('a match', () => {
    it('is set up in the menu, by keyboard', async () => {
      await page.getByRole('radio', { name: 'Normal' }).focus();
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('Tab');
      await page.keyboard.type('7');
      expect(await page.getByLabel('Seed').inputValue()).to.equal('7');
    });

    it('is under way on Play, with the set-up in the address', async () => {
      await button('Play').click();
      await loaded(page);
      expect(page.url()).to.contain('?scene=conquest&mode=quick&seed=7&side=coalition&difficulty=easy');
      expect((await report(page)).seconds).to.be.within(10, 150);
      expect((await report(page)).player.alive).to.equal(false);
    });

    it('deploys the player where he chooses, and locks the pointer', async () => {
      await page.getByRole('radio', { name: 'Base' }).click();
      await button('Deploy').click();
      await pointerIs(page, 'locked');
      await run(page, 0.1);
      const { player } = await report(page);
      expect(player).to.include({ alive: true, hp: 100 });
      expect(player.at[0]).to.be.below(-800);
      expect(await screenText(page)).to.contain('30 / 150');
    });

    it('walks him toward the front on W', async () => {
      expect((await walk(page, 'KeyW', 2)).x).to.be.within(6, 10.5);
    });

    it('warns him off the edge of the map, and then kills him', async () => {
      await page.keyboard.down('KeyS');
      await runUntil(page, 'report.player.at[0] < -1601', 400);
      await page.keyboard.up('KeyS');
      expect(await screenText(page)).to.contain('Return to the battlefield');
      await runUntil(page, '!report.player.alive', 11);
      expect(await screenText(page)).to.contain('Killed in action');
    });

    it('keeps him waiting at the deploy map for 10 seconds', async () => {
      await run(page, 5.5);
      await pointerIs(page, 'free');
      expect(await screenText(page)).to.contain('Deploy in 5');
      await page.keyboard.press('Enter');
      await run(page, 5);
      expect((await report(page)).player.alive).to.equal(false);
    });

    it('redeploys him on Enter', async () => {
      await page.keyboard.press('Enter');
      await run(page, 0.1);
      expect((await report(page)).player).to.include({ alive: true, deaths: 1 });
    });

    it('ends on a result screen whose tickets add up', async () => {
      await run(page, 901);
      await pointerIs(page, 'free');
      const { winner } = await report(page);
      const verdict = { coalition: 'Victory', vpa: 'Defeat', draw: 'Draw' }[winner];
      expect(await page.getByRole('heading').textContent()).to.equal(verdict);
      const rows = page.getByRole('row').filter({ hasNotText: 'Points held' });
      const figures = await rows.locator('th[scope=row] + td').allTextContents();
      expect(figures).to.have.length(5);
      expect(figures.reduce((sum, figure) => sum + Number(figure), 0)).to.equal(modes.quick.tickets);
    });

    it('starts afresh on Play again', async () => {
      await button('Play again').click();
      await loaded(page);
      expect((await report(page)).seconds).to.be.at.most(150);
      expect(await button('Deploy').count()).to.equal(1);
    });
  });

  describe('a firefight', () => {
    const mouse = { x: 200, y: 200 };
    async function turn(right: number, up = 0) {
      mouse.x += Math.round(right / DEGREES_PER_PIXEL);
      mouse.y -= Math.round(up / DEGREES_PER_PIXEL);
      await page.mouse.move(mouse.x, mouse.y);
    }
    async function bearingOfWalk() {
      const { x, z } = await walk(page, 'KeyW', 0.3);
      return degrees(Math.atan2(x, z));
    }

    const scenario = {
      version: 1,
      map: { size: 1000, ridges: [{ from: [-500, 120], to: [500, 120], height: 12, width: 100 }] },
      units: [
        { name: 'mark', type: 'rifleSquad', side: 'vpa', at: [14, 14], holdFire: true },
        { type: 'machineGunSquad', side: 'vpa', at: [0, 220], heading: 180 },
      ],
      player: { at: [0, 0], heading: 0 },
    };

    before(async () => {
      await page.evaluate(`echelon.loadScenario(${JSON.stringify(scenario)})`);
    });

    it('asks for a click, which takes the pointer and fires no shot', async () => {
      expect(await screenText(page)).to.contain('Click to aim');
      await page.mouse.click(mouse.x, mouse.y);
      await pointerIs(page, 'locked');
      await run(page, 0.2);
      expect(await screenText(page))
        .to.contain('30 / 150')
        .and.not.contain('Click to aim');
    });

    it('turns with the mouse, but not with its first leap under the lock', async () => {
      await turn(10);
      await turn(30);
      expect(await bearingOfWalk()).to.be.closeTo(30, 0.5);
    });

    it('shoots a bot dead', async () => {
      // The same scenario in Node says where the man stands.
      const twin = stage(scenario).run((await report(page)).seconds);
      const man = memberPose(twin.world, idOf(twin, 'mark'), 0, twin.world.tick, createMemberPose());
      const [x, , z] = (await report(page)).player.at;
      const bearing = degrees(Math.atan2(man.x - x, man.z - z));
      await turn(bearing - 30, -degrees(Math.atan2(0.9, Math.hypot(man.x - x, man.z - z))));
      await run(page, 0.1);
      await page.mouse.down({ button: 'right' });
      await run(page, 0.3);
      await page.mouse.down();
      await run(page, 0.6);
      await page.mouse.up();
      await page.mouse.up({ button: 'right' });
      await run(page, 0.5);
      const { units, player } = await report(page);
      expect(player.kills).to.equal(1);
      expect(units.find(({ name }) => name === 'mark').members).to.equal(4);
      expect(await screenText(page)).to.contain('24 / 150');
    });

    it('lets go of every key when the window loses the focus', async () => {
      await page.keyboard.down('KeyW');
      await page.evaluate('dispatchEvent(new Event("blur"))');
      const { at } = (await report(page)).player;
      await run(page, 1);
      await page.keyboard.up('KeyW');
      expect((await report(page)).player.at).to.eql(at);
    });

    it('goes by a key’s place, so that Z on an AZERTY keyboard walks', async () => {
      const { at } = (await report(page)).player;
      await page.evaluate('dispatchEvent(new KeyboardEvent("keydown", { key: "z", code: "KeyW" }))');
      await run(page, 1);
      await page.evaluate('dispatchEvent(new KeyboardEvent("keyup", { key: "z", code: "KeyW" }))');
      await run(page, 0.5);
      const [x, , z] = (await report(page)).player.at;
      expect(Math.hypot(x - at[0], z - at[2])).to.be.closeTo(5, 0.5);
    });

    let bearing: number;

    it('pauses when the pointer lock is lost', async () => {
      bearing = await bearingOfWalk();
      await page.evaluate('document.exitPointerLock()');
      await page.getByRole('dialog', { name: 'Paused' }).waitFor();
    });

    it('asks again on the next click for a lock that was refused, and the view has not moved', async () => {
      await page.evaluate(`document.getElementById('picture').requestPointerLock = async function () {
        delete this.requestPointerLock;
        throw new DOMException('Too soon', 'SecurityError');
      }; 0`);
      await button('Resume').click();
      expect(await screenText(page)).to.contain('Click to aim');
      await page.mouse.click((mouse.x = 700), mouse.y);
      await pointerIs(page, 'locked');
      expect(await bearingOfWalk()).to.be.closeTo(bearing, 0.1);
    });

    it('frees the pointer for the debugger, and does not pause when it is lost there', async () => {
      await page.keyboard.press('KeyO');
      await pointerIs(page, 'free');
      await page.dispatchEvent('#picture', 'click');
      await pointerIs(page, 'locked');
      await page.evaluate('document.exitPointerLock()');
      await pointerIs(page, 'free');
      expect(await screenText(page)).not.to.contain('Paused');
      await page.keyboard.press('KeyO');
      await page.mouse.click(mouse.x, mouse.y);
      await pointerIs(page, 'locked');
    });

    it('pauses in a hidden tab, and resumes where it was', async () => {
      const before = await report(page);
      await page.evaluate(`Object.defineProperty(document, 'hidden', { value: true, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
        delete document.hidden;`);
      await pointerIs(page, 'free');
      await button('Resume').click();
      await pointerIs(page, 'locked');
      expect(await report(page)).to.eql(before);
    });

    it('takes a new key for an action, but none of the browser’s', async () => {
      await page.keyboard.press('Escape');
      await button('Settings').click();
      await page.getByRole('radio', { name: 'Keyboard' }).click();
      await button('Back S').click();
      await page.keyboard.press('Control');
      expect(await screenText(page)).to.contain('The browser keeps that key');
      await page.keyboard.press('KeyR');
      expect(await screenText(page)).to.contain('Also: Reload');
      await page.keyboard.press('Enter');
      await page.keyboard.press('KeyX');
      await button('Done').click();
      await button('Resume').click();
      await pointerIs(page, 'locked');
      expect(await walk(page, 'KeyS', 0.5)).to.eql({ x: 0, z: 0 });
      expect((await walk(page, 'KeyX', 0.5)).z).to.be.below(-1);
      expect(await page.evaluate('localStorage["echelon.settings"]')).to.contain('"back":["KeyX"]');
    });

    it('is shot dead over the ridge, and is told by whom', async () => {
      await turn(-1);
      await turn(-bearing);
      await page.keyboard.down('KeyW');
      await runUntil(page, '!report.player.alive', 120);
      await page.keyboard.up('KeyW');
      expect(await screenText(page)).to.match(
        /Killed in actionMachine-gun squadMachine gun · \d+ m to the north/i,
      );
      await pointerIs(page, 'free');
      expect(await button('Leave the match').count(), 'a scenario has no second life').to.equal(1);
    });
  });
});
