import { NOBODY } from '../../engine/entities.ts';
import { noiseOf } from '../../engine/random.ts';
import type { WarWorld } from '../../rules/theatre/position.ts';
import type { TerrainId } from '../../space/hex/board.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { Model } from '../kit/model.ts';
import { box, taperedBox } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { blend, type Colour, PALETTE, rgb, shade, SIDE_COLOURS } from '../palette.ts';
import { OAK, SPRUCE } from '../scenery/tree-models.ts';
import type { Stage } from '../stage.ts';
import * as landmarks from './landmarks.ts';
import { extentOf, TABLE_HEIGHT, terrainAt, topOf } from './relief.ts';

const { grass, lushGrass, dryGrass, woodFloor, rock, shallows, deepWater, road, wheat, crop, ploughed } =
  PALETTE;

/** Each tile is somewhere between its two. */
const TILE_COLOURS: Readonly<Record<TerrainId, readonly [Colour, Colour]>> = {
  plain: [grass, blend(grass, dryGrass, 0.55)],
  forest: [woodFloor, lushGrass],
  hill: [dryGrass, blend(dryGrass, PALETTE.dirt, 0.6)],
  mountain: [rock, shade(rock, 0.88)],
  water: [blend(deepWater, shallows, 0.35), blend(deepWater, shallows, 0.5)],
};
const CROPS = [wheat, crop, ploughed];
const FIELD_SHARE = 0.22;
const TABLE = rgb(0x2b3436);
const FRAME_METRES = 0.9;
/** Things nearer than this to the middle of a hex make way for a piece. */
const CLEARING_METRES = 1.2;

const RIPPLES = `
float ripple = sin(place.x * 2.3 + sin(place.z * 3.1 + seconds) * 1.2 + seconds * 0.6) * sin(place.z * 4.7 - seconds * 0.8 + sin(place.x * 1.3));
colour.rgb *= 1.0 + 0.05 * ripple + 0.16 * smoothstep(0.86, 1.0, ripple);`;
const LAMPLIGHT = 'colour.rgb *= 1.15 - 0.6 * smoothstep(0.5, 1.8, length(place.xz / reach));';

const MODELS = {
  tile: landmarks.tileModel,
  spruce: SPRUCE.plain,
  oak: OAK.plain,
  peak: landmarks.peakModel,
  mound: landmarks.moundModel,
  field: landmarks.fieldModel,
  house: landmarks.houseModel,
  church: landmarks.churchModel,
  rampart: landmarks.rampartModel,
  keep: landmarks.keepModel,
  flag: landmarks.flagModel,
};
type Kind = keyof typeof MODELS;

/** The tiles and all that stands on them, a draw call for each kind. */
export class Countryside {
  seconds = 0;
  private readonly batches: Record<Kind | 'water', InstanceBatch>;

  constructor(
    stage: Stage,
    private readonly world: WarWorld,
  ) {
    const batchOf = (name: string, model: Model, surface = stage.surface): InstanceBatch => {
      const batch = new InstanceBatch(model.toMesh(name, surface));
      if (name !== 'water' && name !== 'field') stage.castShadows(batch.mesh);
      return batch;
    };
    const water = new Surface('water', stage, {
      uniforms: { seconds: 'float' },
      bind: (effect): void => void effect.setFloat('seconds', this.seconds),
      fragment: RIPPLES,
    });
    const solid = Object.entries(MODELS).map(([name, build]) => [name, batchOf(name, build())]);
    this.batches = { ...Object.fromEntries(solid), water: batchOf('water', landmarks.tileModel(), water) };
    this.layTable(stage);
  }

  /** Call when a piece has moved or a city has changed hands. */
  layOut(): void {
    const batches = Object.values(this.batches);
    for (const batch of batches) batch.begin();
    for (let hex = 0; hex < this.world.board.grid.count; hex++) this.layHex(hex);
    for (const batch of batches) batch.end();
  }

  private layTable(stage: Stage): void {
    const { x, z } = extentOf(this.world.board);
    const [width, depth] = [2 * (x + FRAME_METRES), 2 * (z + FRAME_METRES)];
    const lit = new Surface('table', stage, {
      uniforms: { reach: 'vec2' },
      bind: (effect): void => void effect.setFloat2('reach', x * 1.2, z * 1.7),
      fragment: LAMPLIGHT,
    });
    const tray = new Model().add(taperedBox([width + 1, depth + 1], [width, depth], 1), PALETTE.darkTimber, {
      at: [0, TABLE_HEIGHT - 0.5, 0],
    });
    stage.castShadows(tray.toMesh('tray', stage.surface));
    new Model()
      .add(box(width * 12, 1, width * 12), TABLE, { at: [0, TABLE_HEIGHT - 1.5, 0] })
      .toMesh('table', lit);
  }

