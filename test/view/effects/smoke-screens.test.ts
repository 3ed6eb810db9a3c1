import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { expect } from 'chai';
import { isCutBySmoke, releaseSmoke } from '../../../src/rules/smoke.ts';
import { SmokeScreens } from '../../../src/view/effects/smoke-screens.ts';
import { Sprite } from '../../../src/view/effects/sprites.ts';
import { stage } from '../../support/staging.ts';

/** The share of a puff's radius within which nothing shows through it. */
const SOLID = 0.7;

describe('a cloud of smoke', () => {
  const { world } = stage({ map: { size: 600 } });
  releaseSmoke(world, { x: 0, y: 0, z: 0 }, 8, 20);

  function isHidden(eye, place, seconds) {
    const forward = place.subtract(eye).normalize();
    const puffs = [];
    const sprites = { draft: new Sprite(), keep: () => puffs.push({ ...sprites.draft }) };
    new SmokeScreens(world, { eye, forward }, sprites).paint(seconds * 120);
    return puffs.some(({ x, y, z, radius, opacity }) => {
      const away = new Vector3(x, y, z).subtract(eye);
      return opacity > 0.95 && away.dot(forward) > 0 && away.cross(forward).length() < radius * SOLID;
    });
  }

  it('hides what it blocks, but for its rim, and nothing beside it', () => {
    for (const seconds of [1, 10, 19.9]) {
      for (const height of [0.35, 1.65]) {
        for (const aside of [-10, -6, -4, -2, 0, 2, 4, 6, 10]) {
          const [eye, place] = [-60, 60].map((z) => new Vector3(aside, height, z));
          expect(isHidden(eye, place, seconds), `${aside} m aside`).equal(isCutBySmoke(world, eye, place));
        }
      }
    }
  });

  it('blinds a man inside it, and is gone soon after its 20 s', () => {
    const [eye, place] = [6, 60].map((z) => new Vector3(0, 1.65, z));
    expect([isHidden(eye, place, 10), isHidden(eye, place, 21)]).eql([true, false]);
  });
});
