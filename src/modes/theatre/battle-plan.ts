import { NOBODY } from '../../engine/entities.ts';
import { cos, sin, TWO_PI } from '../../engine/maths.ts';
import { Random, scramble } from '../../engine/random.ts';
import { healthShareOf, typeOf, type WarWorld } from '../../rules/theatre/position.ts';
import { SIDES } from '../../schema/fields.ts';
import { TERRAINS } from '../../space/hex/board.ts';

const FIELD_METRES = 1600;
const PIECE_SPACING = 70;
const UNIT_SPACING = 20;
const POINT_RADIUS = 55;
/** Houses stand on a lattice, so that none overlap and streets run between them. */
const PLOT_METRES = 30;
const PLOTS_ACROSS = 9;
/** A ridge is this many times as wide as it is high, so that a tank can climb it. */
const RIDGE_WIDTHS = 8;

type Place = [x: number, z: number];

/** The two pieces of an engagement, then their neighbours that can join a battle. */
export function combatantsOf(world: WarWorld): number[] {
  const { board, hexes, engagement } = world;
  const scene = [engagement.from[0], engagement.to[0]];
  const pieces = new Set(scene.map((hex) => hexes.piece[hex]));
  for (const hex of scene) board.grid.around(hex, 1, (near) => pieces.add(hexes.piece[near]));
  return [...pieces].filter((id) => id !== NOBODY && typeOf(world, id).fields.length > 0);
}

/** The battlefield's unit types that stand for a piece: fewer, if it is damaged. */
export function forcesOf(world: WarWorld, id: number): string[] {
  const { fields } = typeOf(world, id);
  return fields.slice(0, Math.ceil(fields.length * healthShareOf(world, id)));
}

function groundFor(world: WarWorld, random: Random): object {
  const { approach, grounds } = world.content.theatre.battle;
  const hex = world.engagement.to[0];
  const { woods, houses, ridges, ridgeHeight } =
    grounds[world.hexes.city[hex] === NOBODY ? TERRAINS[world.board.terrain[hex]] : 'city'];
  const anywhere = (): Place => [random.between(-1, 1) * approach, random.between(-1.2, 0.6) * approach];
  const middle = (PLOTS_ACROSS - 1) / 2;
  const plots = Array.from({ length: PLOTS_ACROSS * PLOTS_ACROSS }, (_, plot) => {
    const [across, along] = [(plot % PLOTS_ACROSS) - middle, Math.floor(plot / PLOTS_ACROSS) - middle];
    return { across, along, remoteness: Math.abs(across) + Math.abs(along) + random.between(0, 3) };
  })
    // The road and the defenders' line stay clear.
    .filter(({ across, along }) => across !== 0 && along !== 0)
    .sort((a, b) => a.remoteness - b.remoteness);
  return {
    roads: [
      [
        [0, -FIELD_METRES / 2],
        [0, FIELD_METRES / 2],
      ],
    ],
    woods: Array.from({ length: woods }, () => ({ at: anywhere(), radius: random.between(50, 110) })),
    ridges: Array.from({ length: ridges }, (_, index) => {
      const height = ridgeHeight * random.between(0.7, 1);
      const width = Math.max(height * RIDGE_WIDTHS, 90);
      // The first hides the two sides from each other until the attack is under way.
      const [x, z] = index === 0 ? [0, -approach * 0.6] : anywhere();
      const angle = index === 0 ? 0 : random.between(0, TWO_PI);
      const [alongX, alongZ] = [cos(angle) * approach * 0.5, sin(angle) * approach * 0.5];
      return { from: [x - alongX, z - alongZ], to: [x + alongX, z + alongZ], height, width };
    }),
    buildings: plots.slice(0, houses).map(({ across, along }) => ({
      at: [across * PLOT_METRES, along * PLOT_METRES],
      size: [random.between(9, 15), random.between(8, 11), random.between(4.5, 8)],
      heading: random.below(2) * 90,
    })),
  };
}

/** An engagement as a Conquest scenario. The attack comes from the south, with the player in its first vehicle. */
export function planBattle(world: WarWorld, warSeed: number): object {
  const { piece, turn, engagement } = world;
  const { approach, seconds, classes } = world.content.theatre.battle;
  const seed = scramble(scramble(warSeed + turn.number[0]) + engagement.to[0]);
  const [attacker, defender] = turn.side[0] === 0 ? SIDES : SIDES.toReversed();
  const placed = [0, 0];
  const combatants = combatantsOf(world);
  const units = combatants.flatMap((id) => {
    const attacks = piece.side[id] === turn.side[0];
    const rank = placed[piece.side[id]]++;
    const middle = Math.ceil(rank / 2) * (rank % 2 === 0 ? 1 : -1) * PIECE_SPACING;
    return forcesOf(world, id).map((type, index, all) => {
      const x = middle + (index - (all.length - 1) / 2) * UNIT_SPACING;
      const orders = attacks ? { at: [x, -approach], goTo: [x / 2, 0] } : { at: [x, 0], heading: 180 };
      return { name: `${id}.${index}`, type, side: SIDES[piece.side[id]], ...orders };
    });
  });
  const [first] = units;
  const facesArmour = units.some(
    ({ type, side }) => side === defender && world.content.units[type].men === 0,
  );
  return {
    version: 1,
    seed,
    seconds,
    map: {
      size: FIELD_METRES,
      bases: { [attacker]: [0, -approach - PIECE_SPACING], [defender]: [0, approach] },
      points: [{ id: 'A', at: [0, 0], radius: POINT_RADIUS, owner: defender }],
      ...groundFor(world, new Random().seed(seed)),
    },
    units,
    player: {
      side: attacker,
      class: facesArmour ? classes.againstArmour : classes.againstInfantry,
      at: [UNIT_SPACING / 3, -approach - UNIT_SPACING],
      ...(first.type in world.content.crew.vehicles && { vehicle: first.name }),
    },
  };
}