  private layHex(hex: number): void {
    const { board, hexes, city } = this.world;
    const { x, y, z } = topOf(board, hex);
    const terrain = terrainAt(board, hex);
    const site = hexes.city[hex];
    let draws = 0;
    const vary = (least: number, most: number): number => least + (most - least) * noiseOf(hex, draws++);
    const colour = site === NOBODY ? blend(...TILE_COLOURS[terrain], vary(0, 1)) : road;
    const tiles = this.batches[terrain === 'water' ? 'water' : 'tile'];
    tiles.setColour(tiles.add(x, y, z), colour);

    /** `bearing` is in turns from north. */
    const put = (
      kind: Kind,
      bearing: number,
      out: number,
      tint: Colour,
      heading = 0,
      width = 1,
      height = width,
    ): void => {
      if (hexes.piece[hex] !== NOBODY && out < CLEARING_METRES && kind !== 'rampart' && kind !== 'field')
        return;
      const [east, north] = [Math.sin(bearing * 2 * Math.PI) * out, Math.cos(bearing * 2 * Math.PI) * out];
      const batch = this.batches[kind];
      batch.setColour(batch.add(x + east, y, z + north, heading, width, height, width), tint);
    };

    if (site !== NOBODY) {
      const owner = SIDE_COLOURS[city.owner[site]]?.marker;
      const roofs = owner ? blend(owner, PALETTE.slate, 0.15) : PALETTE.slate;
      // The town shrinks back from a piece, which would be lost among its roofs.
      const room = hexes.piece[hex] === NOBODY ? 1 : 0.6;
      put('flag', -0.1, 1.45, owner ?? PALETTE.neutral, 0.7);
      if (city.isBase[site]) for (const kind of ['rampart', 'keep'] as const) put(kind, 0, 0, roofs);
      else {
        put('church', 0, 0.1, roofs, vary(-0.4, 0.4), 1.1);
        for (const bearing of [0, 1, 2, 3, 4, 5])
          put(
            'house',
            bearing / 6,
            1.8 - 0.38 * room,
            roofs,
            (bearing * Math.PI) / 3,
            room * vary(0.8, 1),
            room * vary(0.85, 1.4),
          );
      }
    } else if (terrain === 'forest') {
      for (let tree = 0; tree < 11; tree++) {
        const [kind, { leaves }] = vary(0, 1) < 0.6 ? (['spruce', SPRUCE] as const) : (['oak', OAK] as const);
        const [bearing, out] =
          tree < 6 ? [tree / 6 - 1 / 3, tree === 5 ? 1.15 : 1.45] : [tree / 4, tree === 10 ? 0 : 0.8];
        put(
          kind,
          bearing + vary(-0.03, 0.03),
          out,
          shade(leaves, vary(0.85, 1.15)),
          vary(0, 6),
          vary(1.6, 2.1),
          vary(1.4, 2),
        );
      }
    } else if (terrain === 'mountain') {
      put('peak', 0, 0.1, rock, vary(0, 6), 1.45, vary(2.1, 2.9));
      for (const bearing of [-0.17, 0.02, 0.2])
        put('peak', bearing, 1.25, rock, vary(0, 6), 0.62, vary(0.9, 1.5));
    } else if (terrain === 'hill') {
      const green = blend(colour, grass, 0.45);
      put('mound', vary(0.3, 0.7), 0.35, green, vary(0, 6), 1.15, vary(0.5, 0.7));
      for (const bearing of [-0.15, 0.14])
        put('mound', bearing, 1.2, green, vary(0, 6), vary(0.55, 0.68), vary(0.35, 0.55));
    } else if (terrain === 'plain' && vary(0, 1) < FIELD_SHARE) {
      put(
        'field',
        vary(0, 1),
        0.25,
        blend(CROPS[Math.floor(vary(0, CROPS.length))], colour, 0.3),
        vary(0, 3),
        1.9,
        1,
      );
    }
  }
}
