import { expect } from 'chai';
import { useEchelon } from './cli/echelon.ts';

describe('the echelon library, as built', () => {
  useEchelon();

  it('exports exactly its public names', async () => {
    expect(Object.keys(await import('echelon'))).to.have.members([
      'InputError',
      'Status',
      'contentWith',
      'createArena',
      'createPathfinder',
      'defineCondition',
      'defineTask',
    ]);
  });

  it('finds a path', async () => {
    const { createPathfinder } = await import('echelon');
    const pathfinder = createPathfinder({ width: 2, height: 2, blocked: Uint8Array.of(0, 1, 0, 0) });
    expect(pathfinder.find([0, 0], [1, 1])).to.eql({
      cells: [
        [0, 0],
        [0, 1],
        [1, 1],
      ],
      length: 2,
    });
  });
});
