import { expect } from 'chai';
import { CONQUEST } from '../../../src/modes/conquest/match.ts';
import { bookmarkOf, returnTo } from '../../../src/scenes/tools/bookmark.ts';
import { compileContent } from '../../../src/schema/content.ts';
import { content, stage } from '../../support/staging.ts';

const march = () => stage({ units: [{ type: 'tank', side: 'vpa', at: [0, 0], goTo: [0, 900] }] });
const travelled = (match) => match.report().units[0].at[2];

function edited(edit) {
  const source = structuredClone(content.source);
  edit(source);
  return compileContent(source);
}

describe('coming back after an edit', () => {
  it('keeps the state, and goes on with the new content', () => {
    const before = march().run(10);
    const slower = edited(({ units }) => (units.tank.speed = { road: 1, offRoad: 1 }));
    const after = returnTo(structuredClone(bookmarkOf(before)), CONQUEST, slower);
    expect(after.hash()).to.equal(before.hash());
    expect(after.isAltered).to.be.true;
    expect(travelled(after.run(10))).to.be.below(travelled(before.run(10)) - 20);
  });

  it('plays up to the same tick when the old state no longer fits', () => {
    const before = march().run(10);
    const reordered = edited((source) => (source.units = { extra: source.units.tank, ...source.units }));
    const after = returnTo(bookmarkOf(before), CONQUEST, reordered);
    expect(after.world.tick).to.equal(1200);
    expect(after.report().units).to.deep.equal(before.report().units);
    expect(after.isAltered).to.be.false;
  });
});
