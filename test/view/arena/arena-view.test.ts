import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { expect } from 'chai';
import { Phase } from '../../../src/components/arena.ts';
import { ARENA } from '../../../src/modes/arena/match.ts';
import { abilityAt, NO_USE } from '../../../src/rules/arena/abilities.ts';
import { contentWith } from '../../../src/schema/overlay.ts';
import { answerDue } from '../../../src/ui/arena/readings.ts';
import { createArenaView } from '../../../src/view/arena/arena-view.ts';
import { shownUseOf } from '../../../src/view/arena/casting.ts';
import { createShot } from '../../../src/view/camera/shot.ts';
import { Bout, facing, UNDYING } from '../../support/arena.ts';
import { copiesOf, trianglesOf } from '../drawn.ts';

describe('the picture of the Arena', () => {
  const shot = { ...createShot(80), y: 1.7, isFirstPerson: true };
  let engine;
  beforeEach(() => (engine = new NullEngine()));
  afterEach(() => engine.dispose());

  const ATTACKS = {
    grunt: ['hurl', 'cleave'],
    gunner: ['burst'],
    boss: ['fireball', 'verticalThunder', 'horizontalThunder', 'teleport'],
  };
  const ANSWERS = {
    cleave: 'melee',
    fireball: 'projectile',
    verticalThunder: 'column',
    horizontalThunder: 'sweep',
  };

  it('shows a warning of every attack, and names the answer to a blow and to each of the boss’s', () => {
    for (const [monster, abilities] of Object.entries(ATTACKS)) {
      const bout = new Bout(facing(monster, 14), { rest: UNDYING }).wait(0.2);
      const { world } = bout;
      const id = bout.monster();
      const view = createArenaView(engine, bout.match, { quality: 'low' });
      for (const ability of abilities) {
        const isWindingUp = (use) =>
          use !== NO_USE &&
          world.abilities.phase[use] === Phase.windUp &&
          abilityAt(world, use).id === ability;
        bout.until(() => isWindingUp(shownUseOf(world, id)), 200).wait(0.2);
        view.forget();
        view.update(shot, world.tick);
        // One is its shadow.
        expect(copiesOf(view.stage, /^(marks|orbs|streaks)$/), ability).to.be.above(1);
        expect(answerDue(world)?.id, ability).to.equal(ANSWERS[ability]);
      }
      view.dispose();
    }
  });

  it('is at most 60,000 triangles on low, and leaves the fight as it is', () => {
    const options = { player: 'novice', difficulty: 'hard', scenario: { version: 1, firstWave: 4 } };
    const [match, unseen] = [0, 1].map(() => ARENA.createMatch(contentWith(UNDYING), options));
    const view = createArenaView(engine, match, { quality: 'low' });
    for (let second = 0; second < 30; second++) {
      view.update(shot, match.run(1).world.tick);
      expect(trianglesOf(view.stage)).to.be.within(10_000, 60_000);
    }
    expect(match.hash()).to.equal(unseen.run(30).hash());
  });
});
