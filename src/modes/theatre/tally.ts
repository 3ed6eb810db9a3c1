import { SIDES } from '../../schema/fields.ts';
import type { Tally } from '../../schema/tally.ts';
import type { Tallier } from '../mode.ts';
import type { War } from './war.ts';

export function startTally(war: War): Tallier {
  const { pieceTypes } = war.world.content;
  const counts = pieceTypes.map(() => ({ recruited: 0, destroyed: 0 }));
  let captures = 0;
  war.listen(({ type, detail }) => {
    if (type === 'recruited' || type === 'destroyed') counts[detail][type]++;
    if (type === 'captured') captures++;
  });
  return {
    finish(): Tally {
      const { turn, ending, winner } = war.report();
      return {
        figures: {
          turns: turn,
          endedBeforeLimit: Number(ending !== null && ending !== 'turnLimit'),
          firstMoverWon: Number(winner === SIDES[0]),
          captures,
        },
        tables: { units: Object.fromEntries(pieceTypes.map(({ id, index }) => [id, counts[index]])) },
      };
    },
  };
}
