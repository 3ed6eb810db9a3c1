import { NEUTRAL } from '../../../components/unit.ts';
import { InfluenceMap } from '../../../rules/planning/influence-map.ts';
import { strengthOf } from '../../../rules/platoon.ts';
import { isKnownToEnemy } from '../../../rules/sight.ts';
import { type BattleWorld, enemyOf } from '../../../rules/world.ts';
import { HexGrid, NO_HEX, ROW_SPACING } from '../../../space/hex/grid.ts';

// A grid never changes, so the matches on one battlefield share it.
const grids = new WeakMap<object, HexGrid>();

function gridOver({ field, content }: BattleWorld): HexGrid {
  const across = field.size / content.strategist.hexMetres;
  const [columns, rows] = [Math.ceil(across) + 2, Math.ceil(across / ROW_SPACING) + 2];
  const known = grids.get(field);
  const grid = known?.columns === columns && known.rows === rows ? known : new HexGrid(columns, rows);
  grids.set(field, grid);
  return grid;
}

/** By point. Of the enemy it counts only those that the side knows of, where they were last seen. */
export function influenceAtPoints(world: BattleWorld, side: number): number[] {
  const { content, field, points, unit, intel, transform, lists } = world;
  const { hexMetres, powerPerStrength } = content.strategist;
  const { city, base } = content.generals.influence;
  const map = new InfluenceMap(gridOver(world), content.generals.influence);
  // Sources are summed by hex first, so that the cost of spreading them does not grow with the army.
  const sources = new Map<number, number>();
  const hexAt = (x: number, z: number): number => map.grid.under(x / hexMetres, z / hexMetres);
  const count = (hex: number, power: number): void =>
    void (hex !== NO_HEX && sources.set(hex, (sources.get(hex) ?? 0) + power));

  for (const id of lists.living.toArray()) {
    if (world.aircraft.has[id] || world.emplacement.has[id] || world.empty.has[id]) continue;
    const power = (strengthOf(world, id) * powerPerStrength) / world.spread.massing;
    if (unit.side[id] === side) count(hexAt(transform.x[id], transform.z[id]), power);
    else if (isKnownToEnemy(world, id)) count(hexAt(intel.x[id], intel.z[id]), -power);
  }
  field.points.forEach(({ x, z }, point) => {
    const owner = points.owner[point];
    count(hexAt(x, z), owner === NEUTRAL ? city.neutral : owner === side ? city.ours : city.theirs);
  });
  field.bases.forEach(({ x, z }, owner) =>
    count(hexAt(x, z), owner === enemyOf(side) ? base.theirs : base.ours),
  );
  for (const [hex, power] of sources) map.add(hex, power);
  return field.points.map(({ x, z }) => map.values[hexAt(x, z)]);
}
