import { expect } from 'chai';
import { OrderKind, PlatoonState } from '../../../src/components/platoon.ts';
import { createMatch } from '../../../src/modes/conquest/match.ts';
import { utilityOf } from '../../../src/rules/utility.ts';
import { compileContent } from '../../../src/schema/content.ts';
import { idOf, onEitherSide, record, stage } from '../../support/staging.ts';

const platoonOf = (match, name) => match.world.entities.resolve(match.world.unit.platoon[idOf(match, name)]);

describe('the commander', () => {
  it('weighs a point by value, state, distance, known enemies and focus', () => {
    const points = [
      { id: 'pad', at: [1000, 0], hasPad: true },
      { id: 'key', at: [0, 1000], isKey: true, owner: 'vpa' },
      { id: 'home', at: [-1000, 0], owner: 'coalition' },
    ];
    const match = stage({
      map: { points },
      commanders: true,
      units: [{ name: 'a', type: 'tank', side: 'coalition', at: [0, 0] }],
    });
    const { world } = match;
    const utility = (point) => utilityOf(world, platoonOf(match, 'a'), point);
    expect(utility(0)).to.be.closeTo(1.5 * 1.3 - 0.25, 1e-9);
    expect(utility(1)).to.be.closeTo(1.2 - 0.25, 1e-9);
    expect(utility(2)).to.be.closeTo(0.3 - 0.25, 1e-9);
    world.points.knownEnemy[2 * 2] = 2;
    world.armies.focus[0] = 2 + 1;
    expect(utility(2)).to.be.closeTo(1.6 - 0.25 - 0.4 + 0.8, 1e-9);
  });

  it('gives neither side a start or a look at the enemy before both have their first orders', () => {
    const match = createMatch(compileContent(), { mode: 'quick', seed: 1 }).run(3);
    const { lists, platoon, order, points } = match.world;
    const platoons = [...lists.groundPlatoons.ids.subarray(0, lists.groundPlatoons.count)];
    expect(platoons.filter((id) => order.kind[id] === OrderKind.none)).to.be.empty;
    expect(platoons.filter((id) => platoon.state[id] !== PlatoonState.rally)).to.be.empty;
    expect(Math.max(...points.knownEnemy)).to.equal(0);
    match.run(1);
    expect(platoons.filter((id) => platoon.state[id] === PlatoonState.rally)).to.be.empty;
  });

  it('fills the best point to its cap before the next', () => {
    const points = [
      { id: 'near', at: [600, 0] },
      { id: 'far', at: [-1500, 0] },
    ];
    const units = [0, 1, 2, 3].map((i) => ({ type: 'tank', side: 'coalition', at: [100 - i * 20, 0] }));
    const match = stage({ map: { points }, commanders: true, units });
    const orders = record(match, 'ordered');
    match.run(1);
    expect(
      orders.filter(({ detail }) => detail === OrderKind.attack).map(({ object }) => object),
    ).to.deep.equal([0, 0, 1]);
  });

  it('knows nothing of enemies that nobody has seen', () => {
    const units = [
      { type: 'rifleSquad', side: 'coalition', at: [-900, 0] },
      { type: 'rifleSquad', side: 'vpa', at: [0, 0] },
    ];
    const match = stage({ map: { points: [{ id: 'A', at: [0, 0] }] }, units }).run(3);
    expect(match.world.points.knownEnemy[0]).to.equal(0);
    match.world.transform.x[1] = -300;
    expect(match.run(3).world.points.knownEnemy[0]).to.equal(1);
  });

  onEitherSide((us, them) => {
    it('sends the reserve to an attacked point by 10 s, and stands it down after 60 s of calm', () => {
      const match = stage({
        map: {
          points: [
            { id: 'A', at: [0, 0], owner: us },
            { id: 'B', at: [0, 1800] },
          ],
        },
        commanders: true,
        units: [
          { type: 'truck', side: us, at: [0, 1500] },
          { name: 'reserve', type: 'lightVehicle', side: us, at: [-1500, 0] },
          { name: 'raider', type: 'sniperTeam', side: them, at: [1800, -1800], holdFire: true },
        ],
      }).run(10);
      const { transform, order } = match.world;
      const reserve = platoonOf(match, 'reserve');
      const raider = idOf(match, 'raider');
      expect(order.kind[reserve]).to.equal(OrderKind.reserve);

      transform.x[raider] = transform.z[raider] = 0;
      match.run(10);
      expect([order.kind[reserve], order.point[reserve]]).to.deep.equal([OrderKind.defend, 0]);

      transform.x[raider] = 1900;
      transform.z[raider] = -1900;
      expect(match.run(58) && order.kind[reserve]).to.equal(OrderKind.defend);
      expect(match.run(8) && order.kind[reserve]).to.equal(OrderKind.reserve);
    });
  });
});
