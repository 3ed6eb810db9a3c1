import { expect } from 'chai';
import { hearArena } from '../../src/audio/arena-sounds.ts';
import { Bout, facing, UNDYING } from '../support/arena.ts';

describe('Arena’s sounds', () => {
  it('give each attack a warning before it lands, and each of the boss’s its own', () => {
    const spawners = {
      ...facing('boss', 12),
      grunt: { monster: 'grunt', at: [20, 0] },
      gunner: { monster: 'gunner', at: [-20, 0] },
    };
    const { match, world } = new Bout(spawners, { rest: UNDYING });
    const hear = hearArena(world);
    const heard = {};
    match.listen((event) => {
      const from = (_, recipe) => (heard[world.arena.abilities[event.detail].id] ??= []).push(recipe);
      if (event.type === 'ability' || event.type === 'released') hear(event, { from, own() {} });
    });
    match.run(120);
    const { recipes } = world.content.sound;
    const bosses = ['fireball', 'verticalThunder', 'horizontalThunder', 'teleport'];
    for (const id of ['cleave', 'hurl', 'burst', ...bosses]) {
      const { cue } = world.arena.abilities.find((ability) => ability.id === id);
      expect(heard[id].slice(0, 2), id).to.eql([recipes[cue.windUpSound], recipes[cue.releaseSound]]);
    }
    expect(new Set(bosses.map((id) => heard[id][0])).size).to.equal(bosses.length);
  });
});
