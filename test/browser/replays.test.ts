import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { openReplay } from '../../src/modes/replay.ts';
import { openSave } from '../../src/modes/save.ts';
import { decodeReplay } from '../../src/schema/replay-file.ts';
import { useGame } from './browser.ts';
import { loaded, report, run, walk } from './driving.ts';

const SCENARIO = {
  version: 1,
  map: { size: 600 },
  units: [
    { type: 'rifleSquad', side: 'vpa', at: [200, 200], goTo: [200, -200] },
    { type: 'rifleSquad', side: 'coalition', at: [100, 150] },
  ],
  player: { at: [-250, -250] },
};

describe('saves and replays in the page', function () {
  const open = useGame(this);
  let page, errors, exported, atTwoSeconds, atEnd;

  const press = (name) => page.getByRole('button', { name, exact: true }).first().click();
  const notice = (words) => page.getByRole('status').filter({ hasText: words }).waitFor();
  /** Waits for the scene that an action opens. */
  async function opening(action) {
    await page.evaluate('window.earlier = echelon.ready; 0');
    await action();
    await page.waitForFunction('echelon.ready !== window.earlier');
    await loaded(page);
  }
  const drop = (name, bytes) =>
    page.evaluate(`{
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(${JSON.stringify([...bytes])})], '${name}'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }`);
  const keptKeys = () =>
    page.evaluate(`new Promise((resolve) => {
      indexedDB.open('echelon-1').onsuccess = ({ target }) => {
        const request = target.result.transaction('matches').objectStore('matches').getAllKeys();
        request.onsuccess = () => resolve(request.result);
      };
    })`);

  before(async () => {
    ({ page, errors } = await open('?scene=conquest&spectate&debug&paused&quality=low'));
    await loaded(page);
    await opening(() => drop('a.json', Buffer.from(JSON.stringify(SCENARIO))));
    await walk(page, 'KeyW', 1.5);
    atTwoSeconds = await report(page);
    await walk(page, 'KeyD', 1.5);
    await run(page, 28);
    atEnd = await report(page);
    await page.keyboard.press('Escape');
  });
  afterEach(() => expect(errors).to.eql([]));

  it('exports a replay that plays in Node to the same hash', async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), press('Export replay')]);
    exported = new Uint8Array(readFileSync(await download.path()));
    const { match, playback } = await openReplay(decodeReplay(exported, 'a.replay'), 'a.replay');
    while (!playback.isOver) match.step();
    expect(atEnd.player.at[0]).to.be.above(-248);
    expect(playback).to.include({ isExact: true, checksPassed: 32 });
    expect(match.hash()).to.equal(atEnd.hash);
  });

  it('says why a save failed or a file is refused, and loses nothing', async () => {
    await press('Save match');
    await notice('The match is saved.');
    await page.evaluate(`{
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...given) {
        const request = put.apply(this, given);
        if (given[1].endsWith('/save')) this.transaction.abort();
        return request;
      };
    }`);
    await press('Save match');
    await notice('nothing has changed');
    await page.evaluate('IDBObjectStore.prototype.put = put; 0');
    expect((await keptKeys()).filter((key) => key.endsWith('/save'))).to.have.length(1);
    await drop('cut.replay', exported.slice(0, 3000));
    await notice('cut.replay: this file is cut off');
    expect((await report(page)).hash).to.equal(atEnd.hash);
  });

  it('plays a dropped replay, seeks in it, and hands the soldier over', async () => {
    await opening(() => drop('a.replay', exported));
    await run(page, 100);
    expect((await report(page)).hash).to.equal(atEnd.hash);
    await page.getByRole('slider').fill('2');
    expect((await report(page)).hash).to.equal(atTwoSeconds.hash);
    await opening(() => press('Take over'));
    expect((await walk(page, 'KeyA', 1)).x).to.be.below(-2);
  });

  it('keeps the save over a reload, and goes on from where it was', async () => {
    const { hash } = await report(page);
    const ledgers = async () => (await keptKeys()).filter((key) => key.endsWith('/ledger')).length;
    await page.evaluate(`document.dispatchEvent(new Event('visibilitychange'))`);
    while ((await ledgers()) < 2);
    await page.reload();
    await loaded(page);
    await press('Replays');
    const [download] = await Promise.all([page.waitForEvent('download'), press('Export')]);
    expect((await openSave(readFileSync(await download.path()), 'a.save')).hash()).to.equal(atEnd.hash);
    await opening(() => press('Continue'));
    expect((await report(page)).hash).to.equal(hash);
  });
});
