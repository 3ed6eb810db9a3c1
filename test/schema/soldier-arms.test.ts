import { expect } from 'chai';
import { InputError } from '../../src/engine/input-error.ts';
import { createMatch } from '../../src/modes/conquest/match.ts';
import { BUILT_IN_CONTENT } from '../../src/schema/built-in.ts';
import { compileContent } from '../../src/schema/content.ts';
import { Rifleman } from '../support/rifleman.ts';
import { record } from '../support/staging.ts';

function contentWith(change) {
  const source = structuredClone(BUILT_IN_CONTENT);
  change(source);
  return compileContent(source);
}

describe('guns, classes and projectiles', () => {
  it('can be added by content alone, at a rate that no tick divides', () => {
    const content = contentWith(({ classes, guns, projectiles }) => {
      projectiles.dart = { ...projectiles.rifleBullet, speed: 120 };
      guns.dartGun = { ...guns.assaultRifle, projectile: 'dart', magazine: 200, roundsPerSecond: 13 };
      classes.vet = { name: 'Vet', job: 'Calms things down', gun: 'dartGun' };
    });
    const player = new Rifleman(createMatch(content, { scenario: { version: 1, player: { class: 'vet' } } }));
    const shots = record(player.match, 'playerFired');
    player.hold({ fire: true }).wait(9.99);
    const { velocityX, velocityY, velocityZ } = player.world.projectiles;
    expect(shots).length(130);
    expect(Math.hypot(velocityX[0], velocityY[0], velocityZ[0])).closeTo(120, 15);
  });

  for (const [change, message] of [
    [({ classes }) => (classes.assault.gun = 'bow'), /classes\.assault\.gun: there is no gun "bow"/],
    [
      ({ guns }) => (guns.assaultRifle.projectile = 'pea'),
      /guns\.assaultRifle\.projectile: there is no projectile "pea"/,
    ],
    [(content) => (content.classes = {}), /classes: needs at least one class/],
    [
      ({ projectiles }) => (projectiles.rifleBullet.damage.farBeyond = 50),
      /farBeyond: must be more than nearWithin/,
    ],
  ]) {
    it(`are refused with ${message}`, () => expect(() => contentWith(change)).throw(InputError, message));
  }
});
