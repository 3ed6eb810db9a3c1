import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { Phase } from '../../../src/components/arena.ts';
import { ContentReader } from '../../../src/cli/content-files.ts';
import { ARENA } from '../../../src/modes/arena/match.ts';
import { openSave, saveMatch } from '../../../src/modes/save.ts';
import { wound } from '../../../src/rules/arena/harm.ts';
import { contentWith } from '../../../src/schema/overlay.ts';
import { arenaContent, Bout, facing } from '../../support/arena.ts';

const content = contentWith();

function factsOf(match) {
  const facts = [];
  match.listen((event) => facts.push(match.factsOf(event) ?? {}));
  return facts;
}

describe('a fight in the Arena', () => {
  /** Every enemy drops dead as soon as it can. */
  function walkover(difficulty) {
    const match = ARENA.createMatch(content, { difficulty, player: 'idle' });
    const facts = factsOf(match);
    while (!match.isOver)
      for (const id of match.run(0.1).world.lists.active.toArray()) wound(match.world, id, 1e9, 0);
    return {
      match,
      facts,
      spawned: facts.filter(({ type }) => type === 'spawned').map(({ monster }) => monster),
    };
  }

  it('is waves of grunts and gunners, then the boss; with veterans only on hard', () => {
    const { match, facts, spawned } = walkover('normal');
    expect(facts.filter(({ type }) => type === 'waveBegan').map(({ wave }) => wave)).to.eql([1, 2, 3, 4, 5]);
    expect([[...new Set(spawned)], spawned.at(-1), match.report().winner]).to.eql([
      ['grunt', 'gunner', 'boss'],
      'boss',
      'player',
    ]);
    expect(walkover('hard').spawned).to.include('veteran');
  });

  it('is lost by a player who does nothing', () => {
    expect(ARENA.createMatch(content, { player: 'idle' }).run().report()).to.include({
      winner: 'enemies',
      wave: 1,
    });
  });

  it('ends on the same hash when it is saved in mid-attack and resumed', async () => {
    for (const firstWave of [4, 5]) {
      const options = {
        player: 'novice',
        difficulty: 'hard',
        scenario: { version: 1, firstWave, seconds: 30 },
      };
      const match = ARENA.createMatch(content, options).run(14);
      const { phase, fromTick } = match.world.abilities;
      const isMidAttack = () =>
        phase.some((now, slot) => now === Phase.windUp && match.world.tick > fromTick[slot] + 20);
      while (!isMidAttack() && match.world.tick < match.lastTick) match.step();
      expect(isMidAttack()).to.be.true;
      const resumed = await openSave(saveMatch(match), 'fight.save');
      expect(resumed.run().report()).to.eql(match.run().report());
    }
  });

  it('opens a save of format 1, and plays on', async () => {
    const match = await openSave(readFileSync('test/fixtures/arena-1.save'), 'arena-1.save');
    const before = match.report().units[0].hp;
    expect(match.run(5).report().units[0].hp).to.be.below(before);
  });

  it('goes on under an edited table and tree, with each monster as hurt as it was', () => {
    const bout = new Bout(facing('grunt', 20)).wait(0.5);
    wound(bout.world, bout.monster(), bout.attribute('health') / 2, 0);
    const edits = {
      monsters: { grunt: { attributes: { health: 1000 } } },
      trees: { grunt: { type: 'wait', seconds: 9 } },
    };
    const edited = ARENA.createMatch(arenaContent(edits), bout.match.options);
    edited.restore(bout.match.snapshot());
    expect(edited.run(3).report().units[0]).to.deep.include({ hp: 500, at: bout.match.report().units[0].at });
  });
});

describe('the guide’s fifth enemy', () => {
  it('is shown in the guide as its files have it', () => {
    const guide = readFileSync('docs/arena-enemies.md', 'utf8');
    const shown = [...guide.matchAll(/`(arena\/[\w/]+\.json)`.*?```json\n(.*?)```/gs)];
    expect(shown).to.have.length(new ContentReader(['examples/stalker']).overlays.length);
    for (const [, file, text] of shown)
      expect(JSON.parse(text), file).to.eql(JSON.parse(readFileSync(`examples/stalker/${file}`, 'utf8')));
  });

  it('joins the first wave, poisons the player and vanishes, with no code', () => {
    const match = ARENA.createMatch(new ContentReader(['examples/stalker']).compile(), {
      player: 'idle',
    });
    const facts = factsOf(match);
    const { name } = match
      .run(14)
      .report()
      .units.find(({ type }) => type === 'stalker');
    const tags = facts.filter(({ type, unit }) => type === 'ability' && unit === name).map(({ tag }) => tag);
    expect(tags.slice(0, 2)).to.eql(['attack.venom', 'move.teleport']);
    expect(facts.filter(({ type, by }) => type === 'playerHurt' && by === name).length).to.be.above(10);
  });
});
