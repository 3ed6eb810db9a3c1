import { expect } from 'chai';
import { radians } from '../../src/engine/maths.ts';
import { createMatch } from '../../src/modes/conquest/match.ts';
import { compileContent } from '../../src/schema/content.ts';
import { spreadPixels } from '../../src/ui/hud/reticle.ts';
import { traceContour } from '../../src/ui/map/contours.ts';
import { knownPlaces } from '../../src/ui/map/map-view.ts';
import { createShot } from '../../src/view/camera/shot.ts';

describe('the crosshair', () => {
  it('would reach the side of a 16:9 screen for a spread of half the field of view', () => {
    expect(spreadPixels(radians(40), createShot(80), 1080)).to.be.closeTo(960, 1e-6);
  });
});

describe('the map', () => {
  it('draws a contour where the ground has its height', () => {
    const slope = { size: 10, spacing: 10, samples: 2, heights: Float32Array.of(0, 8, 0, 8) };
    const ends = [];
    traceContour(slope, 2, { moveTo: (x, z) => ends.push([x, z]), lineTo: (x, z) => ends.push([x, z]) });
    expect(ends).to.eql([
      [-2.5, -5],
      [-2.5, 5],
    ]);
  });

  it('shows a side its friends and the enemies it has seen, and a spectator everyone', () => {
    const units = [
      { type: 'rifleSquad', side: 'coalition', at: [0, 0] },
      { type: 'rifleSquad', side: 'vpa', at: [100, 0] },
      { type: 'rifleSquad', side: 'vpa', at: [1800, 0] },
    ];
    const { world } = createMatch(compileContent(), { scenario: { version: 1, units } }).run(2);
    const shownTo = (side: number) => world.lists.fielded.toArray().map((id) => knownPlaces(world, side, id));
    expect(shownTo(0)).to.have.ordered.members([world.transform, world.intel, undefined]);
    expect(shownTo(-1)).to.have.ordered.members([world.transform, world.transform, world.transform]);
  });
});
