import { NOBODY } from '../src/engine/entities.ts';
import { Random } from '../src/engine/random.ts';
import { CONQUEST } from '../src/modes/conquest/match.ts';
import { planTurn } from '../src/modes/theatre/ai/plan-turn.ts';
import { setUpWar } from '../src/modes/theatre/set-up.ts';
import { createTheatre } from '../src/modes/theatre/war.ts';
import type { LedWorld } from '../src/modes/theatre/world.ts';
import { spawnPiece } from '../src/rules/theatre/pieces.ts';
import { piecesOf } from '../src/rules/theatre/position.ts';
import { compileContent } from '../src/schema/content.ts';
import { compileOverlays, parseSetting } from '../src/schema/overlay.ts';
import { IMPASSABLE } from '../src/space/hex/board.ts';
import { type Finding, millisecondsOf, ratioOf, sampleOf, turnAbout } from './finding.ts';

const AI = { coalition: 'advanced:hard', vpa: 'advanced:hard' } as const;
const USUAL = { columns: 20, rows: 12, units: 32 };
const TENFOLD = { columns: 60, rows: 40, units: 320 };

const millisecondsToPlan = (world: LedWorld): number => millisecondsOf(() => planTurn(world));

/** Every turn of a whole war, timed before the war plans it for itself. */
function timeWar(seed: number): number[] {
  const war = createTheatre(CONQUEST).createMatch(compileContent(), { seed, ai: AI });
  const times: number[] = [];
  for (; !war.isOver; war.step()) if (war.awaitsOrders) times.push(millisecondsToPlan(war.world));
  return times;
}

/** Units and owners are strewn at random, so that a board of any size is as crowded and as contested. */
function strewnBoard({ columns, rows, units }: typeof USUAL, seed: number): LedWorld {
  const settings = [`theatre.map.columns=${columns}`, `theatre.map.rows=${rows}`];
  const content = compileOverlays(settings.map((setting) => parseSetting(setting, [])));
  const world = setUpWar(content, { mode: 'theatre', seed, ai: AI });
  const random = new Random().seed(seed);
  for (const id of world.cities) if (!world.city.isBase[id]) world.city.owner[id] = random.below(3) - 1;
  for (let count = piecesOf(world).length; count < units;) {
    const hex = random.below(world.board.grid.count);
    if (world.hexes.piece[hex] !== NOBODY || world.board.costs[hex] === IMPASSABLE) continue;
    spawnPiece(world, content.pieceTypes[random.below(content.pieceTypes.length)], count++ % 2, hex);
  }
  return world;
}

export function theatre(rounds: number): Finding[] {
  const turns = Array.from({ length: rounds }, (_, round) => timeWar(round + 1)).flat();
  let seed = 0;
  // Each board is new, so no march is known yet: this is the dearest that its turn can be.
  const { usual, tenfold } = turnAbout(rounds, {
    usual: () => millisecondsToPlan(strewnBoard(USUAL, ++seed)),
    tenfold: () => millisecondsToPlan(strewnBoard(TENFOLD, seed)),
  });
  return [
    {
      measure: 'theatre: ms for a hard advanced turn, over whole wars',
      value: sampleOf(turns),
      target: { atMost: 200 },
    },
    {
      measure: 'theatre: times the cost, for ten times the hexes and units',
      value: ratioOf(tenfold, usual),
      target: { atMost: 20 },
      from: { usual: sampleOf(usual), tenfold: sampleOf(tenfold) },
    },
  ];
}
