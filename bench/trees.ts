import { ARENA } from '../src/modes/arena/match.ts';
import { contentWith } from '../src/schema/overlay.ts';
import { type Finding, sampleOf } from './finding.ts';

const SECONDS = 6;
const FRAMES_PER_SECOND = 60;
const TILES = 60;
const THINKING = ['sight', 'behaviour'];

/** 120 m square, with a pillar or a low wall every 12 m. The crowd would shove the player into a pit. */
const tiles = Array.from({ length: TILES }, (_, row) =>
  Array.from({ length: TILES }, (_, column) =>
    row % 6 === 3 && column % 6 === 3 ? 'O-'[((row + column) % 4) / 2] : '.',
  ).join(''),
);

const CONTENT = {
  soldier: { health: { hp: 1e6 } },
  arena: {
    levels: {
      yard: {
        name: 'Yard',
        tileSize: 2,
        tiles,
        start: { at: [0, 0] },
        waves: { none: { name: 'None', spawners: {} } },
      },
    },
  },
};

const crowd = (monster: string, count: number): object => ({ monster, count, at: [3, 3], patrolRadius: 55 });
const SPAWNERS = {
  grunts: crowd('grunt', 450),
  gunners: crowd('gunner', 450),
  veterans: crowd('veteran', 100),
};

/** 1,000 of the game's own enemies on one player, who cannot die. Some patrol, and the rest close in and attack. */
export function trees(rounds: number): Finding[] {
  const scenario = { version: 1, level: 'yard', spawners: SPAWNERS };
  const content = contentWith(CONTENT);
  const frames = SECONDS * FRAMES_PER_SECOND;
  const costs = Array.from({ length: rounds + 1 }, () => {
    const match = ARENA.createMatch(content, { scenario }).run(SECONDS / 2);
    const { timings } = match.profile(() => performance.now());
    match.run(SECONDS);
    if (!match.report().player.alive)
      throw new Error('The player died, and left the enemies nothing to think about');
    return timings.map(({ name, all }) => ({ name, ms: all.totalMs / frames }));
  }).slice(1);
  const costOf = (names?: readonly string[]): Finding['value'] =>
    sampleOf(
      costs.map((round) =>
        round.reduce((sum, { name, ms }) => sum + ((names?.includes(name) ?? true) ? ms : 0), 0),
      ),
    );
  return [
    {
      measure: '1,000 enemies see and think, ms a frame',
      value: costOf(THINKING),
      target: { atMost: 1 },
      from: Object.fromEntries(THINKING.map((name) => [name, costOf([name])])),
    },
    { measure: '1,000 enemies, the whole simulation, ms a frame', value: costOf() },
  ];
}
