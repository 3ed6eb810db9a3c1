import { expect } from 'chai';
import type { Page } from 'playwright-core';
import type { WarReport } from '../../src/modes/theatre/report.ts';
import { CONTENT, THEATRE } from '../support/war.ts';
import { type GamePage, useGame } from './browser.ts';
import { layoutFaults, loaded, run, screenText } from './driving.ts';

describe('Theatre in the page', function () {
  const open = useGame(this);
  const report = (page: Page): Promise<WarReport> => page.evaluate('echelon.report()');

  describe('played by clicks', () => {
    let game: GamePage;
    let page: Page;
    const { board } = THEATRE.createMatch(CONTENT, { seed: 3 }).world;
    const city = board.grid.axialOf(board.cities[0]);
    const beside = (direction) => board.grid.axialOf(board.grid.neighbours[board.cities[0] * 6 + direction]);
    const [start, enemy] = [beside(3), beside(0)];

    const click = async (hex) => {
      const [x, y] = await page.evaluate<number[]>(`echelon.pixelOf([${hex}])`);
      await page.mouse.click(x, y);
    };
    const press = async (name) => {
      await page.getByRole('button', { name }).click();
      await run(page, 0.49);
    };
    const passRound = async () => {
      await press('End turn');
      await press('End turn');
    };
    const unitAt = async (hex) => (await report(page)).units.find(({ at }) => String(at) === String(hex));

    before(async () => {
      game = await open('?scene=theatre&seed=3&vpa=human&debug&paused&quality=low', {
        viewport: { width: 800, height: 450 },
      });
      ({ page } = game);
      await loaded(page);
      // Spares the march: an infantry of each side is put down beside a city.
      await page.evaluate(`{
        const { board, hexes, piece, lists } = echelon.match.world;
        [[${start}], [${enemy}]].forEach((at, side) => {
          const id = lists.pieces.toArray().find((id) => piece.side[id] === side);
          hexes.piece[piece.hex[id]] = 0;
          hexes.piece[(piece.hex[id] = board.grid.at(...at))] = id;
        });
      }`);
    });

    it('recruits from a city’s panel, and says why it cannot', async () => {
      const base = board.grid.axialOf(board.bases[0]);
      await page.evaluate('echelon.match.world.treasury.money[0] = 400');
      await click(base);
      expect(await layoutFaults(page)).to.eql([]);
      await page.getByRole('button', { name: /^Bomber/ }).click({ force: true });
      expect(await screenText(page)).to.contain('Not enough money');
      await press(/^Tank/);
      expect(await unitAt(base)).to.include({ type: 'tank', side: 'coalition' });
    });

    it('moves, takes the move back, and captures over two turns', async () => {
      await click(start);
      await click(city);
      await press('Undo move');
      expect(await unitAt(start)).to.include({ type: 'infantry' });
      await click(city);
      await press('Capture');
      await passRound();
      await click(city);
      await press('Capture');
      const { turn, cities } = await report(page);
      expect([turn, cities[2].owner]).to.eql([2, 'coalition']);
    });

    it('previews an attack, which then does just that', async () => {
      await passRound();
      await click(city);
      await click(enemy);
      const [, damage, counter] = /Deals (\d+), takes (\d+)/.exec(await screenText(page))!.map(Number);
      await press('Attack');
      expect([(await unitAt(enemy))!.hp, (await unitAt(city))!.hp]).to.eql([10 - damage, 10 - counter]);
    });

    it('drops into a fight, and comes back with its losses', async () => {
      await passRound();
      const health = async () => (await report(page)).units.reduce((sum, { hp }) => sum + hp, 0);
      const before = await health();
      await click(city);
      await click(enemy);
      await press('Fight it yourself');
      const playerZ = () => page.evaluate<number>('echelon.match.world.battle.report().player.at[2]');
      const from = await playerZ();
      await page.keyboard.down('KeyW');
      await run(page, 2);
      await page.keyboard.up('KeyW');
      expect(await playerZ()).to.be.above(from + 3);
      await run(page, CONTENT.theatre.battle.seconds);
      expect((await report(page)).isInBattle).to.be.false;
      expect(await health()).to.be.below(before);
      await press('End turn');
      expect((await report(page)).toMove).to.equal('vpa');
      expect([...game.errors, ...game.outsideRequests]).to.eql([]);
    });
  });

  it('is watched with the plans made in a worker, and is then the war that Node plays', async () => {
    const { page, errors } = await open(
      '?scene=theatre&spectate&seed=5&coalition=standard&debug&quality=low',
    );
    await loaded(page);
    await page.keyboard.press('Digit5');
    await page.waitForFunction('echelon.report().turn >= 3');
    await page.keyboard.press('Space');
    await page.getByRole('button', { name: 'Influence' }).last().click();
    expect(await screenText(page)).to.match(/Expanding.*Capture ×\d/);
    expect(await layoutFaults(page)).to.eql([]);
    expect(page.workers()).to.not.be.empty;

    const shown = await report(page);
    const war = THEATRE.createMatch(CONTENT, { seed: 5, ai: { coalition: 'standard' } });
    expect(war.run(shown.seconds).report()).to.eql(shown);
    expect(errors).to.eql([]);
  });
});
