import { expect } from 'chai';
import { Random } from '../../../src/engine/random.ts';
import { CROSSING } from '../../space/fields.ts';
import { createMatch } from '../../../src/modes/conquest/match.ts';
import { content, stage } from '../../support/staging.ts';
import { onlooker } from './onlooker.ts';

/** Draws every frame twice, with and without the short way for settled men. Gives the share who took it. */
function compare(match, frames, lookAt) {
  const [quick, plain] = [onlooker(match), onlooker(match)];
  const { drawSettled } = quick.puppets;
  const random = new Random().seed(1);
  let [settled, all] = [0, 0];
  plain.puppets.drawSettled = (first) => first;
  quick.puppets.drawSettled = (first, end) => {
    const next = drawSettled.call(quick.puppets, first, end);
    settled += next - first;
    return next;
  };
  for (let frame = 0; frame < frames; frame++) {
    const view = { at: lookAt(frame), moment: match.run(0.05).world.tick - random.between(0, 1) };
    const distance = 300 + 280 * Math.sin(frame / 30);
    expect(quick.look(distance, view)).to.eql(plain.look(distance, view));
    const expected = plain.men();
    const errors = quick.men().flatMap(({ figure: _, action: __, ...fields }, man) =>
      Object.entries(fields).filter(([name, value]) => {
        const error = value - expected[man][name];
        return !(Math.abs(name === 'heading' ? Math.sin(error / 2) : error) < 1e-3);
      }),
    );
    expect(errors).to.eql([]);
    all += expected.length;
  }
  return settled / all;
}

describe('men who have settled in their slots', () => {
  it('are drawn just as the rest would be, through a fight', () => {
    const match = createMatch(content, { seed: 2 }).run(110);
    const { lists, transform } = match.world;
    const lookAt = (frame) => {
      const squad = lists.squads.ids[Math.floor(frame / 100) % lists.squads.count];
      return [transform.x[squad], transform.y[squad], transform.z[squad]];
    };
    expect(compare(match, 400, lookAt)).to.be.within(0.3, 0.99);
  });

  it('and over a bridge', () => {
    const units = [{ type: 'rifleSquad', side: 'vpa', at: [-110, 0], heading: 90, goTo: [200, 0] }];
    expect(compare(stage({ map: CROSSING, units }), 700, () => [0, 0, 0])).to.be.within(0.1, 0.8);
  });
});
