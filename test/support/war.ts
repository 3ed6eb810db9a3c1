import { CONQUEST } from '../../src/modes/conquest/match.ts';
import { createWarWorld } from '../../src/modes/theatre/set-up.ts';
import { createTheatre, War } from '../../src/modes/theatre/war.ts';
import { REFUSALS, type WarCommand } from '../../src/components/theatre-commands.ts';
import { BEAT } from '../../src/rules/theatre/order-queue.ts';
import { spawnPiece } from '../../src/rules/theatre/pieces.ts';
import { compileContent } from '../../src/schema/content.ts';
import { warOptionsSchema } from '../../src/schema/war-options.ts';
import { boardOf } from '../../src/space/hex/generate.ts';
import { type Axial, HexGrid } from '../../src/space/hex/grid.ts';
import { type TerrainId, TERRAINS } from '../../src/space/hex/board.ts';

export const THEATRE = createTheatre(CONQUEST);
export const CONTENT = compileContent();
export const PEOPLE = { coalition: 'human', vpa: 'human' };
export const BASES: Axial[] = [
  [0, 0],
  [14, 11],
];

/** A type, a side, a hex, and its health if that is not full. */
export type StagedPiece = [string, number, Axial, number?];

export interface Staging {
  units?: StagedPiece[];
  /** A hex, and its owner if it has one. */
  cities?: [Axial, number?][];
  terrain?: [TerrainId, Axial][];
  /** Without these, each side has an infantry far away, so that losing the rest does not end the war. */
  noBystanders?: boolean;
  content?: typeof CONTENT;
  ai?: object;
}

/** A plain board with the two bases in its corners, and the coalition to move. */
export function stageWar({
  units = [],
  cities = [],
  terrain = [],
  noBystanders,
  content = CONTENT,
  ai = PEOPLE,
}: Staging) {
  const grid = new HexGrid(20, 12);
  const hex = (at: Axial) => grid.at(...at);
  const kinds = new Uint8Array(grid.count);
  for (const [kind, at] of terrain) kinds[hex(at)] = TERRAINS.indexOf(kind);
  const board = boardOf(
    grid,
    kinds,
    content.theatre.terrain,
    BASES.map(hex),
    cities.map(([at]) => hex(at)),
  );
  const world = {
    ...createWarWorld(content, board),
    options: warOptionsSchema.parse({ ai }),
    battles: CONQUEST,
  };
  for (const [at, owner = -1] of cities) world.city.owner[world.hexes.city[hex(at)]] = owner;
  const bystanders: StagedPiece[] = noBystanders
    ? []
    : [
        ['infantry', 0, [-5, 11]],
        ['infantry', 1, [19, 0]],
      ];
  for (const [name, side, at, health] of [...units, ...bystanders]) {
    const type = content.pieceTypes.find(({ id }) => id === name)!;
    world.piece.health[spawnPiece(world, type, side, hex(at))] = health ?? type.health;
  }
  const war = new War(world, THEATRE);
  return Object.assign(war, {
    hex,
    idAt: (at: Axial) => world.hexes.piece[hex(at)],
    healthAt: (at: Axial) => world.piece.health[world.hexes.piece[hex(at)]],
    ownerAt: (at: Axial) => world.city.owner[world.hexes.city[hex(at)]],
  });
}

/** Sends a command and runs its beat. Returns why it was refused, if it was. */
export function order(war: War, command: WarCommand) {
  let refusal;
  const stop = war.listen(({ type, detail }) => type === 'refused' && (refusal = REFUSALS[detail]));
  war.send(command);
  for (let tick = 0; tick < BEAT.periodTicks; tick++) war.step();
  stop();
  return refusal;
}

export function passRound(war: War) {
  order(war, { type: 'endTurn' });
  order(war, { type: 'endTurn' });
}
