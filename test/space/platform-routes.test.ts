import { expect } from 'chai';
import { PlatformRoutes } from '../../src/space/platform-routes.ts';
import { layPlatform } from '../../src/space/platform.ts';

describe('a route on a platform', () => {
  it('leads round a low wall to whichever side of it the goal stands against', () => {
    const routes = new PlatformRoutes(layPlatform(['.....', '.....', '.---.', '.....', '.....'], 2));
    for (const side of [1, -1]) {
      let at = { x: 0, z: -4 * side };
      for (let leg = 0; leg < 6; leg++)
        at = routes.waypoint(at, { x: 0, z: 0.8 * side }, 0.4, { x: 0, z: 0 });
      expect(at).to.eql({ x: 0, z: 2 * side });
    }
  });
});
