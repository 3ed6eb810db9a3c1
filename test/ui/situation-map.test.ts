import { expect } from 'chai';
import { createMatch } from '../../src/modes/conquest/match.ts';
import { thrustsOf } from '../../src/ui/map/order-arrows.ts';
import { signOf } from '../../src/ui/map/signs.ts';
import { MapWindow } from '../../src/view/camera/map-window.ts';
import { content } from '../support/staging.ts';

describe('the map view', () => {
  it('gives each type the sign of what it does', () => {
    const signs = Object.fromEntries(content.unitTypes.map((type) => [type.id, signOf(type)]));
    expect(signs).to.include({
      rifleSquad: 'infantry',
      antiTankSquad: 'antiTank',
      antiAirTeam: 'antiAir',
      airDefence: 'antiAir',
      flakGun: 'antiAir',
      tank: 'armour',
      apc: 'carrier',
      truck: 'wheeled',
      attackHelicopter: 'helicopter',
      jet: 'jet',
    });
  });

  it('merges the arrows of neighbours as it draws back, and loses no strength by it', () => {
    const { world } = createMatch(content, { scale: 4 }).run(12);
    const [fine, coarse] = [1, 4000].map((metres) => thrustsOf(world, metres));
    const total = (thrusts) => thrusts.reduce((sum, { strength }) => sum + strength, 0);
    expect(coarse.length).to.be.within(2, fine.length - 1);
    expect(total(coarse)).to.be.closeTo(total(fine), 1e-6);
    expect(new Set(coarse.map(({ side }) => side)).size).to.equal(2);
  });

  it('zooms about the pointer, and stays on the map', () => {
    const window = new MapWindow(4000);
    window.zoom(2, { x: 1000, z: -400 });
    expect(window).to.include({ x: 500, z: -200, metres: 2000 });
    window.pan(9, 0);
    window.zoom(0.01);
    expect(window).to.include({ x: 2000, metres: 4600 });
  });
});
