import { cpus } from 'node:os';
import { Command } from 'commander';
import { median } from '../src/cli/balance/statistics.ts';
import { wholeNumber } from '../src/cli/flags.ts';
import { runProgram } from '../src/cli/run.ts';
import { table } from '../src/cli/text.ts';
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

const AI = { coalition: 'advanced:hard', vpa: 'advanced:hard' } as const;
const BOARDS = [
  { columns: 20, rows: 12, units: 32 },
  { columns: 60, rows: 40, units: 320 },
];

function millisecondsToPlan(world: LedWorld): number {
  const startedMs = performance.now();
  planTurn(world);
  return performance.now() - startedMs;
}

/** Every turn of a whole war, timed before the war plans it for itself. */
function timeWar(seed: number): number[] {
  const war = createTheatre(CONQUEST).createMatch(compileContent(), { seed, ai: AI });
  const times: number[] = [];
  for (; !war.isOver; war.step()) if (war.awaitsOrders) times.push(millisecondsToPlan(war.world));
  return times;
}

/** Units and owners are strewn at random, so that a board of any size is as crowded and as contested. */
function strewnBoard({ columns, rows, units }: (typeof BOARDS)[number], seed: number): LedWorld {
  const settings = [`theatre.map.columns=${columns}`, `theatre.map.rows=${rows}`];
  const content = compileOverlays(settings.map((setting) => parseSetting(setting, [])));
  const world = setUpWar(content, { mode: 'theatre', seed, ai: AI });
  const random = new Random().seed(seed);
  for (const id of world.cities) if (!world.city.isBase[id]) world.city.owner[id] = random.below(3) - 1;
  for (let count = piecesOf(world).length; count < units; ) {
    const hex = random.below(world.board.grid.count);
    if (world.hexes.piece[hex] !== NOBODY || world.board.costs[hex] === IMPASSABLE) continue;
    spawnPiece(world, content.pieceTypes[random.below(content.pieceTypes.length)], count++ % 2, hex);
  }
  return world;
}

function bench({ runs }: { runs: number }): void {
  const seeds = Array.from({ length: runs }, (_, index) => index + 1);
  console.log(`Node ${process.versions.node} on ${cpus()[0]?.model}\n`);
  const turns = seeds.flatMap(timeWar);
  console.log(`A hard advanced turn, over the ${turns.length} turns of ${runs} wars on the default map:`);
  console.log(`median ${median(turns)?.toFixed(1)} ms, longest ${Math.max(...turns).toFixed(1)} ms.\n`);

  // Each board is new, so no march is known yet: this is the dearest that its turn can be.
  const times = BOARDS.map((board) => median(seeds.map((seed) => millisecondsToPlan(strewnBoard(board, seed)))) ?? 0);
  const rows = BOARDS.map(({ columns, rows, units }, index) => [
    columns * rows,
    units,
    times[index].toFixed(1),
    (times[index] / times[0]).toFixed(1),
  ]);
  console.log(table(['hexes', 'units', 'ms a turn', 'times the first'], rows));
}

await runProgram(
  new Command('npm run bench:theatre --')
    .description('Measures the advanced AI of the hex war')
    .option('--runs <n>', 'seeds', wholeNumber(1, 100), 7)
    .action(bench),
);
