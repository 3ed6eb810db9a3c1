import { expect } from 'chai';
import { faultsOf } from '../../support/faults.ts';
import { CONTENT, THEATRE } from '../../support/war.ts';

describe('a war’s options', () => {
  it('give the difficulty to each AI that names no level', () => {
    const { options } = THEATRE.createMatch(CONTENT, { difficulty: 'hard', ai: { vpa: 'standard:easy' } });
    expect(options).to.eql({
      mode: 'theatre',
      seed: 1,
      ai: { coalition: 'advanced:hard', vpa: 'standard:easy' },
    });
  });

  it('are refused, all at once, where they ask for what a war cannot give', () => {
    const asked = { scenario: {}, map: 'ridge', scale: 2, player: 'novice', strategist: 'vpa' } as const;
    const places = faultsOf(() => THEATRE.createMatch(CONTENT, asked)).map(
      (fault) => fault.split(': the mode')[0],
    );
    expect(places).to.eql([
      'scenario',
      'options: map',
      'options: scale',
      'options: player',
      'options: strategist',
    ]);
  });
});
