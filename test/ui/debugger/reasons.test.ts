import { expect } from 'chai';
import { nameOf } from '../../../src/modes/conquest/report.ts';
import {
  candidatesOf,
  describeOrder,
  describeState,
  platoonOf,
  utilitiesOf,
} from '../../../src/ui/debugger/reasons.ts';
import { idOf, stage } from '../../support/staging.ts';

describe('the debugger’s reasons', () => {
  it('say why each candidate was or was not chosen', () => {
    const enemy = (name, type, at) => ({ name, type, side: 'vpa', at, holdFire: true });
    const match = stage({
      map: { ridges: [{ from: [-60, -500], to: [-60, 500], height: 15, width: 80 }] },
      units: [
        { name: 'us', type: 'rifleSquad', side: 'coalition', at: [0, 0], holdFire: true },
        enemy('near', 'rifleSquad', [60, 0]),
        enemy('far', 'rifleSquad', [120, 30]),
        enemy('behind', 'rifleSquad', [-130, 0]),
        enemy('armour', 'tank', [0, 90]),
      ],
    }).run(2);
    const candidates = candidatesOf(match.world, idOf(match, 'us'));
    expect(candidates.map(({ id, verdict }) => `${nameOf(match.world, id)} ${verdict}`)).to.deep.equal([
      'near chosen',
      'armour noAffinity',
      'far outranked',
      'behind hidden',
    ]);
    expect(candidates[0].priority).to.be.above(candidates[2].priority);
  });

  it('give a platoon’s state, its order, and terms that add up to the commander’s utility', () => {
    const points = [
      { id: 'A', at: [900, 0] },
      { id: 'B', at: [-1800, 0] },
    ];
    const units = [{ name: 'us', type: 'rifleSquad', side: 'coalition', at: [0, 0] }];
    const match = stage({ commanders: true, map: { points }, units }).run(30);
    const platoon = platoonOf(match.world, idOf(match, 'us'));
    const hash = match.hash();
    expect(describeState(match.world, platoon)).to.match(/^move for \d+ s, because \w+/);
    expect(describeOrder(match.world, platoon)).to.match(/^attack A, given \d+ s ago$/);
    const utilities = utilitiesOf(match.world, platoon);
    expect(utilities.map(({ point, isObjective }) => [point, isObjective])).to.deep.equal([
      ['A', true],
      ['B', false],
    ]);
    for (const { terms, total } of utilities)
      expect(terms.reduce((sum, term) => sum + term)).to.be.closeTo(total, 1e-9);
    expect(match.hash()).to.equal(hash);
  });
});
