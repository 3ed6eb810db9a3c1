import type { Vector } from '../../engine/vector.ts';
import { type Board, type TerrainId, TERRAINS } from '../../space/hex/board.ts';

/** From one hex to the next. Soldiers keep their true size, so the board is built round them. */
export const HEX_METRES = 3.6;
/** To a corner. */
export const HEX_RADIUS = HEX_METRES / Math.sqrt(3);
export const TABLE_HEIGHT = -0.7;

export const TILE_HEIGHTS: Readonly<Record<TerrainId, number>> = {
  water: -0.3,
  plain: 0,
  forest: 0.06,
  hill: 0.4,
  mountain: 0.7,
};

export function terrainAt({ terrain }: Board, hex: number): TerrainId {
  return TERRAINS[terrain[hex]];
}

/** The middle of a tile's top. */
export function topOf(board: Board, hex: number): Vector {
  const { grid } = board;
  return {
    x: grid.xOf(hex) * HEX_METRES,
    y: TILE_HEIGHTS[terrainAt(board, hex)],
    z: grid.zOf(hex) * HEX_METRES,
  };
}

/** Half the board's width and depth. */
export function extentOf({ grid }: Board): { x: number; z: number } {
  const last = grid.count - 1;
  return { x: (grid.xOf(last) + 0.5) * HEX_METRES, z: grid.zOf(last) * HEX_METRES + HEX_RADIUS };
}
