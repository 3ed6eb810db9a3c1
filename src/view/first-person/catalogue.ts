import { Model } from '../kit/model.ts';
import { cone } from '../kit/shapes.ts';
import { PALETTE, rgb } from '../palette.ts';
import { leftHand } from './hands.ts';
import { type HeldItem, Piece } from './held-item.ts';
import { ASSAULT_RIFLE } from './models/assault-rifle.ts';

const HELD_ITEMS: ReadonlyMap<string, HeldItem> = new Map([['assaultRifle', ASSAULT_RIFLE]]);
const FLASH_PETALS = 5;
const FLAME = rgb(0xff7a28);

/** By the content's id. A gun with no model of its own looks like the assault rifle. */
export function heldItemOf(id: string): HeldItem {
  return HELD_ITEMS.get(id) ?? ASSAULT_RIFLE;
}

/** About the muzzle: a tongue of flame ahead, and petals around it. */
function muzzleFlash(): Model {
  const petal = new Model()
    .add(cone(0.022, 0.09, 4), FLAME, { at: [0, 0.05, 0.03], turn: [0.45, 0, 0] })
    .add(cone(0.018, 0.055, 4), PALETTE.flash, { at: [0, 0.026, 0.004], turn: [0.3, 0, 0] });
  const flash = new Model().add(cone(0.03, 0.24, 5), FLAME, {
    at: [0, 0, 0.15],
    turn: [Math.PI / 2, 0, 0],
  });
  for (let index = 0; index < FLASH_PETALS; index++) {
    flash.include(petal, {
      turn: [0, 0, (2 * Math.PI * index) / FLASH_PETALS],
      scale: 1 - (index % 2) * 0.3,
    });
  }
  return flash;
}

export function buildHeldModel(item: HeldItem): Model {
  const model = new Model();
  item.build(model);
  return model
    .include(leftHand(), { attributes: { piece: Piece.leftHand } })
    .include(muzzleFlash(), { tint: 0, attributes: { piece: Piece.flash, shine: 1 } });
}
